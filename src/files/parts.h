#pragma once

#include "files/filetools.h"

#include <QLockFile>
#include <QSet>

namespace outrigger::files {

/// The partial files of one transfer. Each has a random name and a row in the store. That proves it ours, keeps two
/// running copies from sharing it, and lets it be found again. If the store cannot be written, as on a full disk,
/// copying still works but cannot be continued later. Keep this object alive until its tasks end.
class Parts
{
public:
    struct Wish
    {
        QByteArray target;
        QByteArray source; ///< Stands for one version of it. If empty, the part is never continued.
    };

    /// `cluster` lends its store, and `side` holds the files.
    Parts(cluster::ClusterPtr cluster, Side side);

    /// A path for each: that of an idle part of the same source, or a new one. Idle parts of others are removed.
    Task<Result<QByteArrayList>> claim(QList<Wish> wishes);
    /// From a claim until this call, no other copy takes or removes them.
    void release() { m_lock.unlock(); }
    /// For those that have got their names.
    Task<> forget(QByteArrayList paths);
    Task<Result<>> remove(QByteArrayList paths);
    Task<Result<>> removeOwn();
    /// Removes idle parts that are a week old, or whose targets are among `finished`.
    Task<Result<>> removeAbandoned(QSet<QByteArray> finished);
    /// Of files that are named like parts, removes the user's own that have no row and lay untouched for a week.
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
