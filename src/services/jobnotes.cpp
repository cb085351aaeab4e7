#include "services/jobnotes.h"

#include "core/text.h"
#include "core/tr.h"

namespace outrigger::services {

std::function<QString(const slurm::Job&)> jobNotesOf(ClusterServices& services)
{
    return [reports = services.diagnoses().reports(),
            historySnapshot = services.history()->historySnapshot()](const slurm::Job& job) {
        if (const QString cause = reports.causeOf(job); !cause.isEmpty())
            return job.phase() == slurm::Phase::Failed || reports.find(job)->findings.first().category == u"cancelled"
                       ? cause
                       : "⚠ " + cause;
        if (job.phase() != slurm::Phase::Done)
            return QString();
        const history::Record record = historySnapshot.recordOf(job);
        if (!record.memoryShare())
            return QString();
        return Tr::tr("Used %1 of %2").arg(formatSize(*record.usage.peakMemory), formatSize(*record.memoryPerNode()));
    };
}

} // namespace outrigger::services
