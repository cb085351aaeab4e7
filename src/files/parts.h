#pragma once

#include "files/filetools.h"

#include <QLockFile>
#include <QSet>

namespace outrigger::files {

/// The partial files of one transfer. Each has a random name and a row in the store. The row proves that the file is
/// ours, keeps two running copies from sharing it, and lets it be found again. If the store cannot be written, as on a
/// full disk, copying still works but cannot be continued later. Keep this object alive until its tasks end.
class Parts
{
public:
    struct PartRequest
    {
        QByteArray target;
        QByteArray source; ///< Identifies one version of the source file. If empty, the part is never resumed.
    };

    /// The rows go in the store of `cluster`, and the files are on `side`.
    Parts(cluster::ClusterPtr cluster, Side side);

    /// Returns a part's path for each wish: an idle part of the same source, or a new one. Idle parts that came from
    /// another source are removed.
    Task<Result<QByteArrayList>> claim(QList<PartRequest> wishes);
    /// Until this is called, no other copy takes or removes the claimed parts.
    void release() { m_lock.unlock(); }
    /// Drops the rows of parts that have been renamed to their targets.
    Task<> forget(QByteArrayList paths);
    Task<Result<>> remove(QByteArrayList paths);
    Task<Result<>> removeOwn();
    /// Removes idle parts that are a week old, or whose targets are among `finished`.
    Task<Result<>> removeAbandoned(QSet<QByteArray> finished);
    /// Removes those of `paths` that the user owns, that have no row and that were untouched for a week.
    Task<Result<>> removeStrays(QByteArrayList paths);

private:
    cluster::ClusterPtr m_cluster;
    Side m_side;
    qint64 m_sideId;
    QString m_owner;
    QLockFile m_lock;
    QSet<QByteArray> m_unrecorded;
};

/// Removes the parts that nothing has continued for a week, on the cluster and on this computer.
Task<> removeAbandonedParts(cluster::ClusterPtr cluster);

} // namespace outrigger::files
