#pragma once

#include "gui/context.h"
#include "gui/widgets/card.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

/// Shows one cluster's series of checks: its progress while it runs, and then what it found.
class CheckProgressCard : public Card
{
    Q_OBJECT

public:
    CheckProgressCard(Context& context, services::ClusterServices* source);

signals:
    void nodesWanted(const QStringList& nodes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showProgress();
    Task<> showOutcome(QString series);
    Task<> cancel();

    Context& m_context;
    QPointer<services::ClusterServices> m_source;
    bool m_showsProgress = false;
};

} // namespace outrigger::gui
