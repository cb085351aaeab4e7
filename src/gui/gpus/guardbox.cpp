#include "gui/gpus/guardbox.h"

#include "editing/scriptchecker.h"
#include "gui/widgets/basics.h"
#include "script/guardline.h"

namespace outrigger::gui {

GuardBox::GuardBox(QWidget* parent)
    : QCheckBox(tr("Check GPUs first"), parent)
{
    setObjectName("guard");
    setToolTip(plainToolTip(tr("Before your script starts, the job checks its GPUs for about a second. If one is "
                               "faulty or in use, the job moves to another node.")));
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { examine(); });
    hide();
}

void GuardBox::setJob(const cluster::ClusterPtr& cluster, const cluster::Submission& job)
{
    disconnect(m_onSettings);
    if (cluster)
        m_onSettings = connect(cluster.get(), &cluster::Cluster::settingsChanged, this, &GuardBox::showChoice);
    m_cluster = cluster;
    m_job = job;
    showChoice();
    m_replies.renew();
    m_pause.start(100ms);
}

void GuardBox::showChoice()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    setChecked(m_job.isGuarded.value_or(cluster && cluster->settings().guardsJobs));
}

Task<> GuardBox::examine()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    const auto decide = [job = m_job, target = editing::targetOf(cluster)] {
        const script::Script request = script::withOverrides(job.script, job.options);
        return cluster::usesGpus(request, target) && !script::hasGuardLine(request);
    };
    const bool applies = co_await guard(m_replies.get(), inBackground(decide));
    setVisible(cluster && applies);
}

} // namespace outrigger::gui
