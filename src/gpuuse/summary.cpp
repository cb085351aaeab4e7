#include "gpuuse/summary.h"

#include "core/size.h"
#include "core/tr.h"

namespace outrigger::gpuuse {
namespace {

QString summaryColumns()
{
    return "seconds, utilisation_sum, utilisation_count, peak_memory, memory_total, gpus, idle_gpus, is_replayed, job";
}

Summary summaryIn(const QSqlQuery& row)
{
    const auto bytes = [&](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.value(column).toLongLong());
    };
    return {row.value(0).toDouble(), row.value(1).toDouble(), row.value(2).toLongLong(), bytes(3), bytes(4),
            row.value(5).toInt(),    row.value(6).toInt(),    row.value(7).toBool()};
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

Task<Result<std::optional<Summary>>> loadSummary(store::Store& store, qint64 cluster, const slurm::Job& job)
{
    return store.read([=](store::Database& database) {
        QSqlQuery row = database.run("SELECT " + summaryColumns()
                                         + " FROM gpu_use WHERE cluster = ? AND job = ? AND first_submit_time = ?",
                                     {cluster, job.id, job.firstSubmitTime});
        return row.next() ? std::optional(summaryIn(row)) : std::nullopt;
    });
}

Task<Result<>> saveSummary(store::Store& store, qint64 cluster, const slurm::Job& job, Summary summary)
{
    return store.write([=](store::Database& database) {
        const auto bytes = [](std::optional<qint64> size) { return size ? QVariant(*size) : QVariant(); };
        // The cluster may have been removed meanwhile.
        database.run(
            "INSERT OR REPLACE INTO gpu_use (" + summaryColumns()
                + ", first_submit_time, cluster) SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, id FROM clusters WHERE id = ?",
            {summary.seconds, summary.utilisationSum, summary.utilisationCount, bytes(summary.peakMemory),
             bytes(summary.memoryTotal), summary.gpus, summary.idleGpus, summary.isReplayed, job.id,
             job.firstSubmitTime, cluster});
    });
}

} // namespace outrigger::gpuuse
