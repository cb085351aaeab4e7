#include "gui/diagnosis/jobnotes.h"

#include "core/text.h"
#include "core/tr.h"
#include "health/faultwatch.h"
#include "history/chronicle.h"

namespace outrigger::gui {

diagnosis::Casebook& casebookOf(Context& context, cluster::Cluster& cluster)
{
    return diagnosis::Casebook::of(cluster, context.clusters().folders().config);
}

diagnosis::Lookout& lookoutOf(Context& context, cluster::Cluster& cluster)
{
    return diagnosis::Lookout::of(cluster, context.clusters().folders().config);
}

std::function<QString(const slurm::Job&)> jobNotesOf(Context& context, cluster::Cluster& cluster)
{
    return [reports = casebookOf(context, cluster).reports(),
            annals = history::Chronicle::of(cluster).annals()](const slurm::Job& job) {
        if (const QString cause = reports.causeOf(job); !cause.isEmpty())
            return job.phase() == slurm::Phase::Failed ? cause : "⚠ " + cause;
        if (job.phase() != slurm::Phase::Done)
            return QString();
        const history::Record record = annals.recordOf(job);
        if (!record.memoryShare())
            return QString();
        return Tr::tr("Used %1 of %2").arg(formatSize(*record.usage.peakMemory), formatSize(*record.memoryPerNode()));
    };
}

void onJobNotesChanged(Context& context, cluster::Cluster& cluster, QObject* receiver,
                       const std::function<void()>& function)
{
    QObject::connect(&casebookOf(context, cluster), &diagnosis::Casebook::examined, receiver, function);
    QObject::connect(&history::Chronicle::of(cluster), &history::Chronicle::changed, receiver, function);
    QObject::connect(&health::FaultWatch::of(cluster), &health::FaultWatch::changed, receiver, function);
}

void watchForTrouble(Context& context, const cluster::ClusterPtr& cluster)
{
    const diagnosis::Lookout& lookout = lookoutOf(context, *cluster);
    QObject::connect(&lookout, &diagnosis::Lookout::suspectsChanged, &context,
                     [&context, &lookout, id = cluster->id()] {
                         QMap<QString, QString> evidence;
                         for (const diagnosis::Suspects& suspects : lookout.suspects()) {
                             for (const QString& node : suspects.failuresByNode.keys())
                                 evidence[node] = (evidence.value(node) + u'\n' + suspects.describe()).trimmed();
                         }
                         if (const cluster::ClusterPtr listed = context.clusters().byId(id))
                             emit context.failingNodesFound(listed, evidence);
                     });
    const auto notify = [&context, watched = cluster.get()](const slurm::Job& job, const diagnosis::Finding& finding) {
        if (context.settings().value("notifications", true).toBool()) {
            emit context.notificationRequested(Tr::tr("%1: %2").arg(displayText(job.name), finding.title),
                                               Tr::tr("Job %1 on %2 is still running.").arg(job.id, watched->name()));
        }
    };
    QObject::connect(&casebookOf(context, *cluster), &diagnosis::Casebook::warned, &context, notify);
}

} // namespace outrigger::gui
