#pragma once

#include "gui/environment/cardcolumn.h"
#include "gui/environment/environmentstate.h"

namespace outrigger::gui {

class Card;

/// Every change that the cluster has a record of, newest first.
class ChangesView : public CardColumn
{
    Q_OBJECT

public:
    explicit ChangesView(EnvironmentState& state);

private:
    void refresh();

    EnvironmentState& m_state;
    Card* m_notice;
    QSet<QByteArray> m_listed;
};

} // namespace outrigger::gui
