#include "slurm/neverstarts.h"

#include "core/tr.h"

namespace outrigger::slurm {
namespace {

/// The next step, untranslated. Null if waiting can be enough.
const char* stepForReason(QStringView reason, const Job& job)
{
    if (reason == u"DependencyNeverSatisfied")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Cancel it, and run it again without that dependency.");
    // Without accounting, some versions give this reason for any job until the scheduler has looked at it.
    if (reason == u"InvalidAccount" && !job.account.isEmpty())
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Cancel it, and run it again with another account.");
    if (reason == u"InvalidQOS")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its QOS.");
    // For a job with several partitions, the reason may be true of only one of them.
    if (job.partition.contains(u','))
        return nullptr;

    if (reason == u"PartitionTimeLimit")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Lower its time limit, or change its partition.");
    if (reason == u"PartitionNodeLimit" || reason == u"PartitionConfig" || reason == u"MaxMemPerLimit")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its partition, or cancel it and ask for what this one has.");
    if (reason == u"BadConstraints")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Cancel it, and ask for features and resources that a node has.");
    if (reason == u"AccountNotAllowed")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its partition, or cancel it and use another account.");
    if (reason == u"QOSNotAllowed")
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its QOS or its partition.");
    if (reason.startsWith(u"QOSMin"))
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its QOS, or cancel it and ask for more.");
    if (!reason.startsWith(u"QOSMax") && !reason.startsWith(u"AssocMax"))
        return nullptr;
    if (reason.contains(u"WallDuration"))
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Lower its time limit, or change its QOS.");
    if (reason.contains(u"PerJob") || reason.contains(u"PerNode"))
        return QT_TRANSLATE_NOOP("outrigger::Tr", "Change its QOS, or cancel it and ask for less.");
    return nullptr;
}

const char* stepForJob(const Job& job)
{
    if (job.state != u"PENDING")
        return nullptr;
    // A row of an array's tasks lists all of their reasons.
    const char* step = nullptr;
    for (const QStringView reason : QStringView(job.reason).split(u',')) {
        step = stepForReason(reason, job);
        if (!step)
            break;
    }
    return step;
}

} // namespace

bool cannotStart(const Job& job)
{
    return stepForJob(job) != nullptr;
}

int countThatCannotStart(const QList<Job>& jobs)
{
    int count = 0;
    for (const Job& job : jobs)
        count += cannotStart(job) ? job.key.count : 0;
    return count;
}

QString stepToMakeItStart(const Job& job)
{
    const char* step = stepForJob(job);
    return step ? Tr::tr(step) : QString();
}

} // namespace outrigger::slurm
