#pragma once

#include "gui/jobs/jobrow.h"

namespace outrigger::gui {

/// Which jobs the table shows, and in what order.
struct JobQuery
{
    qint64 clusterId = 0; ///< 0 means all clusters.
    bool isEveryone = false;
    Seconds endedWithin = 7 * 24h;
    QString filter; ///< Every word must occur in one of the row's fields.
    JobColumn sortColumn = JobColumn::State;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;
};

/// The table's top-level rows. They are built off the window's thread, since there can be tens of thousands.
struct JobListing
{
    static JobListing make(const QList<JobSource>& sources, const JobQuery& query);

    /// Returns -1 if the group is not listed.
    int rowOf(qint64 clusterId, const slurm::GroupId& group) const { return positions.value({clusterId, group}, -1); }

    QList<JobRow> rows;
    QHash<std::pair<qint64, slurm::GroupId>, int> positions;
};

} // namespace outrigger::gui
