// The part of JobTracker that fetches what the queue does not list: how forgotten jobs ended, and scripts.

#include "cluster/jobtracker.h"
#include "core/tr.h"
#include "script/guardline.h"
#include "slurm/outcomes.h"

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Identity;
using slurm::Job;

namespace {

constexpr int mostAccountingTries = 2;
constexpr int mostGroupsPerAccountingQuery = 200;

} // namespace

bool JobTracker::isBehind() const
{
    return !unsettledGroups().isEmpty() || jobLackingScript();
}

Task<> JobTracker::catchUp()
{
    if (const QList<GroupId> groups = unsettledGroups(); !groups.isEmpty()) {
        std::ignore = co_await settle(groups);
    } else if (const std::optional<Identity> job = jobLackingScript()) {
        const Result<QByteArray> text = co_await script(*job);
        if (text)
            m_scriptsAskedFor.insert(*job);
    }
}

/// Asks accounting, brings the known jobs up to date, and gives its records.
Task<Result<QList<Job>>> JobTracker::settle(QList<GroupId> groups)
{
    const slurm::OutcomeQuery query(groups, m_connection.facts().slurmVersion.valueOr({}));
    const Result<QByteArray> output =
        co_await guard(this, m_connection.slurm(query.command(), ssh::Command::Lane::Slow));
    if (!output) {
        m_hasAccounting = output.error().kind != Error::Kind::NotFound;
        co_return output.error();
    }
    const auto parse = [query, output] { return query.parse(*output, QDateTime::currentSecsSinceEpoch()); };
    const Result<QList<Job>> records = co_await guard(this, inBackground(parse));
    if (!records)
        co_return records;
    for (const GroupId& id : std::as_const(groups)) {
        if (const JobGroup* group = findGroup(m_snapshot->mine, id))
            ++m_accountingTries[group->identity()];
    }
    const auto turn = co_await guard(this, m_turn.enter());
    const auto merge = [known = m_known, records, user = m_connection.facts().user] {
        // Asked by id, sacct also lists other users' jobs.
        QList<Job> own = *records;
        own.removeIf([&](const Job& record) { return record.user != user; });
        return mergeWithAccounting(known, own);
    };
    const QList<Job> jobs = co_await guard(this, inBackground(merge));
    const QHash<QString, Identity> none;
    co_await publish(jobs, *m_snapshot, none);
    co_return records;
}

/// Those of one Slurm cluster, since one query reaches only one.
QList<GroupId> JobTracker::unsettledGroups() const
{
    QList<GroupId> groups;
    for (const JobGroup& group : m_snapshot->mine) {
        const bool lacksAttempts = !std::ranges::all_of(group.members, &Job::areAttemptsKnown);
        if (m_hasAccounting && (group.count(slurm::Phase::Unknown) > 0 || lacksAttempts)
            && m_accountingTries.value(group.identity()) < mostAccountingTries
            && groups.size() < mostGroupsPerAccountingQuery && groups.value(0, group.id).cluster == group.id.cluster)
            groups.append(group.id);
    }
    return groups;
}

std::optional<Identity> JobTracker::jobLackingScript() const
{
    const JobGroup* soonestForgotten = nullptr;
    for (const JobGroup& group : m_snapshot->mine) {
        if (!group.first().isBatch || !m_listedGroups.contains(group.id)
            || m_scriptsAskedFor.contains(group.identity()))
            continue;
        if (!group.isActive())
            return group.identity();
        if (!soonestForgotten || group.phase() < soonestForgotten->phase())
            soonestForgotten = &group;
    }
    return soonestForgotten ? std::optional(soonestForgotten->identity()) : std::nullopt;
}

Task<Result<QByteArray>> JobTracker::script(Identity job)
{
    const auto stored = co_await guard(this, m_archive.script(job));
    if (stored && *stored)
        co_return **stored;

    // Slurm gives the script of whichever job has the number now.
    if (!isListed(job)) {
        m_clustersWanted.insert(job.group.cluster);
        const Result<> read = co_await refresh();
        if (!read)
            co_return read.error();
    }
    QByteArray text;
    if (isListed(job)) {
        const QByteArrayList words{"scontrol", "write", "batch_script", QByteArray::number(job.group.number), "-"};
        const Result<QByteArray> output =
            co_await guard(this, m_connection.slurm(slurm::onCluster(job.group.cluster, words)));
        if (!output && output.error().kind != Error::Kind::Refused)
            co_return output;
        text = output.valueOr({});
        m_scriptsAskedFor.insert(job);
    }
    // Every script starts so, and what comes before is a wrapper's.
    const qsizetype start = ('\n' + text).indexOf("\n#!");
    if (start < 0)
        co_return Error(
            Error::Kind::NotFound, Tr::tr("Slurm does not have this job's script."),
            Tr::tr("It keeps scripts only while a job is in the queue, and shows them only to their owner."));
    text = script::withoutGuard(text.sliced(start));
    const Result<> saved = co_await guard(this, m_archive.saveScript(job, text));
    if (!saved)
        emit storeFailed(saved.error());
    co_return text;
}

} // namespace outrigger::cluster
