#pragma once

#include "files/copyplan.h"
#include "files/filetools.h"

namespace outrigger::files {

enum class Direction { Download, Upload };

/// The cluster and the direction of a copy.
struct Route
{
    using Step = std::function<Task<Result<>>(Ends)>;

    Side source() const { return {direction == Direction::Download ? cluster : nullptr, stop}; }
    Side target() const { return {direction == Direction::Upload ? cluster : nullptr, stop}; }
    /// Runs `step` on the session's thread. A server may allow one channel only, so the step cannot run commands.
    Task<Result<>> onBothEnds(Step step) const;

    cluster::ClusterPtr cluster;
    Direction direction = Direction::Download;
    std::stop_token stop;
};

/// One file that is to be copied.
struct FileCopy
{
    enum class Newer { Source, Target, Neither };

    /// Tells which file is newer. It is meaningful only if `present` is set.
    Newer newer() const;
    /// Returns `to` for display, with its destination if it is a link.
    QString shownTarget() const;
    /// The date that the copy gets. `now` is by the target's clock.
    qint64 dateOfCopy(double now) const;
    /// Returns true if nothing can have written to `copy` since it was given this date.
    bool isAsWritten(const FileState& copy, qint64 date, double now) const;

    QByteArray from;
    QByteArray to;
    QByteArray realTo;   ///< `to`, with the links that the copy follows resolved.
    bool isLink = false; ///< `to` is a link, which is followed.
    Replacement::Reach reach = Replacement::Reach::AllNames;
    /// If `to` stays a link, this is the real path of the copied file that it will point to.
    QByteArray leadsTo;
    bool isPurged = false; ///< The target's file system purges old files, so the copy gets the date of the upload.
    bool isSourceLink = false;
    FileState source;
    std::optional<FileState> present; ///< The file that already exists at `to`.
};

/// Returns text such as "Newer on setonix", "Newer on this computer" or "Same date".
QString describeNewer(const FileCopy& clash, Direction direction, const QString& clusterName);

} // namespace outrigger::files
