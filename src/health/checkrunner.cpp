#include "health/checkrunner.h"

#include "core/text.h"
#include "health/faultwatch.h"
#include "health/probefiles.h"
#include "health/resultfiles.h"
#include "slurm/errors.h"

#include <QRegularExpression>

namespace outrigger::health {
namespace {

using State = NodeCheck::State;

constexpr auto shortestPause = 2s;
constexpr auto longestPause = 20s;
constexpr auto pauseAfterRefusal = 30s;
/// A shared file system can take this long to show what a node wrote.
constexpr int secondsForFilesToShow = 60;
/// So many in a row are about the request, not about their nodes.
constexpr int mostRefusals = 3;

bool isPassingRefusal(const QString& said)
{
    static const QRegularExpression pattern("(Max|Grp)Submit|Unable to contact slurm controller|Resource temporarily");
    return said.contains(pattern);
}

} // namespace

CheckRunner::CheckRunner(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_ledger(m_cluster->store(), m_cluster->id())
{
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] { m_nudge.notify(); });
    connect(&m_cluster->jobs(), &cluster::JobTracker::happened, this, [this] { m_nudge.notify(); });
}

Task<Result<>> CheckRunner::resume()
{
    m_resumesAll = true;
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    m_isHealthLoaded = false;
    const Result<> loaded = co_await reload();
    drive();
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
    if (const Result<> sent = co_await submitSome(); !sent)
        setHoldUp(sent.error().cause);
    drive();
    co_return series;
}

Task<Result<>> CheckRunner::cancel()
{
    const QString reason = tr("The check was cancelled.");
    // Before waiting for the turn, so that nothing more is sent meanwhile.
    Result<> done = co_await guard(this, m_ledger.cancel({}, State::Planned, reason));
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    if (done)
        done = co_await reload();
    if (done)
        done = co_await collect();
    if (done)
        done = co_await reload();
    if (!done)
        co_return done;

    const QList<NodeCheck> checks = inFlight();
    if (std::ranges::any_of(checks, [](const NodeCheck& check) { return !check.jobId; }))
        co_await guard(this, m_cluster->jobs().refresh());
    QStringList ids;
    QByteArrayList removal{"remove"};
    for (const NodeCheck& check : checks) {
        if (const std::optional<qint64> job = jobOf(check))
            ids.append(QString::number(*job));
        removal.append(check.tag());
    }
    done = co_await guard(this, m_cluster->jobs().act(slurm::Action::Cancel, ids));
    // Slurm refuses where one of them has just ended, and still cancels the others.
    if (!done && done.error().kind != Error::Kind::Refused)
        co_return done;
    done = co_await guard(this, m_ledger.cancel({}, State::Queued, reason));
    cluster::Connection& connection = m_cluster->connection();
    co_await guard(this, connection.run(connection.stateScript("health/checks.sh", removal)));
    const Result<> loaded = co_await reload();
    m_nudge.notify();
    co_return done ? loaded : done;
}

Task<> CheckRunner::drive()
{
    if (std::exchange(m_isDriving, true)) {
        m_nudge.notify();
        co_return;
    }
    std::chrono::milliseconds pause = shortestPause;
    while (m_progress.isRunning()) {
        AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
        const Progress before = m_progress;
        const cluster::Connection& connection = m_cluster->connection();
        // Submitting comes first, so that a job whose result was just read has had a pause to leave the queue.
        Result<> step = connection.isConnected() ? success() : Error(tr("It goes on when the cluster is connected."));
        if (step)
            step = co_await submitSome();
        if (step)
            step = co_await collect();
        const Result<> loaded = co_await reload();
        if (!step || !loaded)
            setHoldUp((step ? loaded : step).error().cause);
        else if (m_nextSubmission.hasExpired())
            setHoldUp({});
        turn.reset();

        pause =
            m_progress == before ? std::min<std::chrono::milliseconds>(pause * 11 / 10, longestPause) : shortestPause;
        if (m_progress.isRunning())
            co_await guard(this, m_nudge.wait(QDeadlineTimer(pause)));
    }
    m_isDriving = false;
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
        progress.queued += int(check.state == State::Queued);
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
        if (const Result<> loaded = co_await guard(this, FaultWatch::of(*m_cluster).load()); !loaded)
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
            co_await guard(this, m_ledger.takeUnshown(series));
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
    while (m_nextSubmission.hasExpired()) {
        const Result<std::optional<NodeCheck>> next = co_await guard(this, m_ledger.claimNext(series));
        if (!next)
            co_return next.error();
        if (!*next)
            break;
        const Result<bool> goesOn = co_await submit(**next);
        if (!goesOn)
            co_return goesOn.error();
        if (!*goesOn)
            break;
    }
    co_return co_await reload();
}

Task<Result<bool>> CheckRunner::submit(NodeCheck check)
{
    if (const Result<> usable = m_cluster->checkProfile(); !usable) {
        setHoldUp(usable.error().cause);
        m_nextSubmission.setRemainingTime(pauseAfterRefusal);
        const Result<bool> saved = co_await guard(this, m_ledger.putBack(check.id));
        co_return saved ? Result<bool>(false) : saved;
    }
    cluster::Connection& connection = m_cluster->connection();
    ssh::Command command =
        connection.stateScript("health/checks.sh", QByteArrayList{"send", check.tag()} + check.job.options);
    command.input = check.job.script;
    const Result<Output> output = co_await guard(this, connection.run(command));
    // Where the outcome is unknown it stays as "sending", until its job or its result turns up.
    if (!output)
        co_return output.error();
    const Result<slurm::GroupId> job = slurm::readSubmission(*output);
    if (job) {
        m_refusals = 0;
        const Result<bool> isWanted = co_await guard(this, m_ledger.markQueued(check.id, job->number));
        const QStringList ids{QString::number(job->number)};
        if (isWanted && !*isWanted)
            co_await guard(this, m_cluster->jobs().act(slurm::Action::Cancel, ids));
        co_return isWanted;
    }
    if (job.error().kind == Error::Kind::TimedOut)
        co_return job.error();

    const QString said = output->complaint();
    if (isPassingRefusal(said)) {
        m_nextSubmission.setRemainingTime(pauseAfterRefusal);
        setHoldUp(said.contains("Submit") ? tr("You have as many jobs in the queue as your limits allow.")
                                          : tr("Slurm takes no jobs at the moment."));
        const Result<bool> saved = co_await guard(this, m_ledger.putBack(check.id));
        co_return saved ? Result<bool>(false) : saved;
    }
    check.problem = tr("Slurm refused the job.") + u'\n' + said;
    const QByteArray noRecords;
    Result<> saved = co_await guard(this, m_ledger.finish(check, noRecords));
    if (saved && ++m_refusals >= mostRefusals) {
        const QString reason =
            tr("The checks stopped, as Slurm refused %1 jobs in a row.").arg(mostRefusals) + u'\n' + said;
        saved = co_await guard(this, m_ledger.cancel(check.series, State::Planned, reason));
    }
    co_return saved ? Result<bool>(true) : saved.error();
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
    if (!queue->updatedAt.isValid() || queue->updatedAt.toSecsSinceEpoch() <= check.changedAt)
        return {};
    const std::optional<qint64> id = jobOf(check);
    const cluster::JobGroup* group = id ? queue->group(*id) : nullptr;
    if (group && group->isActive()) {
        m_missingSince.remove(check.id);
        return {};
    }
    if (group && group->lead().state == u"DEADLINE")
        return tr("The node was not free before the job's deadline.");
    if (group && (group->phase() == slurm::Phase::Failed || group->phase() == slurm::Phase::Cancelled))
        return tr("Job %1 ended as %2 before it gave a verdict.").arg(QString::number(*id), group->lead().state);

    if (!m_missingSince.contains(check.id))
        m_missingSince.insert(check.id, queue->updatedAt);
    if (m_missingSince[check.id].secsTo(queue->updatedAt) < secondsForFilesToShow)
        return {};
    return id ? tr("Job %1 left the queue without a result. It may have missed its deadline, or the node cannot write "
                   "%2.")
                    .arg(QString::number(*id), displayText(m_cluster->connection().facts().stateFolder))
              : tr("The connection dropped while the job was submitted, and no job turned up.");
}

std::optional<qint64> CheckRunner::jobOf(const NodeCheck& check) const
{
    if (check.jobId)
        return check.jobId;
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    const auto found = std::ranges::find_if(queue->mine, [log = check.tag() + ".out"](const cluster::JobGroup& group) {
        return group.first().stdOut.endsWith(log);
    });
    return found == queue->mine.end() ? std::nullopt : std::optional(found->id.number);
}

QList<NodeCheck> CheckRunner::inFlight() const
{
    QList<NodeCheck> checks;
    std::ranges::copy_if(m_checks, std::back_inserter(checks), [](const NodeCheck& check) {
        return check.state == State::Sending || check.state == State::Queued;
    });
    return checks;
}

void CheckRunner::setHoldUp(const QString& text)
{
    if (std::exchange(m_progress.holdUp, text) != text)
        emit changed();
}

} // namespace outrigger::health
