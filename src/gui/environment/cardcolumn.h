#pragma once

#include "core/tr.h"
#include "gui/widgets/basics.h"

#include <QScrollArea>

namespace outrigger::gui {

/// A scrolling column of cards.
class CardColumn : public QScrollArea
{
public:
    CardColumn()
    {
        setAccessibleName(Tr::tr("Details"));
        setFrameShape(NoFrame);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidget(new QWidget);
        m_column = tightLayout<QVBoxLayout>(widget(), 10);
        m_column->setContentsMargins(paneMargin, 12, paneMargin, 12);
        m_column->addStretch(1);
    }

    void prepend(QWidget* card) { m_column->insertWidget(0, card); }
    void append(QWidget* card) { m_column->insertWidget(m_column->count() - 1, card); }

private:
    QVBoxLayout* m_column;
};

} // namespace outrigger::gui
