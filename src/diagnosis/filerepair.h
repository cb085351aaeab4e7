#pragma once

#include "cluster/clusterlist.h"
#include "diagnosis/proposal.h"

namespace outrigger::diagnosis {

/// A proposal's change to the script, for the file that the script came from. Without it, the next submission of that
/// file would fail again.
struct FileRepair
{
    /// "/home/me/job.sh on Setonix".
    QString place() const;

    cluster::ClusterPtr host; ///< Null for this computer.
    QByteArray path;
    QByteArray before;
    QByteArray after;
};

/// Nothing if the proposal leaves the script alone, no file is known, or the file already has the fix.
/// An error if the file cannot be read, or no longer holds the job's script.
Task<Result<std::optional<FileRepair>>> planFileRepair(const cluster::ClusterList* clusters, Proposal proposal);

/// `Refused` if the file has changed since it was planned; then nothing is written.
Task<Result<>> saveFileRepair(FileRepair repair);

} // namespace outrigger::diagnosis
