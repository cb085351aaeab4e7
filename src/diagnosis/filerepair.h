#pragma once

#include "cluster/clusterlist.h"
#include "diagnosis/proposal.h"

namespace outrigger::diagnosis {

/// Applies a proposal's change to the file that the script came from, so that the next submission of that file does not
/// fail again.
struct FileRepair
{
    /// Returns text such as "/home/me/job.sh on Setonix".
    QString place() const;

    cluster::ClusterPtr host; ///< Null for this computer.
    QByteArray path;
    QByteArray before;
    QByteArray after;
};

/// Returns nothing if the proposal leaves the script alone, no file is known, or the file already has the fix. Fails if
/// the file cannot be read, or no longer holds the job's script.
Task<Result<std::optional<FileRepair>>> planFileRepair(const cluster::ClusterList* clusters, Proposal proposal);

/// `Refused` if the file has changed since it was planned; then nothing is written.
Task<Result<>> saveFileRepair(FileRepair repair);

} // namespace outrigger::diagnosis
