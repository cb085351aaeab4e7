#include "gui/jobs/jobsmodel.h"

#include "gui/widgets/terms.h"
#include "services/jobnotes.h"

namespace outrigger::gui {
namespace {

/// A child's internal id is its parent's row plus one.
constexpr quintptr topLevel = 0;

} // namespace

JobsModel::JobsModel(Context& context, QObject* parent)
    : QAbstractItemModel(parent)
    , m_context(context)
{
    const auto update = [this] { rebuild(); };
    connect(&context.clusters(), &cluster::ClusterList::removed, this, update);
    context.forEachCluster(this, [this, update](const cluster::ClusterPtr& cluster) {
        connect(&cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, update);
        connect(&cluster->connection(), &cluster::Connection::stateChanged, this, update);
        connect(cluster.get(), &cluster::Cluster::settingsChanged, this, update);
        connect(&m_context.servicesOf(cluster), &services::ClusterServices::jobNotesChanged, this, update);
        update();
    });
}

void JobsModel::setQuery(const JobQuery& query)
{
    m_query = query;
    rebuild();
}

void JobsModel::sort(int column, Qt::SortOrder order)
{
    m_query.sortColumn = JobColumn(std::clamp(column, 0, jobColumnCount - 1));
    m_query.sortOrder = order;
    rebuild();
}

Task<> JobsModel::rebuild()
{
    m_isOutdated = true;
    if (std::exchange(m_isRebuilding, true))
        co_return;
    while (std::exchange(m_isOutdated, false)) {
        QList<JobSource> sources;
        for (const cluster::ClusterPtr& cluster : m_context.clusters().all()) {
            const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
            const bool isStale =
                queue->staleBecause || !queue->updatedAt.isValid() || !cluster->connection().isConnected();
            sources.append(
                {cluster->id(), cluster->name(), queue, isStale, services::jobNotesOf(m_context.servicesOf(cluster)),
                 m_context.servicesOf(cluster).faults().known(), m_context.servicesOf(cluster).arguments().lookup()});
        }
        const auto make = [sources, query = m_query] { return JobListing::make(sources, query); };
        adopt(co_await guard(this, inBackground(make)));
    }
    m_isRebuilding = false;
}

void JobsModel::adopt(JobListing listing)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QList<std::tuple<qint64, QString, slurm::Identity>> identities;
    for (const QModelIndex& index : before) {
        const JobRow row = rowAt(index);
        identities.append({row.source->clusterId, row.id(), row.group->identity()});
    }
    std::swap(m_listing, listing);
    QModelIndexList after;
    for (qsizetype i = 0; i < before.size(); ++i) {
        const auto& [clusterId, id, identity] = identities[i];
        const QModelIndex moved = indexOf(clusterId, id);
        after.append(moved.isValid() && rowAt(moved).group->identity() == identity
                         ? createIndex(moved.row(), before[i].column(), moved.internalId())
                         : QModelIndex());
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
    emit refreshed();
    // The old listing is freed on another thread, since freeing a large queue would make the window pause.
    QThreadPool::globalInstance()->start([old = std::move(listing)] {});
}

JobRow JobsModel::rowAt(const QModelIndex& index) const
{
    if (index.internalId() == topLevel)
        return m_listing.rows[index.row()];
    JobRow row = m_listing.rows[qsizetype(index.internalId()) - 1];
    row.member = &row.group->members[index.row()];
    return row;
}

QModelIndex JobsModel::indexOf(qint64 clusterId, const QString& id) const
{
    const std::optional<slurm::JobId> key = slurm::JobId::parse(id);
    const int row = key ? m_listing.rowOf(clusterId, key->group) : -1;
    if (row < 0)
        return {};
    if (key->kind == slurm::JobId::Kind::Plain)
        return createIndex(row, 0, topLevel);
    const cluster::JobGroup& group = *m_listing.rows[row].group;
    const slurm::Job* member = group.find(*key);
    return member ? createIndex(int(member - group.members.constData()), 0, quintptr(row) + 1) : QModelIndex();
}

QModelIndex JobsModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : topLevel);
}

QModelIndex JobsModel::parent(const QModelIndex& child) const
{
    return child.internalId() == topLevel ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0, topLevel);
}

int JobsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_listing.rows.size());
    if (parent.internalId() != topLevel || parent.column() != 0)
        return 0;
    const cluster::JobGroup& group = *m_listing.rows[parent.row()].group;
    return group.hasParts() ? int(group.members.size()) : 0;
}

int JobsModel::columnCount(const QModelIndex&) const
{
    return jobColumnCount;
}

QVariant JobsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return rowAt(index).text(JobColumn(index.column()));
    case Qt::ToolTipRole:
        return rowAt(index).toolTip(JobColumn(index.column()));
    default:
        return {};
    }
}

QVariant JobsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole) {
        const QMap<JobColumn, QString> terms{
            {JobColumn::Partition, "partition"}, {JobColumn::Account, "account"}, {JobColumn::Qos, "qos"}};
        return explanationOf(terms.value(JobColumn(section)));
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titleOf(JobColumn(section)) : QVariant();
}

} // namespace outrigger::gui
