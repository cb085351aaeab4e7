#include "gui/diagnosis/diagnosedlog.h"

#include "gui/diagnosis/jobdiagnosis.h"
#include "gui/logs/loglocator.h"
#include "gui/logs/logview.h"

namespace outrigger::gui {

DiagnosedLog::DiagnosedLog(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_diagnosis(new JobDiagnosis(context, this))
    , m_log(new LogView(context))
{
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addWidget(m_diagnosis);
    column->addWidget(m_log, 1);
    connect(m_diagnosis, &JobDiagnosis::evidenceWanted, this, [this](const diagnosis::Evidence& evidence) {
        m_hasChosenErrors = evidence.path != logLocator().path(slurm::Stream::Output);
        m_log->revealIn(evidence.path, evidence.offset);
    });
}

const LogLocator& DiagnosedLog::logLocator() const
{
    return m_log->locator();
}

void DiagnosedLog::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const QString& waitingReason,
                          const slurm::Tasks& tasks)
{
    m_log->setJob(cluster, job, waitingReason);
    if (job.id != m_job.id && std::exchange(m_hasChosenErrors, false))
        m_log->setStream(slurm::Stream::Output);
    m_job = job;
    const bool isOwn = cluster && (job.user == cluster->connection().facts().user || !job.isActive());
    m_diagnosis->setJob(isOwn ? cluster : nullptr, job, tasks.empty() ? slurm::tasksOf(job.id) : tasks);
}

} // namespace outrigger::gui
