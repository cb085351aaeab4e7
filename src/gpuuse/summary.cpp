#include "gpuuse/summary.h"

#include "core/size.h"
#include "core/tr.h"

namespace outrigger::gpuuse {
namespace {

QString summaryColumns()
{
    return "seconds, utilisation_sum, utilisation_count, peak_memory, memory_total, gpus, idle_gpus, is_replayed, job";
}

QHash<QString, Summary> summariesIn(QSqlQuery rows)
{
    const auto bytes = [&](int column) {
        return rows.isNull(column) ? std::nullopt : std::optional(rows.value(column).toLongLong());
    };
    QHash<QString, Summary> summaries;
    while (rows.next())
        summaries.insert(rows.value(8).toString(),
                         {rows.value(0).toDouble(), rows.value(1).toDouble(), rows.value(2).toLongLong(), bytes(3),
                          bytes(4), rows.value(5).toInt(), rows.value(6).toInt(), rows.value(7).toBool()});
    return summaries;
}

} // namespace

std::optional<double> Summary::meanUtilisation() const
{
    return utilisationCount > 0 ? std::optional(utilisationSum / double(utilisationCount)) : std::nullopt;
}

QString Summary::inWords() const
{
    const std::optional<double> mean = meanUtilisation();
    QString memory = peakMemory ? formatSize(*peakMemory) : Tr::tr("unknown");
    if (peakMemory && memoryTotal)
        memory = Tr::tr("%1 of %2").arg(memory, formatSize(*memoryTotal));
    const QString words =
        Tr::tr("Mean utilisation %1, peak memory %2, over %3 sampled")
            .arg(mean ? Tr::tr("%1%").arg(qRound(*mean)) : Tr::tr("unknown"), memory, formatDuration(timeSampled()));
    return isReplayed ? Tr::tr("%1 (replayed)").arg(words) : words;
}

Summary combined(const Summary& earlier, const Summary& later)
{
    if (earlier.gpus == 0 || later.gpus == 0)
        return earlier.gpus == 0 ? later : earlier;
    Summary both = later.peakMemory > earlier.peakMemory ? later : earlier;
    both.seconds = earlier.seconds + later.seconds;
    both.utilisationSum = earlier.utilisationSum + later.utilisationSum;
    both.utilisationCount = earlier.utilisationCount + later.utilisationCount;
    both.gpus = std::max(earlier.gpus, later.gpus);
    both.idleGpus = std::min(earlier.idleGpus, later.idleGpus);
    both.isReplayed = earlier.isReplayed || later.isReplayed;
    return both;
}

Task<Result<std::optional<Summary>>> loadSummary(store::Store& store, qint64 cluster, QString job)
{
    return store.read([=](store::Database& database) {
        const QHash<QString, Summary> found = summariesIn(
            database.run("SELECT " + summaryColumns() + " FROM gpu_use WHERE cluster = ? AND job = ?", {cluster, job}));
        return found.isEmpty() ? std::nullopt : std::optional(*found.begin());
    });
}

Task<Result<QHash<QString, Summary>>> loadSummaries(store::Store& store, qint64 cluster)
{
    return store.read([=](store::Database& database) {
        return summariesIn(database.run("SELECT " + summaryColumns() + " FROM gpu_use WHERE cluster = ?", {cluster}));
    });
}

Task<Result<>> saveSummary(store::Store& store, qint64 cluster, QString job, Summary summary)
{
    return store.write([=](store::Database& database) {
        const auto bytes = [](std::optional<qint64> size) { return size ? QVariant(*size) : QVariant(); };
        // The cluster may have been removed meanwhile.
        database.run("INSERT OR REPLACE INTO gpu_use (" + summaryColumns()
                         + ", cluster) SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, id FROM clusters WHERE id = ?",
                     {summary.seconds, summary.utilisationSum, summary.utilisationCount, bytes(summary.peakMemory),
                      bytes(summary.memoryTotal), summary.gpus, summary.idleGpus, summary.isReplayed, job, cluster});
    });
}

} // namespace outrigger::gpuuse
