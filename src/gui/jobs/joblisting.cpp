#include "gui/jobs/joblisting.h"

namespace outrigger::gui {
namespace {

qint64 endedAt(const cluster::JobGroup& group)
{
    qint64 latest = 0;
    for (const slurm::Job& job : group.members)
        latest = std::max(latest, job.endTime.value_or(job.seenAt));
    return latest;
}

bool matchesWords(const JobRow& row, const QStringList& words)
{
    if (words.isEmpty())
        return true;
    const slurm::Job& job = row.job();
    const QStringList fields{row.text(JobColumn::Name),
                             row.id(),
                             row.text(JobColumn::State),
                             job.state,
                             job.user,
                             job.partition,
                             job.account,
                             job.qos,
                             job.gpuType,
                             row.source->clusterName,
                             job.reason,
                             row.isMine() ? row.arguments().value_or(QString()) : QString(),
                             row.groupMark ? row.groupMark->title() : QString()};
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto holdsWord = [&](const QString& field) { return field.contains(word, Qt::CaseInsensitive); };
        return std::ranges::any_of(fields, holdsWord)
               || std::ranges::any_of(row.group->members, holdsWord, &slurm::Job::nodeList)
               || row.source->queue->find(word) == row.source->queue->find(row.id());
    });
}

struct SortKey
{
    qint64 number = 0;
    QString text;
    /// Breaks ties, so that the newest job comes first.
    qint64 recency = 0;
    qsizetype row = 0;
};

SortKey sortKeyOf(const JobRow& row, JobColumn column)
{
    const slurm::Job& job = row.job();
    SortKey key;
    key.recency = row.group->isActive() ? row.group->first().submitTime.value_or(0) : endedAt(*row.group);
    switch (column) {
    case JobColumn::State:
        // Ended jobs are sorted by when they ended, not by how.
        key.number = std::min(int(job.phase()), int(slurm::Phase::Failed));
        break;
    case JobColumn::Id:
        key.number = row.group->id.number;
        break;
    case JobColumn::Gpus:
        key.number = job.gpus.value_or(-1);
        break;
    case JobColumn::Nodes:
        key.number = job.nodes.value_or(-1);
        break;
    case JobColumn::Cpus:
        key.number = job.cpus.value_or(-1);
        break;
    case JobColumn::Submitted:
        key.number = job.submitTime.value_or(-1);
        break;
    case JobColumn::Time:
        key.number = row.timeUsed().value_or(-1s).count();
        break;
    default:
        key.text = row.text(column).toCaseFolded();
    }
    return key;
}

} // namespace

JobListing JobListing::make(const QList<JobSource>& sources, const JobQuery& query)
{
    const QStringList words = query.filter.simplified().split(u' ', Qt::SkipEmptyParts);
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    QList<JobRow> rows;
    std::vector<SortKey> keys;
    for (const JobSource& each : sources) {
        if (query.clusterId != 0 && query.clusterId != each.clusterId)
            continue;
        const auto source = std::make_shared<const JobSource>(each);
        for (const auto* groups : {&source->queue->mine, &source->queue->others}) {
            for (const cluster::JobGroup& group : *groups) {
                JobRow row{source, &group};
                const bool isRecent =
                    group.isActive() || Seconds(std::max<qint64>(now - endedAt(group), 0)) < query.endedWithin;
                if (!isRecent)
                    continue;
                if (const std::optional<health::FaultMark> mark = source->faults.markOf(group))
                    row.groupMark = std::make_shared<const health::FaultMark>(*mark);
                if (!matchesWords(row, words))
                    continue;
                keys.emplace_back(sortKeyOf(row, query.sortColumn)).row = rows.size();
                rows.append(row);
            }
            if (!query.isEveryone)
                break;
        }
    }

    std::ranges::sort(keys, [&](const SortKey& a, const SortKey& b) {
        const int order = a.number != b.number ? (a.number < b.number ? -1 : 1) : a.text.compare(b.text);
        if (order != 0)
            return (order < 0) == (query.sortOrder == Qt::AscendingOrder);
        return std::tie(a.recency, a.row) > std::tie(b.recency, b.row);
    });
    JobListing listing;
    listing.rows.reserve(rows.size());
    listing.positions.reserve(rows.size());
    for (const SortKey& key : keys) {
        JobRow& row = rows[key.row];
        listing.positions.insert({row.source->clusterId, row.group->id}, int(listing.rows.size()));
        listing.rows.append(std::move(row));
    }
    return listing;
}

} // namespace outrigger::gui
