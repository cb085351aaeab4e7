#pragma once

#include "gui/environment/cardcolumn.h"
#include "gui/environment/workbench.h"

namespace outrigger::gui {

class Card;

/// Every chore that the cluster has a record of, newest first.
class ChangesView : public CardColumn
{
    Q_OBJECT

public:
    explicit ChangesView(Workbench& bench);

private:
    void refresh();

    Workbench& m_bench;
    Card* m_notice;
    QSet<QByteArray> m_listed;
};

} // namespace outrigger::gui
