#include "services/jobnotes.h"

namespace outrigger::services {

std::function<QString(const slurm::Job&)> jobNotesOf(ClusterServices& services)
{
    return [reports = services.diagnoses().reports()](const slurm::Job& job) {
        QString cause = reports.causeOf(job);
        if (!cause.isEmpty() && job.phase() != slurm::Phase::Failed
            && reports.find(job)->findings.first().category != u"cancelled")
            cause.prepend("⚠ ");
        return cause;
    };
}

} // namespace outrigger::services
