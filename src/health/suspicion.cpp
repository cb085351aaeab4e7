#include "health/suspicion.h"

#include "core/hostlist.h"
#include "core/tr.h"

namespace outrigger::health {
namespace {

/// The worst answer about the job's GPUs on one node since `since`. `Incomplete` unless each of them has one.
Verdict verdictSince(qint64 since, const NodeHealth& health, const QList<int>& places)
{
    // Where the job's GPUs are unknown, all that the last full check was given stand in for them.
    const qsizetype wanted =
        places.isEmpty() ? std::max<int>(health.answers.value(subjects::gpus).place.value_or(0), health.gpusChecked())
                         : places.size();
    Verdict worst = Verdict::NoFaultFound;
    qsizetype answered = 0;
    for (const auto& [subject, answer] : health.answers.asKeyValueRange()) {
        const bool isItsGpu = subject.startsWith(subjects::gpuPrefix)
                              && (places.isEmpty() || (answer.place && places.contains(*answer.place)));
        if (answer.checkedAt < since || (!isItsGpu && subject != subjects::framework))
            continue;
        worst = std::max(worst, answer.verdict);
        answered += isItsGpu ? 1 : 0;
    }
    return std::max(worst, answered > 0 && answered >= wanted ? Verdict::NoFaultFound : Verdict::Incomplete);
}

} // namespace

QString whatToSuspect(const slurm::Job& job, const KnownFaults& faults, const HealthByNode& health)
{
    if (const std::optional<FaultMark> mark = faults.markOf(job); mark && mark->when != FaultMark::When::EarlierAttempt)
        return Tr::tr("Likely cause: the node. %1.").arg(mark->title());
    std::optional<qint64> since = job.endTime;
    if (job.isActive()) {
        since.reset();
        for (const GuardResult& result : faults.guardResultsOf(job)) {
            if (result.action == GuardResult::Action::Asked && result.time >= job.startTime)
                since = result.time;
        }
    }
    const QStringList nodes = expandHostList(job.nodeList).valueOr({});
    if (!since || nodes.isEmpty())
        return {};
    bool areAllClean = true;
    bool isEmulated = false;
    for (const QString& node : nodes) {
        const Verdict verdict = verdictSince(*since, health.value(node), faults.gpusOf(job, node));
        if (verdict >= Verdict::Suspect)
            return Tr::
                tr("Likely cause: the node. A later check found something wrong on %1. The GPUs pane has the details.")
                    .arg(node);
        areAllClean = areAllClean && verdict == Verdict::NoFaultFound;
        isEmulated = isEmulated || health.value(node).isEmulated();
    }
    const QString clean =
        Tr::tr("Likely cause: the code or its data. A later check found no fault in this job's GPUs.");
    if (!areAllClean)
        return {};
    return isEmulated ? Tr::tr("%1 (emulated)").arg(clean) : clean;
}

} // namespace outrigger::health
