#pragma once

#include "history/record.h"

#include <bitset>

namespace outrigger::gui {

enum class HistoryColumn { State, Name, Cluster, Id, Ended, Time, GpuHours, Cpu, Memory, Gpu, Details };
inline constexpr int historyColumnCount = int(HistoryColumn::Details) + 1;

QString historyText(const history::Record& record, HistoryColumn column);
void sortRecords(history::Records& records, HistoryColumn column, Qt::SortOrder order);
/// The columns of figures in which no record has one.
std::bitset<historyColumnCount> unknownColumnsOf(const history::Records& records);

/// A top-level line of the History table: one job, or the listed tasks of one array.
struct HistoryRow
{
    /// The records must be sorted already.
    static QList<HistoryRow> allOf(const history::Records& records, HistoryColumn column, Qt::SortOrder order);

    bool hasTasks() const { return places.size() > 1; }
    QString text(const history::Records& records, HistoryColumn column) const;

    QList<int> places;
    int lead = 0; ///< The place of the task that matters most, such as the first that failed.
    int taskCount = 1;
    QString counts;
    qint64 date = 0;
    std::optional<double> gpuHours;
};

} // namespace outrigger::gui
