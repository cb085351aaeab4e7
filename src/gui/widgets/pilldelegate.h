#pragma once

#include "gui/theme.h"

#include <QStyledItemDelegate>

namespace outrigger::gui {

/// Paints a table's cells as plain text, and a state as a pill with its symbol.
class PillDelegate : public QStyledItemDelegate
{
public:
    struct Pill
    {
        QString symbol;
        Tone tone = Tone::Neutral;
    };
    /// Gives nothing for a cell of plain text.
    using PillOf = std::function<std::optional<Pill>(const QModelIndex&)>;

    PillDelegate(QObject* parent, PillOf pillOf);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    PillOf m_pillOf;
};

} // namespace outrigger::gui
