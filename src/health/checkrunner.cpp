#include "health/checkrunner.h"

#include "core/text.h"
#include "health/probefiles.h"
#include "health/resultfiles.h"

#include <QRegularExpression>

namespace outrigger::health {
namespace {

using Which = CheckLedger::Which;

/// A shared file system can take this long to show what a node wrote.
constexpr int secondsForFilesToShow = 60;
/// So many in a row are about the request, not about their nodes.
constexpr int mostRefusals = 3;

bool isPassingRefusal(const QString& said)
{
    static const QRegularExpression pattern("(Max|Grp)Submit|Unable to contact slurm controller|Resource temporarily");
    return said.contains(pattern);
}

cluster::Submission submissionOf(const NodeCheck& check, QByteArray stateFolder)
{
    const QByteArray log = stateFolder.replace('%', "%%") + "/checks/" + check.tag();
    return {.script = check.job.script,
            .fileName = "check.sh",
            .options = QByteArrayList{"--output=" + log + ".out", "--error=" + log + ".err"} + check.job.options,
            .ignoresAvoided = true,
            .purpose = check.purpose(),
            .isAgreed = true};
}

} // namespace

CheckRunner::CheckRunner(cluster::ClusterPtr cluster, FaultWatch& faults)
    : m_cluster(std::move(cluster))
    , m_faults(faults)
    , m_ledger(m_cluster->store(), m_cluster->id())
{
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &CheckRunner::advance);
}

Task<Result<>> CheckRunner::resume()
{
    m_resumesAll = true;
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    m_isHealthLoaded = false;
    co_await recoverSubmissions();
    const Result<> loaded = co_await reload();
    advance();
    co_return loaded;
}

Task<Result<QString>> CheckRunner::start(CheckPlan plan)
{
    if (const Result<> usable = m_cluster->checkProfile(); !usable)
        co_return usable.error();
    const Result<> installed = co_await guard(this, installProbe(&m_cluster->connection()));
    if (!installed)
        co_return installed.error();
    co_await guard(this, removeLeftResults(&m_cluster->connection(), m_ledger));
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    const QString series = QString::fromLatin1(randomWord(10));
    const Result<> saved = co_await guard(this, m_ledger.add(series, plan));
    if (!saved)
        co_return saved.error();
    m_ownSeries = series;
    m_refusals = 0;
    const Result<> loaded = co_await reload();
    if (!loaded)
        co_return loaded.error();
    const Result<> sent = co_await submitSome();
    const Result<> reloaded = co_await reload();
    setHoldUp(sent ? QString() : sent.error().cause);
    if (!reloaded)
        co_return reloaded.error();
    co_return series;
}

Task<Result<>> CheckRunner::cancel()
{
    const QString reason = tr("The check was cancelled.");
    const QString all;
    // Before waiting for the turn, so that nothing more is sent meanwhile.
    Result<> done = co_await guard(this, m_ledger.cancel(all, Which::Unsent, reason));
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    co_await recoverSubmissions();
    if (done)
        done = co_await reload();
    if (done)
        done = co_await collect();
    if (!done)
        co_return done;

    QList<slurm::Purpose> purposes;
    QByteArrayList tags;
    for (const NodeCheck& check : inFlight()) {
        purposes.append(check.purpose());
        tags.append(check.tag());
    }
    if (!purposes.isEmpty())
        done = co_await guard(this, m_cluster->jobs().cancelFor(purposes));
    // Slurm refuses where one of them has just ended, and still cancels the others.
    if (!done && done.error().kind != Error::Kind::Refused)
        co_return done;
    done = co_await guard(this, m_ledger.cancel(all, Which::All, reason));
    co_await guard(this, removeResults(&m_cluster->connection(), tags));
    const Result<> loaded = co_await reload();
    co_return done ? loaded : done;
}

Task<> CheckRunner::recoverSubmissions()
{
    if (m_cluster->connection().isConnected())
        co_await guard(this, m_cluster->submitter().recover());
}

Task<> CheckRunner::advance()
{
    if (!m_progress.isRunning() || std::exchange(m_isAdvanceDue, true))
        co_return;
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    m_isAdvanceDue = false;
    Result<> step = Error(tr("It goes on when the cluster is connected."));
    if (m_cluster->connection().isConnected())
        step = co_await collect();
    else
        m_missingSince.clear();
    if (step)
        step = co_await submitSome();
    const Result<> loaded = co_await reload();
    setHoldUp(step && loaded ? QString() : (step ? loaded : step).error().cause);
}

Task<Result<>> CheckRunner::reload()
{
    const Result<QList<NodeCheck>> checks = co_await guard(this, m_ledger.ofOpenSeries());
    if (!checks)
        co_return checks.error();
    Progress progress{.holdUp = m_progress.holdUp};
    QSet<qint64> open;
    QSet<QString> openSeries;
    for (const NodeCheck& check : *checks) {
        openSeries.insert(check.series);
        if (check.isOpen())
            open.insert(check.id);
        if (!m_resumesAll && check.series != m_ownSeries)
            continue;
        ++progress.total;
        progress.finished += int(!check.isOpen());
        progress.queued += int(check.isOpen() && check.isSent);
        if (check.isOpen())
            progress.waiting.insert(check.job.node);
    }

    // Another copy of the app may have been the one to finish them.
    QStringList checkedNodes;
    QSet<QString> endedSeries;
    for (const NodeCheck& check : std::as_const(m_checks)) {
        if (check.isOpen() && !open.contains(check.id)) {
            checkedNodes.append(check.job.node);
            m_missingSince.remove(check.id);
        }
        if (!openSeries.contains(check.series))
            endedSeries.insert(check.series);
    }
    const bool isHealthOld = !m_isHealthLoaded || !checkedNodes.isEmpty();
    if (isHealthOld) {
        if (const Result<> loaded = co_await guard(this, m_faults.load()); !loaded)
            co_return loaded;
        const QStringList wanted = m_isHealthLoaded ? checkedNodes : QStringList();
        const Result<HealthByNode> health = co_await guard(this, m_ledger.health(wanted));
        if (!health)
            co_return health.error();
        m_health.insert(*health);
        m_isHealthLoaded = true;
    }
    for (const QString& series : std::as_const(endedSeries)) {
        if (m_resumesAll || series == m_ownSeries)
            std::ignore = co_await guard(this, m_ledger.takeUnshown(series));
    }
    m_checks = *checks;
    if (std::exchange(m_progress, progress) != progress || isHealthOld)
        emit changed();
    for (const QString& node : std::as_const(checkedNodes))
        emit nodeChecked(node);
    for (const QString& series : std::as_const(endedSeries))
        emit finished(series);
    co_return success();
}

Task<Result<>> CheckRunner::submitSome()
{
    const QString series = m_resumesAll ? QString() : m_ownSeries;
    Result<> sent;
    while (sent) {
        const Result<std::optional<NodeCheck>> next = co_await guard(this, m_ledger.nextToSend(series));
        if (!next)
            co_return next.error();
        if (!*next)
            break;
        sent = co_await submit(**next);
    }
    co_return sent;
}

Task<Result<>> CheckRunner::submit(NodeCheck check)
{
    const cluster::Submission submission = submissionOf(check, m_cluster->connection().facts().stateFolder);
    const Result<slurm::GroupId> job = co_await guard(this, m_cluster->submitter().submit(submission));
    if (job) {
        m_refusals = 0;
        // The check may have been cancelled while its job was on the way.
        const QByteArrayList tags{check.tag()};
        const Result<QByteArrayList> closed = co_await guard(this, m_ledger.closedAmong(tags));
        const QList<slurm::Purpose> purposes{check.purpose()};
        if (closed && !closed->isEmpty())
            co_return co_await guard(this, m_cluster->jobs().cancelFor(purposes));
        co_return success();
    }
    const Error& error = job.error();
    // Another copy of the app was quicker.
    if (error.kind == Error::Kind::Cancelled)
        co_return success();
    if (error.kind != Error::Kind::Refused)
        co_return error;
    if (isPassingRefusal(error.detail))
        co_return Error(error.detail.contains("Submit") ? tr("You have as many jobs in the queue as your limits allow.")
                                                        : tr("Slurm takes no jobs at the moment."));

    check.problem = error.cause + u'\n' + error.detail;
    const QByteArray noRecords;
    const Result<> saved = co_await guard(this, m_ledger.finish(check, noRecords));
    if (!saved || ++m_refusals < mostRefusals)
        co_return saved;
    const QString reason =
        tr("The checks stopped, as Slurm refused %1 jobs in a row.").arg(mostRefusals) + u'\n' + error.detail;
    co_return co_await guard(this, m_ledger.cancel(check.series, Which::Unsent, reason));
}

Task<Result<>> CheckRunner::collect()
{
    QList<NodeCheck> checks = inFlight();
    for (NodeCheck& check : checks)
        check.problem = endOf(check);
    return guard(this, collectResults(&m_cluster->connection(), m_ledger, checks, CheckLedger::Shown::Yes));
}

QString CheckRunner::endOf(const NodeCheck& check)
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    if (!queue->updatedAt.isValid())
        return {};
    const cluster::JobGroup* group = queue->groupFor(check.purpose());
    if (group && group->isActive()) {
        m_missingSince.remove(check.id);
        return {};
    }
    if (group && group->lead().state == u"DEADLINE")
        return tr("The node was not free before the job's deadline.");
    if (group && (group->phase() == slurm::Phase::Failed || group->phase() == slurm::Phase::Cancelled))
        return tr("Job %1 ended as %2 before it gave a verdict.").arg(group->id.text(), group->lead().state);

    if (!m_missingSince.contains(check.id))
        m_missingSince.insert(check.id, QDateTime::currentDateTimeUtc());
    if (m_missingSince[check.id].secsTo(queue->updatedAt) < secondsForFilesToShow)
        return {};
    return check.jobId
               ? tr("Job %1 left the queue without a result. It may have missed its deadline, or the node cannot write "
                    "%2.")
                     .arg(QString::number(*check.jobId), displayText(m_cluster->connection().facts().stateFolder))
               : tr("The connection dropped while the job was submitted, and no job turned up.");
}

QList<NodeCheck> CheckRunner::inFlight() const
{
    QList<NodeCheck> checks;
    std::ranges::copy_if(m_checks, std::back_inserter(checks),
                         [](const NodeCheck& check) { return check.isOpen() && check.isSent; });
    return checks;
}

void CheckRunner::setHoldUp(const QString& text)
{
    if (std::exchange(m_progress.holdUp, text) != text)
        emit changed();
}

} // namespace outrigger::health
