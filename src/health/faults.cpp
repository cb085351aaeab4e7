#include "health/faults.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "slurm/gres.h"
#include <QJsonArray>

namespace outrigger::health {
namespace {

constexpr qint64 endOfTime = std::numeric_limits<qint64>::max();

bool listsHost(const QString& list, const QString& node)
{
    return list == node
           || ((list.contains(u'[') || list.contains(u',')) && expandHostList(list).valueOr({}).contains(node));
}

bool countsBetween(const GpuFault& fault, qint64 start, qint64 end)
{
    return start < fault.clearedAt.value_or(endOfTime) && end > fault.cleanAt.value_or(-1);
}

/// Returns the job's end time or, if that was not seen, the latest time at which it can have ended.
qint64 latestEndOf(const slurm::Job& job)
{
    if (job.endTime)
        return *job.endTime;
    const Seconds limit = job.timeLimit.value_or(unlimitedTime);
    return job.isActive() || !job.startTime || limit == unlimitedTime ? endOfTime : *job.startTime + limit.count();
}

const HeldGpus* presentAttempt(const QList<HeldGpus>& attempts, const slurm::Job& job)
{
    const auto found = std::ranges::find(attempts, job.startTime.value_or(-1), &HeldGpus::startTime);
    return found == attempts.end() ? nullptr : &*found;
}

std::optional<FaultMark> markOfPresentAttempt(const GpuFault& fault, const slurm::Job& job, const HeldGpus* held)
{
    if (!countsBetween(fault, job.startTime.value_or(0), latestEndOf(job)) || !listsHost(job.nodeList, fault.node))
        return std::nullopt;
    const auto when = job.isActive() ? FaultMark::When::Now : FaultMark::When::Past;
    const QList<int> indices = held ? held->on(fault.node) : QList<int>();
    if (fault.place && !indices.isEmpty())
        return indices.contains(*fault.place) ? std::optional(FaultMark{fault, true, when}) : std::nullopt;
    // Where Slurm does not manage the node's GPUs, any job there can use them.
    if (job.gpus == 0 && fault.nodeGpus > 0)
        return std::nullopt;
    const qsizetype count = job.nodeList == fault.node ? job.gpus.value_or(0) : indices.size();
    return FaultMark{fault, fault.nodeGpus > 0 && count >= fault.nodeGpus, when};
}

/// The guard runs in an attempt's first seconds, by a clock that may differ a little from the controller's.
bool isOfAttempt(const GuardResult& result, const slurm::Job& job)
{
    if (job.startTime)
        return result.time >= *job.startTime - 5 && result.time <= *job.startTime + 300;
    // The queue may have shown only that the attempt was ending.
    return job.endTime && result.time >= *job.endTime - 300 && result.time <= *job.endTime + 5;
}

/// Takes into account what the guard knows of the attempt: its GPUs, and whether the script ever started.
std::optional<FaultMark> markOfAttempt(const GpuFault& fault, const slurm::Job& job, const QList<HeldGpus>& attempts,
                                       const QList<GuardResult>& guarded)
{
    const HeldGpus* held = presentAttempt(attempts, job);
    HeldGpus checked;
    for (const GuardResult& result : guarded) {
        if (!isOfAttempt(result, job))
            continue;
        if (result.keptScriptFromStarting() && listsHost(result.badNodes, fault.node))
            return std::nullopt;
        if (!result.keptScriptFromStarting() && !held)
            checked.text = result.gpus;
    }
    return markOfPresentAttempt(fault, job, held ? held : &checked);
}

/// The job as it was in an attempt that has ended.
slurm::Job asOf(slurm::Job job, const slurm::Attempt& attempt)
{
    job.state = u"REQUEUED"_s;
    job.startTime = attempt.startTime;
    job.endTime = attempt.endTime ? attempt.endTime : job.submitTime;
    job.nodeList = attempt.nodeList;
    job.gpus = attempt.gpus ? attempt.gpus : job.gpus;
    return job;
}

} // namespace

QString GpuFault::name() const
{
    const QString name = place ? Tr::tr("GPU %1 of %2").arg(*place).arg(node) : Tr::tr("GPU of %1").arg(node);
    return isEmulated ? Tr::tr("%1 (emulated)").arg(name) : name;
}

QString GpuFault::describe() const
{
    return Tr::tr("Faulty %1: found on %2, and it has not passed a check since.").arg(name(), localMoment(foundAt));
}

HeldGpus HeldGpus::from(const slurm::JobDetails& details)
{
    HeldGpus held{details.startTime};
    for (const slurm::JobDetails::Share& share : details.shares)
        held.text += share.nodeList + u' ' + share.gres + u'\n';
    return held;
}

QList<int> HeldGpus::on(const QString& node) const
{
    QList<int> indices;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        if (!listsHost(line.section(u' ', 0, 0), node))
            continue;
        for (const slurm::GpuCount& some : slurm::parseGpus(line.section(u' ', 1)))
            indices += some.indices;
    }
    return indices;
}

QString FaultMark::title() const
{
    QString text = isCertain ? Tr::tr("Ran on faulty %1") : Tr::tr("May have run on faulty %1");
    if (when == When::Now)
        text = isCertain ? Tr::tr("Runs on faulty %1") : Tr::tr("May be running on faulty %1");
    else if (when == When::EarlierAttempt)
        text = isCertain ? Tr::tr("An earlier attempt ran on faulty %1")
                         : Tr::tr("An earlier attempt may have run on faulty %1");
    return task.isEmpty() ? text.arg(fault.name()) : Tr::tr("%1: %2").arg(task, text.arg(fault.name()));
}

QString FaultMark::explanation() const
{
    QStringList sentences{Tr::tr("A check found that GPU faulty on %1.").arg(localMoment(fault.foundAt)),
                          fault.cleanAt
                              ? Tr::tr("It last passed one on %1.").arg(localMoment(*fault.cleanAt))
                              : Tr::tr("No earlier check had tested it, so it is not known when the fault began.")};
    if (!isCertain)
        sentences << Tr::tr("It is not known whether that GPU was among the job's.");
    return sentences.join(u' ');
}

QString FaultMark::advice() const
{
    return when == When::Now ? Tr::tr("The job's results may be wrong. Cancel it, and run it again on another node.")
                             : Tr::tr("The job's results may be wrong. Run it again on another node.");
}

QList<GpuFault> KnownFaults::standingOn(const QString& node) const
{
    QList<GpuFault> standing;
    std::ranges::copy_if(all, std::back_inserter(standing),
                         [&](const GpuFault& fault) { return fault.node == node && !fault.clearedAt; });
    return standing;
}

std::optional<FaultMark> KnownFaults::markOf(const slurm::Job& job) const
{
    if (all.isEmpty() || job.isGpuCheck())
        return std::nullopt;
    QList<HeldGpus> attempts = heldByJob.value(job.id);
    // Attempts that started before this job was submitted belong to an earlier job with the same id.
    attempts.removeIf([&](const HeldGpus& held) { return held.startTime < job.firstSubmitTime; });
    const QList<GuardResult> guarded = guardResultsOf(job);
    std::optional<FaultMark> best;
    for (const GpuFault& fault : all) {
        std::optional<FaultMark> mark;
        if (job.phase() != slurm::Phase::Waiting)
            mark = markOfAttempt(fault, job, attempts, guarded);
        if (mark && mark->isCertain)
            return mark;
        if (!best)
            best = mark;
        for (const slurm::Attempt& attempt : job.earlierAttempts) {
            const std::optional<FaultMark> earlier = markOfAttempt(fault, asOf(job, attempt), attempts, guarded);
            if (earlier && (!best || (earlier->isCertain && !best->isCertain)))
                best = FaultMark{fault, earlier->isCertain, FaultMark::When::EarlierAttempt};
        }
    }
    return best;
}

std::optional<FaultMark> KnownFaults::markOf(const cluster::JobGroup& group) const
{
    std::optional<FaultMark> best;
    for (const slurm::Job& job : group.members) {
        const std::optional<FaultMark> mark = markOf(job);
        if (!mark || (best && !mark->isCertain))
            continue;
        best = mark;
        best->task = group.hasParts() ? job.id : QString();
        if (best->isCertain)
            break;
    }
    return best;
}

QString KnownFaults::marked(const slurm::Job& job, const QString& text) const
{
    const auto joined = [](const QString& first, const QString& second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + u" · "_s + second;
    };
    if (const std::optional<FaultMark> mark = markOf(job))
        return joined(mark->title(), text);
    const QList<GuardResult> results = guardResultsOf(job);
    if (text.isEmpty() && !results.isEmpty() && results.last().action == GuardResult::Action::Stopped)
        return results.last().inWords();
    const std::optional<GuardResult> move = lastMoveOf(job);
    return joined(text, move ? move->inWords() : QString());
}

QJsonObject KnownFaults::marked(const slurm::Job& job, QJsonObject object) const
{
    QJsonArray guarded;
    for (const GuardResult& result : guardResultsOf(job)) {
        guarded.append(QJsonObject{{"action", result.actionName()},
                                   {"time", isoMoment(result.time)},
                                   {"gpusChecked", result.gpusChecked},
                                   {"badNodes", result.badNodes.isEmpty() ? QJsonValue() : result.badNodes},
                                   {"mended", result.isMended},
                                   {"emulated", result.isEmulated},
                                   {"detail", result.inWords()}});
    }
    object.insert("guard", guarded);
    object.insert("gpuFault", QJsonValue());
    if (const std::optional<FaultMark> mark = markOf(job)) {
        const GpuFault& fault = mark->fault;
        object.insert("gpuFault", QJsonObject{{"certain", mark->isCertain},
                                              {"node", fault.node},
                                              {"slurmIndex", fault.place ? QJsonValue(*fault.place) : QJsonValue()},
                                              {"found", isoMoment(fault.foundAt)},
                                              {"emulated", fault.isEmulated},
                                              {"detail", mark->title()}});
    }
    return object;
}

QString KnownFaults::clearanceOf(const slurm::Job& job) const
{
    const QList<GuardResult> results = guardResultsOf(job);
    if (results.isEmpty() || results.last().action != GuardResult::Action::Passed || results.last().gpusChecked == 0
        || markOf(job))
        return {};
    return Tr::tr("The guard found no fault: %1.").arg(results.last().inWords());
}

QList<GuardResult> KnownFaults::guardResultsOf(const slurm::Job& job) const
{
    if (guardedByJob.isEmpty())
        return {};
    // The guard knows a heterogeneous job by its first part, and nothing of other Slurm clusters.
    QList<GuardResult> results = guardedByJob.value(job.id.section(u'@', 0, 0).section(u'+', 0, 0));
    // The others belong to other jobs with the same id.
    results.removeIf([&](const GuardResult& result) {
        return result.time < job.firstSubmitTime - 60 || (!job.isActive() && result.time - 300 > latestEndOf(job));
    });
    std::ranges::stable_sort(results, {}, &GuardResult::time);
    int lastStart = 0;
    for (const GuardResult& result : std::as_const(results))
        lastStart = std::max(lastStart, result.restarts);
    results.removeIf([&](const GuardResult& result) {
        return result.restarts < lastStart && result.action != GuardResult::Action::Moved
               && result.action != GuardResult::Action::Asked;
    });
    return results;
}

std::optional<GuardResult> KnownFaults::lastMoveOf(const slurm::Job& job) const
{
    std::optional<GuardResult> last;
    for (const GuardResult& result : guardResultsOf(job)) {
        if (result.action == GuardResult::Action::Moved)
            last = result;
    }
    return last;
}

QList<int> KnownFaults::gpusOf(const slurm::Job& job, const QString& node) const
{
    const QList<HeldGpus> attempts = heldByJob.value(job.id);
    const HeldGpus* held = presentAttempt(attempts, job);
    QList<int> indices = held ? held->on(node) : QList<int>();
    for (const GuardResult& result : guardResultsOf(job)) {
        if (indices.isEmpty() && !result.keptScriptFromStarting())
            indices = HeldGpus{0, result.gpus}.on(node);
    }
    return indices;
}

bool KnownFaults::isWorthAsking(const slurm::Job& job) const
{
    return !all.isEmpty() && job.phase() == slurm::Phase::Running && job.startTime
           && !presentAttempt(heldByJob.value(job.id), job) && markOf(job);
}

} // namespace outrigger::health
