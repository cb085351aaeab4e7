#include "gui/history/historyrow.h"

#include "cluster/jobgroup.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/times.h"
#include "history/summary.h"
#include "slurm/plainwords.h"

#include <QLocale>

namespace outrigger::gui {
namespace {

/// The number that a column shows. Empty if it is unknown, or the column shows text.
std::optional<double> figureOf(const Record& record, HistoryColumn column)
{
    const std::optional<Seconds> time = record.job.totalTimeUsed();
    switch (column) {
    case HistoryColumn::Id:
        return double(record.job.key.group.number) + record.job.key.index / (slurm::highestTask + 1.0);
    case HistoryColumn::Ended:
        return double(record.date());
    case HistoryColumn::Time:
        return time ? std::optional(double(time->count())) : std::nullopt;
    case HistoryColumn::GpuHours:
        return record.gpuHours();
    case HistoryColumn::Cpu:
        return record.cpuShare();
    case HistoryColumn::Memory:
        return record.memoryShare();
    case HistoryColumn::Gpu:
        return record.usage.gpuBusy;
    default:
        return std::nullopt;
    }
}

QString gpuHoursText(std::optional<double> hours)
{
    return hours ? QLocale().toString(*hours, 'f', *hours < 1 ? 2 : 1) : u"?"_s;
}

} // namespace

QString historyText(const Record& record, HistoryColumn column)
{
    const slurm::Job& job = record.job;
    const std::optional<double> figure = figureOf(record, column);
    switch (column) {
    case HistoryColumn::State:
        return slurm::stateInWords(job);
    case HistoryColumn::Name:
        return displayText(job.name);
    case HistoryColumn::Cluster:
        return record.cluster;
    case HistoryColumn::Id:
        return job.id;
    case HistoryColumn::Ended:
        return job.endTime ? formatMoment(*job.endTime) : Tr::tr("Unknown");
    case HistoryColumn::Time:
        if (job.restarts > 0) {
            const std::optional<Seconds> time = job.totalTimeUsed();
            return time ? Tr::tr("%1 in %2 attempts").arg(formatDuration(*time)).arg(job.restarts + 1)
                        : Tr::tr("Unknown");
        }
        if (!record.timeShare())
            return job.timeUsed ? formatDuration(*job.timeUsed) : Tr::tr("Unknown");
        return Tr::tr("%1 of %2").arg(formatDuration(*job.timeUsed), formatDuration(*job.timeLimit));
    case HistoryColumn::GpuHours:
        return job.gpus == 0 ? QString() : gpuHoursText(figure);
    case HistoryColumn::Cpu:
    case HistoryColumn::Memory:
    case HistoryColumn::Gpu:
        if (column == HistoryColumn::Gpu && job.gpus == 0)
            return {};
        return figure ? Tr::tr("%1%").arg(qRound(*figure * 100)) : u"?"_s;
    case HistoryColumn::Details:
        return record.cause.isEmpty() ? slurm::outcomeInWords(job) : record.cause;
    }
    return {};
}

void sortRecords(history::Records& records, HistoryColumn column, Qt::SortOrder order)
{
    using Key = std::tuple<std::optional<double>, QString, qint64, qint64, qsizetype>;
    const bool isText = column < HistoryColumn::Id || column == HistoryColumn::Details;
    std::vector<Key> keys;
    for (qsizetype row = 0; row < records.size(); ++row) {
        const Record& record = records.at(row);
        keys.emplace_back(figureOf(record, column), isText ? historyText(record, column).toCaseFolded() : QString(),
                          record.date(), record.job.key.group.number, row);
    }
    std::ranges::sort(keys,
                      [order](const Key& a, const Key& b) { return order == Qt::AscendingOrder ? a < b : b < a; });
    history::Records sorted;
    sorted.reserve(records.size());
    for (const Key& key : keys)
        sorted.append(std::move(records[std::get<4>(key)]));
    records = std::move(sorted);
}

std::bitset<historyColumnCount> unknownColumnsOf(const history::Records& records)
{
    std::bitset<historyColumnCount> unknown;
    for (const HistoryColumn column :
         {HistoryColumn::GpuHours, HistoryColumn::Cpu, HistoryColumn::Memory, HistoryColumn::Gpu}) {
        const bool needsGpus = column == HistoryColumn::GpuHours || column == HistoryColumn::Gpu;
        unknown[size_t(column)] = std::ranges::none_of(records, [&](const Record& record) {
            return !(needsGpus && record.job.gpus == 0) && figureOf(record, column);
        });
    }
    return unknown;
}

QList<HistoryRow> HistoryRow::allOf(const history::Records& records, HistoryColumn column, Qt::SortOrder order)
{
    QList<HistoryRow> rows;
    for (const QList<int>& places : history::placesByArray(records)) {
        HistoryRow& row = rows.emplaceBack(HistoryRow{.places = places, .lead = places.first(), .gpuHours = 0});
        QList<slurm::Job> tasks;
        for (const int place : places) {
            const std::optional<double> hours = records[place].gpuHours();
            row.gpuHours = row.gpuHours && hours ? std::optional(*row.gpuHours + *hours) : std::nullopt;
            row.date = std::max(row.date, records[place].date());
            if (row.hasTasks())
                tasks.append(records[place].job);
        }
        if (!row.hasTasks())
            continue;
        const cluster::JobGroup group = cluster::JobGroup::of(tasks);
        const auto faulty = std::ranges::find_if(places, [&](int place) { return records[place].hasGpuFault; });
        row.lead = faulty != places.end() && group.phase() != slurm::Phase::Failed ? *faulty : places[group.leadIndex];
        row.taskCount = group.total();
        row.counts = cluster::countsInWords(group);
    }
    // An array shows the sum of its tasks, so its first task does not give its place.
    if (column == HistoryColumn::GpuHours) {
        std::ranges::stable_sort(rows, [order](const HistoryRow& a, const HistoryRow& b) {
            return order == Qt::AscendingOrder ? a.gpuHours < b.gpuHours : b.gpuHours < a.gpuHours;
        });
    }
    return rows;
}

QString HistoryRow::text(const history::Records& records, HistoryColumn column) const
{
    const Record& record = records[lead];
    if (!hasTasks())
        return historyText(record, column);
    switch (column) {
    case HistoryColumn::Name:
        return displayText(record.job.name) + u" · "_s + Tr::tr("%n tasks", nullptr, taskCount);
    case HistoryColumn::Id:
        return record.job.key.group.text();
    case HistoryColumn::Ended:
        return formatMoment(date);
    case HistoryColumn::Time:
        return counts;
    case HistoryColumn::GpuHours:
        return record.job.gpus == 0 ? QString() : gpuHoursText(gpuHours);
    case HistoryColumn::Cpu:
    case HistoryColumn::Memory:
    case HistoryColumn::Gpu:
        // One task's share would pass for the array's.
        return {};
    default:
        return historyText(record, column);
    }
}

} // namespace outrigger::gui
