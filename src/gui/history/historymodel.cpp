#include "gui/history/historymodel.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/times.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

using history::Record;

namespace {

using history::Record;

/// A task's internal id is its array's row plus one.
constexpr quintptr topOfHistory = 0;

} // namespace

HistoryModel::HistoryModel(Context& context, QObject* parent)
    : QAbstractItemModel(parent)
    , m_context(context)
{
    const auto update = [this] { rebuild(); };
    connect(&context.clusters(), &cluster::ClusterList::removed, this, update);
    context.forEachCluster(this, [this, update](const cluster::ClusterPtr& cluster) {
        connect(&m_context.servicesOf(cluster), &services::ClusterServices::jobNotesChanged, this, update);
        connect(&cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, update);
        connect(cluster.get(), &cluster::Cluster::settingsChanged, this, update);
    });
}

void HistoryModel::setFilter(qint64 clusterId, const history::Filter& filter)
{
    m_clusterId = clusterId;
    m_filter = filter;
    rebuild();
}

void HistoryModel::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (m_isOutdated)
        rebuild();
}

void HistoryModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = HistoryColumn(std::clamp(column, 0, historyColumnCount - 1));
    m_sortOrder = order;
    rebuild();
}

Task<> HistoryModel::rebuild()
{
    m_isOutdated = true;
    if (!m_isWatched || std::exchange(m_isRebuilding, true))
        co_return;
    while (std::exchange(m_isOutdated, false))
        adopt(co_await guard(this, gather()));
    m_isRebuilding = false;
}

Task<HistoryModel::Listing> HistoryModel::gather() const
{
    QList<std::tuple<history::HistorySnapshot, diagnosis::DiagnosisResults, health::KnownFaults>> sources;
    for (const cluster::ClusterPtr& cluster : m_context.clusters().all()) {
        const auto& diagnosisStore = m_context.servicesOf(cluster).diagnoses();
        if (m_clusterId == 0 || m_clusterId == cluster->id())
            sources.append({m_context.servicesOf(cluster).history()->historySnapshot(), diagnosisStore.reports(),
                            m_context.servicesOf(cluster).faults().known()});
    }
    return inBackground([sources, filter = m_filter, column = m_sortColumn, order = m_sortOrder] {
        Listing listing;
        for (const auto& [historySnapshot, reports, faults] : sources) {
            for (Record& record : historySnapshot.records()) {
                record.cause = faults.marked(record.job, reports.causeOf(record.job));
                record.hasGpuFault = faults.markOf(record.job).has_value();
                if (filter.matches(record))
                    listing.records.append(std::move(record));
            }
        }
        sortRecords(listing.records, column, order);
        listing.rows = HistoryRow::allOf(listing.records, column, order);
        listing.unknownColumns = unknownColumnsOf(listing.records);
        listing.weeks = history::byWeek(listing.records);
        return listing;
    });
}

void HistoryModel::adopt(Listing listing)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QHash<QModelIndex, std::pair<const Record*, bool>> oldRows;
    QModelIndexList firstColumns;
    for (const QModelIndex& index : before)
        oldRows.insert(firstColumns.emplaceBack(index.siblingAtColumn(0)), {&recordAt(index), isWholeArray(index)});
    std::swap(m_listing, listing);
    QHash<QModelIndex, QModelIndex> movedRows;
    for (auto old = oldRows.cbegin(); old != oldRows.cend(); ++old) {
        const auto [record, wasWhole] = old.value();
        const QModelIndex moved = indexOf(record->clusterId, record->job.id, record->job.firstSubmitTime);
        movedRows.insert(old.key(), wasWhole && moved.parent().isValid() ? moved.parent() : moved);
    }
    QModelIndexList after;
    for (qsizetype i = 0; i < before.size(); ++i)
        after.append(movedRows.value(firstColumns[i]).siblingAtColumn(before[i].column()));
    changePersistentIndexList(before, after);
    emit layoutChanged();
    emit refreshed();
    // The old listing is freed on another thread, since freeing a long history would make the window pause.
    QThreadPool::globalInstance()->start([old = std::move(listing)] {});
}

QModelIndex HistoryModel::indexOf(qint64 clusterId, const QString& id, std::optional<qint64> firstSubmitTime) const
{
    const auto found = std::ranges::find_if(records(), [&](const Record& record) {
        return record.clusterId == clusterId && record.job.id == id
               && (firstSubmitTime ? record.job.firstSubmitTime == firstSubmitTime : !record.job.isIdReused);
    });
    const int place = int(found - records().begin());
    for (int row = 0; row < m_listing.rows.size(); ++row) {
        if (const int task = int(m_listing.rows[row].places.indexOf(place)); task >= 0)
            return m_listing.rows[row].hasTasks() ? index(task, 0, index(row, 0)) : index(row, 0);
    }
    return {};
}

const Record& HistoryModel::recordAt(const QModelIndex& index) const
{
    if (index.internalId() == topOfHistory)
        return records()[m_listing.rows[index.row()].lead];
    return records()[m_listing.rows[qsizetype(index.internalId()) - 1].places[index.row()]];
}

bool HistoryModel::isWholeArray(const QModelIndex& index) const
{
    return index.internalId() == topOfHistory && m_listing.rows[index.row()].hasTasks();
}

QModelIndex HistoryModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : topOfHistory);
}

QModelIndex HistoryModel::parent(const QModelIndex& child) const
{
    return child.internalId() == topOfHistory ? QModelIndex()
                                              : createIndex(int(child.internalId()) - 1, 0, topOfHistory);
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_listing.rows.size());
    return parent.column() == 0 && isWholeArray(parent) ? int(m_listing.rows[parent.row()].places.size()) : 0;
}

int HistoryModel::columnCount(const QModelIndex&) const
{
    return historyColumnCount;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Record& record = recordAt(index);
    const auto column = HistoryColumn(index.column());
    QString text =
        isWholeArray(index) ? m_listing.rows[index.row()].text(records(), column) : historyText(record, column);
    if (role == Qt::DisplayRole)
        return text;
    if (column == HistoryColumn::State)
        return plainToolTip(tr("Slurm's state: %1").arg(record.job.state));
    if (column == HistoryColumn::Ended && !isWholeArray(index))
        return formatFullMoment(record.job.endTime);
    return plainToolTip(text == u"?" ? tr("Unknown") : text);
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const auto column = HistoryColumn(section);
    if (role == Qt::ToolTipRole && column >= HistoryColumn::Cpu && column <= HistoryColumn::Gpu)
        return tr("How much the job used of what it asked for");
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("State"), tr("Name"), tr("Cluster"), tr("Job"), tr("Ended"),  tr("Time"),
                       tr("GPU-h"), tr("CPU"),  tr("Memory"),  tr("GPU"), tr("Details")}
        .value(section);
}

} // namespace outrigger::gui
