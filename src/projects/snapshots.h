#pragma once

#include "projects/remotecall.h"
#include "projects/run.h"

// Putting a run's code on a cluster, and reading it back.

namespace outrigger::projects {

/// All that a run's folder is made with, apart from the code.
struct RunSetup
{
    Run run;
    QByteArray startedScript; ///< The script as the job starts it.
    ClusterConfig config;
    QByteArrayList logFolders;
};

struct Sending
{
    QByteArray folder; ///< The run's.
    qint64 files = 0;  ///< What had to be sent.
    qint64 bytes = 0;
    bool isNewSnapshot = false;
};

/// Is told how many bytes have been sent, and how many there are in all.
using SendingProgress = std::function<void(qint64 done, qint64 all)>;

/// Sends what the cluster lacks of `files`, which lie in `folder`, and makes the run's folder and record. It fails with
/// `NotFound` if a file is no longer as it was read.
Task<Result<Sending>> sendSnapshot(cluster::ClusterPtr cluster, QByteArray folder, Manifest files, RunSetup setup,
                                   SendingProgress progress, std::stop_token stop);
/// Makes a run with the snapshot of an earlier one on that cluster. It fails with `NotFound` if that is not intact.
Task<Result<Sending>> reuseSnapshot(cluster::ClusterPtr cluster, Run earlier, RunSetup setup);

/// Fails with `NotFound` if the snapshot is not intact.
Task<Result<Manifest>> readManifest(cluster::ClusterPtr cluster, Run run);
/// `target` is an empty folder on this computer.
Task<Result<>> downloadSnapshotFiles(cluster::ClusterPtr cluster, Run run, QByteArrayList paths, QByteArray target);

/// The folder in which the site wants runs, unexpanded. Empty if its profile names none.
QByteArray usualRunsFolder(const cluster::Cluster& cluster);

} // namespace outrigger::projects
