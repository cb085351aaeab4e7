#include "slurm/plainwords.h"

#include "core/tr.h"
#include "slurm/actions.h"
#include "slurm/neverstarts.h"

#include <QLocale>
#include <QRegularExpression>

namespace outrigger::slurm {
namespace {

QString dependencyNames(const QString& dependency, const std::function<QString(qint64)>& nameOf)
{
    static const QRegularExpression jobNumber(R"(:(\d+))");
    QStringList names;
    for (const QRegularExpressionMatch& match : jobNumber.globalMatch(dependency)) {
        const QString name = nameOf(match.captured(1).toLongLong());
        names.append(name.isEmpty() ? Tr::tr("job %1").arg(match.captured(1)) : name);
    }
    names.removeDuplicates();
    return names.isEmpty() ? Tr::tr("another job of the same name") : QLocale().createSeparatedList(names);
}

/// Slurm has over a hundred reasons for limits, named like QOSMaxGRESPerUser and AssocGrpCPUMinutesLimit.
QString limitInWords(const QString& reason)
{
    const auto has = [&](QStringView part) { return reason.contains(part, Qt::CaseInsensitive); };
    if (!reason.startsWith("QOS") && !reason.startsWith("Assoc") && !reason.startsWith("Max"))
        return {};
    if (has(u"WallDuration"))
        return Tr::tr("Asks for more time than allowed, so it cannot start");
    if (has(u"PerJob") || has(u"PerNode") || reason == u"MaxMemPerLimit")
        return Tr::tr("Asks for more than one job may have, so it cannot start");
    if (has(u"RunMin"))
        return Tr::tr("Waits until running jobs have less time left");
    if (has(u"Minutes") || has(u"GrpWall") || has(u"Threshold"))
        return Tr::tr("The allocation of hours is used up");
    if (reason.startsWith("QOSMin"))
        return Tr::tr("Asks for less than the QOS requires, so it cannot start");
    if (has(u"Job"))
        return Tr::tr("At the limit of running jobs");
    if (has(u"GRES"))
        return Tr::tr("At the limit of GPUs in use at once");
    return Tr::tr("At a limit on resources in use at once");
}

QString fixedReasonInWords(const QString& reason)
{
    static const std::pair<QStringView, const char*> reasons[] = {
        {u"Priority", QT_TRANSLATE_NOOP("outrigger::Tr", "Behind higher-priority jobs")},
        {u"Resources", QT_TRANSLATE_NOOP("outrigger::Tr", "Next in line, waiting for free nodes")},
        {u"JobHeldUser", QT_TRANSLATE_NOOP("outrigger::Tr", "Held until it is released")},
        {u"JobHeldAdmin", QT_TRANSLATE_NOOP("outrigger::Tr", "Held by an administrator")},
        {u"JobHoldMaxRequeue", QT_TRANSLATE_NOOP("outrigger::Tr", "Held after being requeued too often")},
        {u"launch failed", QT_TRANSLATE_NOOP("outrigger::Tr", "Could not be launched on its node, and is held")},
        {u"job requeued in held", QT_TRANSLATE_NOOP("outrigger::Tr", "Requeued, and held until it is released")},
        {u"BeginTime", QT_TRANSLATE_NOOP("outrigger::Tr", "Waits for its begin time")},
        {u"JobArrayTaskLimit", QT_TRANSLATE_NOOP("outrigger::Tr", "Waits for the array's other tasks")},
        {u"ReqNodeNotAvail, Reserved",
         QT_TRANSLATE_NOOP("outrigger::Tr", "Would not finish before maintenance starts; try a shorter time limit")},
        {u"ReqNodeNotAvail", QT_TRANSLATE_NOOP("outrigger::Tr", "Nodes that it needs are unavailable")},
        {u"Nodes required", QT_TRANSLATE_NOOP("outrigger::Tr", "Nodes that it needs are down or taken")},
        {u"NodeDown", QT_TRANSLATE_NOOP("outrigger::Tr", "A node that it needs is down")},
        {u"Reservation", QT_TRANSLATE_NOOP("outrigger::Tr", "Waits for its reservation")},
        {u"Licenses", QT_TRANSLATE_NOOP("outrigger::Tr", "Waits for a software licence")},
        {u"PartitionTimeLimit",
         QT_TRANSLATE_NOOP("outrigger::Tr", "Asks for more time than the partition allows, so it cannot start")},
        {u"PartitionNodeLimit",
         QT_TRANSLATE_NOOP("outrigger::Tr", "Asks for a node count that the partition does not allow")},
        {u"PartitionConfig",
         QT_TRANSLATE_NOOP("outrigger::Tr", "Asks for more than the partition has, so it cannot start")},
        {u"PartitionDown", QT_TRANSLATE_NOOP("outrigger::Tr", "The partition is down")},
        {u"PartitionInactive", QT_TRANSLATE_NOOP("outrigger::Tr", "The partition is closed")},
        {u"BadConstraints", QT_TRANSLATE_NOOP("outrigger::Tr", "No node meets its request, so it cannot start")},
        {u"InvalidAccount", QT_TRANSLATE_NOOP("outrigger::Tr", "Its account is not valid")},
        {u"AccountNotAllowed", QT_TRANSLATE_NOOP("outrigger::Tr", "Its account may not use this partition")},
        {u"InvalidQOS", QT_TRANSLATE_NOOP("outrigger::Tr", "Its QOS is not valid")},
        {u"QOSNotAllowed", QT_TRANSLATE_NOOP("outrigger::Tr", "Its QOS may not use this partition")},
        {u"Prolog", QT_TRANSLATE_NOOP("outrigger::Tr", "Its nodes are being prepared")},
        {u"Cleaning", QT_TRANSLATE_NOOP("outrigger::Tr", "Its last run is being cleaned up")},
    };
    for (const auto& [prefix, words] : reasons) {
        if (reason.startsWith(prefix))
            return Tr::tr(words);
    }
    return {};
}

} // namespace

QString phaseInWords(Phase phase)
{
    switch (phase) {
    case Phase::Running:
        return Tr::tr("Running");
    case Phase::Waiting:
        return Tr::tr("Waiting");
    case Phase::Failed:
        return Tr::tr("Failed");
    case Phase::Cancelled:
        return Tr::tr("Cancelled");
    case Phase::Done:
        return Tr::tr("Done");
    case Phase::Unknown:
        break;
    }
    return Tr::tr("Unknown");
}

QString stateInWords(const Job& job)
{
    if (cannotStart(job))
        return Tr::tr("Cannot start");
    if (appliesTo(Action::Release, job) && !appliesTo(Action::Hold, job))
        return Tr::tr("Held");
    if (job.state == "CONFIGURING")
        return Tr::tr("Starting");
    if (job.state == "COMPLETING")
        return Tr::tr("Ending");
    if (job.state == "SUSPENDED" || job.state == "STOPPED")
        return Tr::tr("Paused");
    if (job.state == "TIMEOUT")
        return Tr::tr("Timed out");
    return phaseInWords(job.phase());
}

QString reasonInWords(const Job& job, const std::function<QString(qint64)>& nameOf)
{
    if (job.reason.isEmpty())
        return Tr::tr("Not yet looked at by the scheduler");
    // squeue folds an array's waiting tasks into one row, and lists their reasons.
    static const QRegularExpression several(R"(\A\w+(,\w+)+\z)");
    if (job.reason.contains(several)) {
        QStringList each;
        Job task = job;
        for (const QString& reason : job.reason.split(u',')) {
            task.reason = reason;
            each.append(reasonInWords(task, nameOf));
        }
        return each.join(Tr::tr("; other tasks: "));
    }
    if (job.reason == "BeginTime" && job.restarts > 0)
        return Tr::tr("Waits a moment after being requeued");
    if (job.reason == "Dependency")
        return Tr::tr("Waits for %1").arg(dependencyNames(job.dependency, nameOf));
    if (job.reason == "DependencyNeverSatisfied")
        return Tr::tr("Will never start: it needed a different result from %1")
            .arg(dependencyNames(job.dependency, nameOf));
    for (const QString& words : {fixedReasonInWords(job.reason), limitInWords(job.reason)}) {
        if (!words.isEmpty())
            return words;
    }
    return job.reason;
}

QString outcomeInWords(const Job& job)
{
    static const std::pair<QStringView, const char*> outcomes[] = {
        {u"TIMEOUT", QT_TRANSLATE_NOOP("outrigger::Tr", "Reached its time limit")},
        {u"OUT_OF_MEMORY", QT_TRANSLATE_NOOP("outrigger::Tr", "Ran out of memory")},
        {u"NODE_FAIL", QT_TRANSLATE_NOOP("outrigger::Tr", "A node failed")},
        {u"BOOT_FAIL", QT_TRANSLATE_NOOP("outrigger::Tr", "A node did not boot")},
        {u"PREEMPTED", QT_TRANSLATE_NOOP("outrigger::Tr", "Stopped to make room for a higher-priority job")},
        {u"DEADLINE", QT_TRANSLATE_NOOP("outrigger::Tr", "Could not finish before its deadline")},
        {forgottenState, QT_TRANSLATE_NOOP("outrigger::Tr", "Left the queue; Slurm has no record of how it ended")},
    };
    for (const auto& [state, words] : outcomes) {
        if (job.state == state)
            return Tr::tr(words);
    }
    if (job.phase() == Phase::Unknown)
        return job.state;
    if (job.phase() != Phase::Failed)
        return {};
    if (job.exitSignal > 0)
        return Tr::tr("Ended by signal %1").arg(*job.exitSignal);
    return job.exitCode ? Tr::tr("Exit code %1").arg(exitCodeInWords(job)) : job.reason;
}

QString exitCodeInWords(const Job& job)
{
    if (!job.exitCode)
        return {};
    return job.otherExitCode ? Tr::tr("%1 or %2").arg(*job.exitCode).arg(*job.otherExitCode)
                             : QString::number(*job.exitCode);
}

QString attemptInWords(const Attempt& attempt)
{
    if (attempt.state.startsWith("REQUEUE"))
        return Tr::tr("Requeued");
    if (attempt.state == u"RESIZING")
        return Tr::tr("Resized");
    Job job;
    job.state = attempt.state;
    const QString outcome = job.phase() == Phase::Failed ? outcomeInWords(job) : QString();
    return outcome.isEmpty() ? stateInWords(job) : outcome;
}

QString gpusInWords(const Job& job)
{
    if (!job.gpus)
        return Tr::tr("Unknown");
    if (*job.gpus == 0)
        return {};
    static const QRegularExpression model(R"(\A[a-z]{1,3}\d+[a-z]*\z)");
    if (!job.gpuType.isEmpty())
        return u"%1 × %2"_s.arg(*job.gpus).arg(model.match(job.gpuType).hasMatch() ? job.gpuType.toUpper()
                                                                                   : job.gpuType);
    return *job.gpus == 1 ? Tr::tr("1 GPU") : Tr::tr("%n GPUs", nullptr, *job.gpus);
}

} // namespace outrigger::slurm
