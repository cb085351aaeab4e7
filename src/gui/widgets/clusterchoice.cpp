#include "gui/widgets/clusterchoice.h"

namespace outrigger::gui {

ClusterChoice::ClusterChoice(Context& context, Choices choices, QWidget* parent)
    : ClusterChoice(parent)
{
    follow(context, choices);
}

ClusterChoice::ClusterChoice(QWidget* parent)
    : QComboBox(parent)
{
    setObjectName("clusterChoice");
    setAccessibleName(tr("Cluster"));
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(220);
}

void ClusterChoice::follow(Context& context, Choices choices)
{
    m_context = &context;
    if (choices == Choices::OneOrAll)
        addItem(tr("All clusters"), qint64(0));
    setPlaceholderText(tr("No cluster"));

    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        addItem(cluster->name(), cluster->id());
        if (currentIndex() < 0)
            setCurrentIndex(0);
        connect(cluster.get(), &cluster::Cluster::settingsChanged, this,
                [this, changed = cluster.get()] { setItemText(findData(changed->id()), changed->name()); });
    });
    connect(&context.clusters(), &cluster::ClusterList::removed, this,
            [this](const cluster::ClusterPtr& cluster) { removeItem(findData(cluster->id())); });
}

cluster::ClusterPtr ClusterChoice::cluster() const
{
    return m_context->clusters().byId(currentData().toLongLong());
}

void ClusterChoice::setCluster(const cluster::ClusterPtr& cluster)
{
    setCurrentIndex(std::max(findData(cluster ? cluster->id() : 0), 0));
}

} // namespace outrigger::gui
