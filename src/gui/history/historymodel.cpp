#include "gui/history/historymodel.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/times.h"
#include "services/clusterservices.h"
#include "slurm/plainwords.h"

namespace outrigger::gui {

using history::Record;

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
        return job.gpus == 0 ? QString() : figure ? QLocale().toString(*figure, 'f', *figure < 1 ? 2 : 1) : u"?"_s;
    case HistoryColumn::Cpu:
    case HistoryColumn::Memory:
    case HistoryColumn::Gpu:
        if (column == HistoryColumn::Gpu && job.gpus == 0)
            return {};
        return figure ? Tr::tr("%1%").arg(qRound(*figure * 100)) : u"?"_s;
    case HistoryColumn::Details:
        QStringList parts{record.cause.isEmpty() ? slurm::outcomeInWords(job) : record.cause, job.nodeList};
        parts.removeAll(QString());
        return parts.join(" · ");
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

} // namespace

HistoryModel::HistoryModel(Context& context, QObject* parent)
    : QAbstractTableModel(parent)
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
        listing.weeks = history::byWeek(listing.records);
        return listing;
    });
}

void HistoryModel::adopt(Listing listing)
{
    emit layoutAboutToBeChanged();
    std::swap(m_listing, listing);
    QHash<int, QModelIndex> movedRows;
    for (const QModelIndex& index : persistentIndexList()) {
        const Record& record = listing.records.at(index.row());
        if (!movedRows.contains(index.row()))
            movedRows.insert(index.row(), indexOf(record.clusterId, record.job.id, record.job.firstSubmitTime));
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before)
        after.append(movedRows.value(index.row()).siblingAtColumn(index.column()));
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
    return index(int(found - records().begin()), 0);
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(records().size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : historyColumnCount;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Record& record = records()[index.row()];
    const auto column = HistoryColumn(index.column());
    QString text = historyText(record, column);
    if (role == Qt::DisplayRole)
        return text;
    if (column == HistoryColumn::State)
        return plainToolTip(tr("Slurm's state: %1").arg(record.job.state));
    if (column == HistoryColumn::Ended)
        return formatFullMoment(record.job.endTime);
    return plainToolTip(text == u"?" ? tr("Unknown") : text);
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const auto column = HistoryColumn(section);
    if (role == Qt::ToolTipRole && column >= HistoryColumn::Cpu && column <= HistoryColumn::Gpu)
        return tr("The part of the request that the job used");
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("State"), tr("Name"), tr("Cluster"), tr("Job"), tr("Ended"),  tr("Time"),
                       tr("GPU-h"), tr("CPU"),  tr("Memory"),  tr("GPU"), tr("Details")}
        .value(section);
}

} // namespace outrigger::gui
