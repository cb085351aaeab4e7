#include "experiments/placement.h"

#include "core/tr.h"
#include "script/edits.h"
#include "script/limits.h"
#include "script/move.h"
#include "script/movenotes.h"
#include "script/schedule.h"

namespace outrigger::experiments {

namespace {

constexpr qsizetype mostPartitions = 12;
/// Estimates that are closer than this count as equal.
constexpr qint64 secondsAlike = 90;
constexpr qint64 secondsWorthShortening = 600;

QString firstObjectionTo(const QByteArray& text, const script::Target& target)
{
    for (const script::LintFinding& finding : script::lintText(text, target)) {
        if (finding.severity == script::Severity::Error || finding.rule == u"over-limit")
            return finding.message;
    }
    return {};
}

QList<slurm::Partition> partitionsFor(const script::Request& request, const slurm::Facts& facts)
{
    const slurm::Partition* own = facts.partition(QString::fromUtf8(request.partitions.value(0)));
    const auto hasGpus = [](const slurm::Partition& partition) { return !partition.gpus.isEmpty(); };
    const bool wantsGpus = request.gpus.count > 0 || std::ranges::all_of(facts.partitions, hasGpus);
    QList<slurm::Partition> partitions = own ? QList{*own} : QList<slurm::Partition>();
    for (const slurm::Partition& each : facts.partitions) {
        if (&each != own && !each.isHidden && each.state == u"UP" && hasGpus(each) == wantsGpus)
            partitions.append(each);
    }
    return partitions.mid(0, mostPartitions);
}

/// Makes the script for each partition, and judges it without asking the cluster.
QList<Placement> candidatesFor(const QByteArray& text, const script::Target& from, const script::Target& to, bool moves,
                               int stretches)
{
    const script::Script original(text);
    const QByteArray moved = moves ? script::moveScript(text, from, to).text : text;
    const script::Request request = script::Request::of(script::Script(moved));
    const slurm::Partition* own =
        request.partitions.size() <= 1 ? to.facts->partition(QString::fromUtf8(request.partitions.value(0))) : nullptr;
    QList<Placement> candidates;
    for (const slurm::Partition& partition : partitionsFor(request, *to.facts)) {
        Placement& candidate = candidates.emplaceBack(Placement{.partition = partition.name, .script = moved});
        if (!own || own->name != partition.name)
            candidate.script = script::fitToTarget(script::withOption(moved, "partition", partition.name.toUtf8()), to);
        // Fitting shortens the time limit, and a job that is cut off is not the same job.
        if (candidate.script != text && original.find("time"))
            candidate.script = script::withOption(candidate.script, "time", original.value("time"));
        const script::Request fitted = script::Request::of(script::Script(candidate.script));
        if (const Seconds longest = script::longestTimeFor(fitted, to); stretches > 1 && fitted.time > longest)
            candidate.script = script::withOption(candidate.script, "time", toSlurmDuration(longest));
        const script::Script script(candidate.script);
        candidate.changes = script::describeChanges(original, from, script, to);
        candidate.refusal = firstObjectionTo(candidate.script, to);
        candidate.cost = script::gpuHoursOf(script, to);
        if (candidate.cost)
            candidate.cost->hours *= stretches;
    }
    return candidates;
}

Task<Result<slurm::StartEstimate>> estimateFor(cluster::ClusterPtr cluster, QByteArray text)
{
    return cluster::estimateStart(cluster, cluster->avoided().preview({.script = text}).sent);
}

Task<std::optional<Placement::Shorter>> findShorter(Placement placement, script::Target target)
{
    const script::Script script(placement.script);
    const QDateTime now = QDateTime::currentDateTime();
    const Seconds limit = script::timeLimitOf(script::Request::of(script), target).value_or(unlimitedTime);
    if (now.secsTo(placement.start) < secondsWorthShortening || limit == unlimitedTime)
        co_return std::nullopt;
    QList<Seconds> limits{limit / 2, limit / 4};
    if (const auto clash = script::maintenanceClash(script, target, now); clash && clash->limitThatFits)
        limits = {*clash->limitThatFits};
    for (const Seconds each : std::as_const(limits)) {
        const Seconds shorter = std::chrono::ceil<std::chrono::minutes>(each);
        const QByteArray text = script::withOption(placement.script, "time", toSlurmDuration(shorter));
        const Result<slurm::StartEstimate> estimate = co_await estimateFor(placement.cluster, text);
        if (estimate && estimate->start.secsTo(placement.start) >= secondsWorthShortening / 2)
            co_return Placement::Shorter{shorter, estimate->start};
    }
    co_return std::nullopt;
}

} // namespace

bool isWrittenForAnother(const QByteArray& text, const script::Target& target)
{
    static const QStringList rules{"unknown-partition", "unknown-account", "unknown-qos", "unknown-gpu",
                                   "unknown-node"};
    return std::ranges::any_of(script::lintText(text, target),
                               [](const script::LintFinding& finding) { return rules.contains(finding.rule); });
}

Task<QList<Placement>> placementsOn(cluster::ClusterPtr cluster, PlacementQuestion question)
{
    // A reservation that was made since the last reading would go unnoticed.
    const Result<> loaded = co_await cluster->facts().loadLimits(5min);
    const script::Target target{cluster->profile(), cluster->facts().current()};
    if (!loaded)
        co_return QList{Placement{.cluster = cluster, .refusal = loaded.error().text().simplified()}};
    script::Target from;
    if (question.origin)
        from = {question.origin->profile(), question.origin->facts().current()};
    const auto make = [text = question.script, from, target, stretches = question.stretches,
                       isKnown = question.origin != nullptr, isOrigin = question.origin == cluster] {
        const bool moves = (isKnown && !isOrigin) || isWrittenForAnother(text, target)
                           || (!isKnown && !firstObjectionTo(text, target).isEmpty());
        return candidatesFor(text, from, target, moves, stretches);
    };
    QList<Placement> placements = co_await inBackground(make);
    if (placements.isEmpty())
        placements.append({.refusal = Tr::tr("No partition suits this job.")});
    for (Placement& placement : placements) {
        placement.cluster = cluster;
        if (!placement.refusal.isEmpty())
            continue;
        const Result<slurm::StartEstimate> estimate = co_await estimateFor(cluster, placement.script);
        if (estimate)
            placement.start = estimate->start;
        else
            placement.refusal = QString(estimate.error().cause + u' ' + estimate.error().detail).simplified();
    }
    sortPlacements(placements);
    // Each try is a query, so only the best partition gets them.
    if (placements.first().start.isValid())
        placements.first().shorter = co_await findShorter(placements.first(), target);
    co_return placements;
}

void sortPlacements(QList<Placement>& placements)
{
    const QDateTime now = QDateTime::currentDateTime();
    std::ranges::stable_sort(placements, {}, [&](const Placement& each) {
        const qint64 wait = now.secsTo(each.start);
        return std::tuple(!each.start.isValid(), wait < secondsAlike ? 0 : wait,
                          each.cost ? each.cost->hours : INFINITY);
    });
}

QString startInWords(const QDateTime& start)
{
    const qint64 wait = QDateTime::currentDateTime().secsTo(start);
    if (!start.isValid())
        return Tr::tr("Cannot run");
    return wait < secondsAlike ? Tr::tr("Now") : Tr::tr("In %1").arg(formatDuration(Seconds(wait)));
}

QString remarkOn(const Placement& placement)
{
    if (!placement.shorter)
        return placement.refusal;
    return Tr::tr("With a time limit of %1: %2")
        .arg(formatDuration(placement.shorter->limit), startInWords(placement.shorter->start));
}

} // namespace outrigger::experiments
