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
    /// The certificate in PEM. Empty for a Jupyter that was started by hand, or by the first release.
    QByteArray certificate;
};

/// Reads what resources/remote/notebooks/locate.sh printed. An error without a cause means "not yet". `Cancelled` means
/// that Jupyter has ended, and `Refused` that it is less secure than the job configured it to be.
Result<Server> readRuntime(const QByteArray& output, const slurm::Job& job);

/// Finds the last Jupyter that announced itself in these lines of a log, unless it has since ended.
Result<Server> readAnnouncement(const QByteArray& lines, const slurm::Job& job);

/// Returns the runtime folder of a notebook job that Outrigger started. Empty for any other job.
QByteArray runtimeFolderOf(const slurm::Job& job);

/// Finds a job's Jupyter from the runtime file if Outrigger started it, and otherwise from the job's log.
Task<Result<Server>> findServer(cluster::ClusterPtr cluster, slurm::Job job);

/// Masks Jupyter's tokens, so that a log can be shown.
QString withoutTokens(QString text);

} // namespace outrigger::notebooks
