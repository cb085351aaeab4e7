#include "diagnosis/blame.h"

#include "core/hostlist.h"
#include "core/tr.h"

#include <QSet>

#include <cmath>

namespace outrigger::diagnosis {
namespace {

using Runs = QList<const Run*>;

constexpr int fewestFailures = 2;
constexpr double mostChance = 0.05;

/// Fisher's exact test, one-sided: the chance that so many of the failures fall on the suspects by luck alone.
double fisherPValue(int failuresThere, int runsThere, int failures, int runs)
{
    const auto logChoose = [](int n, int k) {
        double sum = 0;
        for (int i = 1; i <= k; ++i)
            sum += std::log(double(n - k + i) / i);
        return sum;
    };
    double chance = 0;
    for (int k = failuresThere; k <= std::min(runsThere, failures); ++k)
        chance +=
            std::exp(logChoose(failures, k) + logChoose(runs - failures, runsThere - k) - logChoose(runs, runsThere));
    return chance;
}

/// Counts, for each node, the failures that point at it since a similar job last succeeded there.
QMap<QString, int> countFailures(const Runs& failed, const Runs& succeeded)
{
    QHash<QString, qint64> lastSuccess;
    for (const Run* run : succeeded) {
        for (const QString& node : run->nodes)
            lastSuccess[node] = std::max(lastSuccess.value(node), run->endTime);
    }
    QMap<QString, int> counts;
    QSet<QString> singledOut;
    for (const Run* run : failed) {
        const QStringList nodes = run->nodes.contains(run->namedNode) ? QStringList{run->namedNode} : run->nodes;
        for (const QString& node : nodes) {
            if (lastSuccess.value(node, -1) < run->endTime)
                ++counts[node];
        }
        if (nodes.size() == 1 && run->blame == NodeBlame::Likely)
            singledOut.insert(nodes.first());
    }
    // Sharing one failed job with a bad node, or one failure that may be the job's own, is no evidence.
    counts.removeIf([&](const QMap<QString, int>::iterator& node) {
        return node.value() < fewestFailures && !singledOut.contains(node.key());
    });
    return counts;
}

std::optional<Suspects> suspectsOf(const Runs& failed, const QList<Run>& runs)
{
    QSet<QByteArray> names;
    for (const Run* run : failed)
        names.insert(run->name);
    Runs succeeded;
    for (const Run& run : runs) {
        if (run.succeeded && names.contains(run.name))
            succeeded.append(&run);
    }

    Suspects suspects{failed.first()->category, failed.first()->title, countFailures(failed, succeeded)};
    const auto ranThere = [&](const Run* run) {
        return std::ranges::any_of(run->nodes,
                                   [&](const QString& node) { return suspects.failuresByNode.contains(node); });
    };
    suspects.failures = int(std::ranges::count_if(failed, ranThere));
    suspects.runsThere = suspects.failures + int(std::ranges::count_if(succeeded, ranThere));
    suspects.runsElsewhere = int(failed.size() + succeeded.size()) - suspects.runsThere;
    suspects.successesElsewhere = suspects.runsElsewhere - (int(failed.size()) - suspects.failures);
    if (suspects.failures < fewestFailures || suspects.successesElsewhere == 0)
        return std::nullopt;

    const auto isLikely = [](const Run* run) { return run->blame == NodeBlame::Likely; };
    if (std::ranges::count_if(failed, isLikely) >= fewestFailures)
        return suspects;
    // A bug that the user fixed also gives failures on some nodes and successes on others, but never a failure after a
    // success.
    const qint64 lastFailure = std::ranges::max(failed, {}, &Run::endTime)->endTime;
    const bool failedAfterSuccess = std::ranges::min(succeeded, {}, &Run::endTime)->endTime < lastFailure;
    const double chance = fisherPValue(suspects.failures, suspects.runsThere, int(failed.size()),
                                       suspects.runsThere + suspects.runsElsewhere);
    return failedAfterSuccess && chance < mostChance ? std::optional(suspects) : std::nullopt;
}

} // namespace

QString Suspects::describe() const
{
    return Tr::tr("%1: this happened in %2 of %3 jobs on %4. Similar jobs on other nodes: %5 of %6 succeeded.")
        .arg(title, QString::number(failures), QString::number(runsThere), compressHostList(failuresByNode.keys()),
             QString::number(successesElsewhere), QString::number(runsElsewhere));
}

QList<Suspects> findSuspects(const QList<Run>& runs)
{
    QMap<QString, Runs> failedByCategory;
    for (const Run& run : runs) {
        if (!run.succeeded && run.blame != NodeBlame::Never && !run.nodes.isEmpty())
            failedByCategory[run.category].append(&run);
    }
    QList<Suspects> all;
    for (const Runs& failed : std::as_const(failedByCategory)) {
        if (const std::optional<Suspects> suspects = suspectsOf(failed, runs))
            all.append(*suspects);
    }
    std::ranges::stable_sort(all, std::greater(), &Suspects::failures);
    return all;
}

} // namespace outrigger::diagnosis
