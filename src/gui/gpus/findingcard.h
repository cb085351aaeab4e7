#pragma once

#include "gui/context.h"
#include "gui/widgets/card.h"
#include "health/nodefindings.h"

class QMenu;

namespace outrigger::gui {

/// A finding with its remedy as a button.
class FindingCard : public Card
{
    Q_OBJECT

public:
    FindingCard(Context& context, cluster::ClusterPtr cluster, const health::NodeFinding& finding);

signals:
    void checkWanted(outrigger::health::Level level);

private:
    void offerScripts(QMenu* menu);
    Task<> openFixedScript(slurm::Job job);

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    QByteArrayList m_lines;
};

} // namespace outrigger::gui
