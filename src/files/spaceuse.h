#pragma once

#include "cluster/cluster.h"

#include <QRectF>

namespace outrigger::files {

/// A file or folder and what it uses, with its largest entries.
struct SpaceUse
{
    QByteArray name;
    qint64 amount = 0;
    std::vector<SpaceUse> parts; ///< Largest first. They need not add up to the whole.
};

struct SpaceReport
{
    QByteArray folder;
    SpaceUse bytes;
    SpaceUse files;
    QString unreadable; ///< The paths that du could not read, and so did not count.
};

/// Walks the whole folder, within its file system and following no link.
Task<Result<SpaceReport>> measureSpace(cluster::ClusterPtr cluster, QByteArray folder, std::stop_token stop = {});

/// Cuts `area` into one near-square tile for each part, and leaves room for the rest of the whole.
QList<QRectF> tilesFor(const SpaceUse& whole, QRectF area);

} // namespace outrigger::files
