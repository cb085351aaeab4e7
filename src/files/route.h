#pragma once

#include "files/copyplan.h"
#include "files/filetools.h"

namespace outrigger::files {

enum class Direction { Download, Upload };

/// Between this computer and a cluster, one way.
struct Route
{
    using Step = std::function<Task<Result<>>(Ends)>;

    Side source() const { return {direction == Direction::Download ? cluster : nullptr, stop}; }
    Side target() const { return {direction == Direction::Upload ? cluster : nullptr, stop}; }
    /// Runs it on the session's thread. A server may allow one channel only, so no command can run inside it.
    Task<Result<>> onBothEnds(Step step) const;

    cluster::ClusterPtr cluster;
    Direction direction = Direction::Download;
    std::stop_token stop;
};

/// One file that is to be copied.
struct FileCopy
{
    enum class Newer { Source, Target, Neither };

    /// Only where there is a `present`.
    Newer newer() const;
    /// `to`, and where it leads if it is a link.
    QString shownTarget() const;

    QByteArray from;
    QByteArray to;
    QByteArray realTo;   ///< Without the links that are followed.
    bool isLink = false; ///< `to` is a link, which is followed.
    Replacement::Reach reach = Replacement::Reach::AllNames;
    /// If `to` is to stay a link, the real path of the copy that it is to lead to.
    QByteArray leadsTo;
    bool isPurged = false; ///< Old files are deleted there, so it gets the date of the upload.
    FileState source;
    std::optional<FileState> present; ///< The other file that has the name.
};

/// "Newer on setonix", "Newer on this computer" or "Same date".
QString describeNewer(const FileCopy& clash, Direction direction, const QString& clusterName);

} // namespace outrigger::files
