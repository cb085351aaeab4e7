#pragma once

#include "cluster/cluster.h"

namespace outrigger::notebooks {

/// A running Jupyter. It is only ever kept in memory.
struct Server
{
    bool operator==(const Server&) const = default;

    QString node;
    QString address; ///< Empty until Slurm has been asked.
    quint16 port = 0;
    bool isOnLoopback = false;
    QString basePath = QStringLiteral("/");
    QByteArray token;       ///< Empty if it has none, or did not print it.
    QString foreignProgram; ///< Jupyter's path, if that lies outside the chosen Python environment.
    QByteArray certificate; ///< In PEM. Empty for one that was started by hand, or by the first release.
};

/// Reads what resources/remote/notebooks/locate.sh printed. An error without a cause means "not yet"; `Cancelled`,
/// that Jupyter has ended; `Refused`, that it is not as safe as the job told it to be.
Result<Server> readRuntime(const QByteArray& output, const slurm::Job& job);

/// The last Jupyter that announced itself in these lines of a log, unless it has since ended.
Result<Server> readAnnouncement(const QByteArray& lines, const slurm::Job& job);

/// The folder of one of our jobs. Empty for any other job.
QByteArray runtimeFolderOf(const slurm::Job& job);

/// From the runtime file of one of our jobs, or from the log of any other.
Task<Result<Server>> findServer(cluster::ClusterPtr cluster, slurm::Job job);

/// For showing a log that may hold tokens.
QString withoutTokens(QString text);

} // namespace outrigger::notebooks
