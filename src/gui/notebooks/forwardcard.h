#pragma once

#include "gui/notebooks/tunnelcard.h"
#include "tunnels/forwardlist.h"

namespace outrigger::gui {

/// One forwarded port, with its state and traffic.
class ForwardCard : public TunnelCard
{
    Q_OBJECT

public:
    explicit ForwardCard(tunnels::Forward& forward);

protected:
    void refresh() override;

private:
    QString address() const;

    tunnels::Forward& m_forward;
    QPushButton* m_open;
    QPushButton* m_copy;
    QPushButton* m_close;
    QLabel* m_warning;
};

} // namespace outrigger::gui
