#include "gui/jobs/joblinks.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "gui/widgets/basics.h"
#include "services/clusterservices.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace outrigger::gui {

JobLinks::JobLinks(Context& context, From from)
    : m_context(context)
    , m_from(from)
{
    auto* row = tightLayout<QHBoxLayout>(this, 18);
    m_run = addLink("goToRun", [this](const cluster::ClusterPtr& cluster) {
        emit m_context.runRequested(cluster, projects::Run::idOf(m_job.purpose));
    });
    m_nodes = addLink("goToNodes", [this](const cluster::ClusterPtr& cluster) {
        emit m_context.nodesRequested(cluster, expandHostList(m_job.nodeList).valueOr({}));
    });
    m_folder = addLink("goToFolder", [this](const cluster::ClusterPtr& cluster) {
        emit m_context.filesRequested(cluster, m_job.workDir, false);
    });
    m_history = addLink("goToHistory", [this](const cluster::ClusterPtr& cluster) {
        emit m_context.historyRequested(cluster, displayText(m_job.name));
    });
    m_folder->setText(tr("Its folder"));
    m_history->setText(tr("Finished jobs of this name"));
    row->addStretch();
    hide();
}

QPushButton* JobLinks::addLink(const QString& name, const std::function<void(const cluster::ClusterPtr&)>& follow)
{
    QPushButton* link = button({}, name, ButtonRole::Link);
    link->setStyleSheet("padding: 0");
    layout()->addWidget(link);
    connect(link, &QPushButton::clicked, this, [this, follow] {
        if (const cluster::ClusterPtr cluster = m_cluster.lock())
            follow(cluster);
    });
    return link;
}

void JobLinks::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job)
{
    m_cluster = cluster;
    m_job = job;
    setVisible(cluster != nullptr);
    if (!cluster)
        return;
    const auto shortened = [this](const QString& name) {
        return withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 200));
    };
    const QMap<QString, projects::Run>& runs = m_context.servicesOf(cluster).runs()->all();
    const auto run = runs.constFind(projects::Run::idOf(job.purpose));
    m_run->setVisible(m_from != From::Projects && run != runs.cend());
    if (run != runs.cend())
        m_run->setText(tr("Its run: %1").arg(shortened(run->title())));
    m_nodes->setVisible(!job.nodeList.isEmpty());
    m_nodes->setText((job.nodes > 1 ? tr("Its nodes: %1") : tr("Its node: %1")).arg(shortened(job.nodeList)));
    m_folder->setVisible(job.workDir.startsWith('/'));
    m_history->setVisible(m_from != From::History && job.user == cluster->connection().facts().user);
}

} // namespace outrigger::gui
