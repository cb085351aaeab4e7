#include "gui/diagnosis/jobnotes.h"

#include "core/text.h"
#include "core/tr.h"
#include "health/faultwatch.h"
#include "history/jobhistory.h"

namespace outrigger::gui {

diagnosis::DiagnosisStore& diagnosisStoreOf(Context& context, cluster::Cluster& cluster)
{
    return diagnosis::DiagnosisStore::of(cluster, context.clusters().folders().config);
}

diagnosis::FailureMonitor& failureMonitorOf(Context& context, cluster::Cluster& cluster)
{
    return diagnosis::FailureMonitor::of(cluster, context.clusters().folders().config);
}

std::function<QString(const slurm::Job&)> jobNotesOf(Context& context, cluster::Cluster& cluster)
{
    return [reports = diagnosisStoreOf(context, cluster).reports(),
            historySnapshot = history::JobHistory::of(cluster).historySnapshot()](const slurm::Job& job) {
        if (const QString cause = reports.causeOf(job); !cause.isEmpty())
            return job.phase() == slurm::Phase::Failed ? cause : "⚠ " + cause;
        if (job.phase() != slurm::Phase::Done)
            return QString();
        const history::Record record = historySnapshot.recordOf(job);
        if (!record.memoryShare())
            return QString();
        return Tr::tr("Used %1 of %2").arg(formatSize(*record.usage.peakMemory), formatSize(*record.memoryPerNode()));
    };
}

void onJobNotesChanged(Context& context, cluster::Cluster& cluster, QObject* receiver,
                       const std::function<void()>& function)
{
    QObject::connect(&diagnosisStoreOf(context, cluster), &diagnosis::DiagnosisStore::examined, receiver, function);
    QObject::connect(&history::JobHistory::of(cluster), &history::JobHistory::changed, receiver, function);
    QObject::connect(&health::FaultWatch::of(cluster), &health::FaultWatch::changed, receiver, function);
}

void watchForTrouble(Context& context, const cluster::ClusterPtr& cluster)
{
    const diagnosis::FailureMonitor& monitor = failureMonitorOf(context, *cluster);
    QObject::connect(&monitor, &diagnosis::FailureMonitor::suspectsChanged, &context,
                     [&context, &monitor, id = cluster->id()] {
                         QMap<QString, QString> evidence;
                         for (const diagnosis::Suspects& suspects : monitor.suspects()) {
                             for (const QString& node : suspects.failuresByNode.keys())
                                 evidence[node] = (evidence.value(node) + u'\n' + suspects.describe()).trimmed();
                         }
                         if (const cluster::ClusterPtr listed = context.clusters().byId(id))
                             emit context.failingNodesFound(listed, evidence);
                     });
    const auto notify = [&context, watched = cluster.get()](const slurm::Job& job,
                                                            const diagnosis::JobFinding& finding) {
        if (context.settings().value("notifications", true).toBool()) {
            emit context.notificationRequested(Tr::tr("%1: %2").arg(displayText(job.name), finding.title),
                                               Tr::tr("Job %1 on %2 is still running.").arg(job.id, watched->name()));
        }
    };
    QObject::connect(&diagnosisStoreOf(context, *cluster), &diagnosis::DiagnosisStore::warned, &context, notify);
}

} // namespace outrigger::gui
