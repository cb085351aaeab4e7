#include "gui/clusters/clusterstatus.h"

#include "core/tr.h"
#include "gui/widgets/emptystate.h"
#include "gui/widgets/times.h"
#include "slurm/neverstarts.h"

namespace outrigger::gui {
namespace {

ClusterStatus queueStatus(const cluster::QueueSnapshot& queue)
{
    if (queue.staleBecause && queue.staleBecause->kind != Error::Kind::Disconnected)
        return {Tone::Warning, Tr::tr("Queue not readable")};
    if (!queue.updatedAt.isValid() || queue.staleBecause)
        return {Tone::Neutral, Tr::tr("Reading the queue…")};
    int running = 0;
    int waiting = 0;
    int unable = 0;
    for (const cluster::JobGroup& group : queue.mine) {
        running += group.count(slurm::Phase::Running);
        waiting += group.count(slurm::Phase::Waiting);
        unable += group.count(slurm::Phase::Waiting) > 0 ? slurm::countThatCannotStart(group.members) : 0;
    }
    if (unable > 0) {
        QStringList parts{Tr::tr("%1 cannot start").arg(unable)};
        if (running > 0)
            parts.append(Tr::tr("%1 running").arg(running));
        if (waiting > unable)
            parts.append(Tr::tr("%1 waiting").arg(waiting - unable));
        return {Tone::Warning, parts.join(Tr::tr(", "))};
    }
    if (running > 0 && waiting > 0)
        return {Tone::Good, Tr::tr("%1 running, %2 waiting").arg(running).arg(waiting)};
    if (running + waiting > 0)
        return {Tone::Good, (running > 0 ? Tr::tr("%1 running") : Tr::tr("%1 waiting")).arg(running + waiting)};
    return {Tone::Good, Tr::tr("No active jobs")};
}

} // namespace

ClusterStatus statusOf(cluster::Cluster& cluster)
{
    using State = cluster::Connection::State;
    switch (cluster.connection().state()) {
    case State::Connected:
        return queueStatus(*cluster.jobs().snapshot());
    case State::Connecting:
        return {Tone::Warning, Tr::tr("Connecting…")};
    case State::Retrying:
        return {Tone::Warning, Tr::tr("Reconnecting in %1").arg(formatDuration(cluster.connection().timeToRetry()))};
    case State::NeedsLogin:
        return {Tone::Warning, Tr::tr("Click to log in")};
    case State::Failed:
        return {Tone::Bad, Tr::tr("Login failed")};
    case State::Offline:
        break;
    }
    return {Tone::Neutral, Tr::tr("Logged out")};
}

bool presentConnection(EmptyState* message, Context& context, const cluster::ClusterPtr& cluster)
{
    if (!cluster) {
        message->present(Tr::tr("There is no cluster yet"), {}, Tr::tr("Add cluster"),
                         [&context] { emit context.addClusterRequested(); });
        return false;
    }
    cluster::Connection& connection = cluster->connection();
    if (connection.state() == cluster::Connection::State::Connecting)
        message->present(Tr::tr("Connecting to %1…").arg(cluster->name()));
    else if (!connection.isConnected())
        message->present(Tr::tr("%1 is not connected").arg(cluster->name()), connection.problem().text(),
                         Tr::tr("Log in"),
                         [cluster] { cluster->connection().logIn(cluster::Connection::Prompts::Allowed); });
    return connection.isConnected();
}

QString freshnessOf(const QList<cluster::ClusterPtr>& clusters)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::optional<qint64> oldestFresh;
    QStringList parts;
    for (const cluster::ClusterPtr& cluster : clusters) {
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        const qint64 age = queue->updatedAt.secsTo(now);
        if (queue->updatedAt.isValid() && !queue->staleBecause && cluster->connection().isConnected())
            oldestFresh = std::max(oldestFresh.value_or(0), age);
        else if (queue->updatedAt.isValid())
            parts.append(Tr::tr("%1: showing data from %2").arg(cluster->name(), formatAge(age)));
        else if (!queue->mine.isEmpty())
            parts.append(Tr::tr("%1: showing remembered jobs").arg(cluster->name()));
    }
    if (oldestFresh)
        parts.prepend(Tr::tr("Updated %1").arg(formatAge(*oldestFresh)));
    return parts.join(" · ");
}

} // namespace outrigger::gui
