#pragma once

#include <QByteArrayList>
#include <QMap>

namespace outrigger::projects {

/// One entry of a snapshot. A folder is listed only if it is empty.
struct SnapshotEntry
{
    enum class Kind : char { File = 'f', Link = 'l', Folder = 'd', Other = 'o' };

    bool hasSameContent(const SnapshotEntry& other) const;
    /// Gives a file the mode and the date that it gets when it is sent.
    void stampAsSent(qint64 date);
    qint64 modified() const;

    Kind kind = Kind::File;
    bool isExecutable = false;
    qint64 size = 0;
    QByteArray content; ///< A file's SHA-256 in hexadecimal, or where a link leads.
    QByteArray stamp;   ///< A file's mode, size and date on the cluster, as find prints them.
};

/// A snapshot's entries by their paths. The listings are those of resources/remote/projects/snapshot.sh.
using Manifest = QMap<QByteArray, SnapshotEntry>;

/// Names a snapshot after its content.
QByteArray snapshotIdOf(const Manifest& manifest);
/// A hash of all that can be told about a snapshot without reading its files.
QByteArray listingDigestOf(const Manifest& manifest);

QByteArray listingOf(const Manifest& manifest);
/// Files get no content unless the listing has a hash for every one.
Manifest parseListing(const QByteArray& listing);

/// The number of folders that hold the entries, the top one included.
qsizetype folderCountOf(const Manifest& manifest);

} // namespace outrigger::projects
