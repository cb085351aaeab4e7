#pragma once

#include "environment/environmentstate.h"
#include "gui/environment/cardcolumn.h"

namespace outrigger::gui {

class Card;

/// Every change that the cluster has a record of, newest first.
class ChangesView : public CardColumn
{
    Q_OBJECT

public:
    explicit ChangesView(environment::EnvironmentState& state);

private:
    void refresh();

    environment::EnvironmentState& m_state;
    Card* m_notice;
    QSet<QByteArray> m_listed;
};

} // namespace outrigger::gui
