#include "history/jobarguments.h"

#include "core/masking.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "history/rerun.h"
#include "script/secrets.h"

namespace outrigger::history {
namespace {

QString shownArguments(const QByteArray& line)
{
    constexpr qsizetype longest = 4000;
    const QString text = displayText(line.left(longest));
    const bool holdsSecret =
        !line.isEmpty() && !script::warningAboutSecrets(shellSplit(line).valueOr(line.split(' ')), {}).isEmpty();
    return holdsSecret ? withoutSecrets(text) : text;
}

} // namespace

JobArguments::JobArguments(JobHistoryPtr history)
    : m_history(std::move(history))
{
}

void JobArguments::follow()
{
    connect(&m_history->cluster()->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { readRecords(); });
}

Task<> JobArguments::readRecords()
{
    const cluster::SnapshotPtr queue = m_history->cluster()->jobs().snapshot();
    if (queue->mine.isEmpty())
        co_return;
    const std::pair jobs(queue->mine.size() + queue->earlier.size(), queue->mine.last().identity());
    if (std::exchange(m_readFor, jobs) == jobs)
        co_return;
    // The tracker stores which job a submission made just after it has announced the snapshot.
    co_await guard(this, delay(0ms));
    const auto recorded = co_await guard(this, m_history->cluster()->submitter().ledger().arguments());
    if (recorded && std::exchange(m_recorded, *recorded) != *recorded)
        emit changed();
}

Task<> JobArguments::askAccounting()
{
    constexpr qsizetype mostAtOnce = 100;
    const cluster::ClusterPtr cluster = m_history->cluster();
    if (m_history->lacksAccounting() || !cluster->connection().isConnected())
        co_return;
    co_await readRecords();
    const Lookup known = lookup();
    QList<slurm::GroupId> groups;
    QSet<slurm::Identity> asked;
    for (const cluster::JobGroup& group : cluster->jobs().snapshot()->mine) {
        if (group.isActive() && groups.size() < mostAtOnce && !m_askedFor.contains(group.identity())
            && !known(group.first())) {
            groups.append(group.id);
            asked.insert(group.identity());
        }
    }
    if (groups.isEmpty() || !cluster->paneBudget().take())
        co_return;
    m_askedFor += asked;
    std::ignore = co_await guard(this, m_history->fetch(groups));
}

JobArguments::Lookup JobArguments::lookup() const
{
    return [recorded = m_recorded,
            history = m_history->historySnapshot()](const slurm::Job& job) -> std::optional<QString> {
        if (const auto own = recorded.constFind(job.identity()); own != recorded.cend())
            return shownArguments(*own);
        if (!job.isBatch)
            return QString();
        if (const std::optional<SubmitLine> line = SubmitLine::parse(history.recordOf(job).submitLine, job))
            return shownArguments(line->arguments.join(' '));
        // Only older versions of Slurm show the arguments in the queue, so their absence proves nothing.
        const QByteArrayList shown =
            job.command.contains(' ') ? SubmitLine::ofCommand(job).arguments : QByteArrayList();
        return shown.isEmpty() ? std::nullopt : std::optional(shownArguments(shown.join(' ')));
    };
}

} // namespace outrigger::history
