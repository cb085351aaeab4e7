#pragma once

#include "core/nativefile.h"
#include "files/filetools.h"

namespace outrigger::files {

/// What many paths and folders held at one moment, on a cluster or on this computer.
struct Survey
{
    /// A link is described by what it leads to.
    struct Entry
    {
        QByteArray name;
        FileEntry::Kind kind = FileEntry::Kind::Other;
        bool isLink = false;
        FileState state;
        std::shared_ptr<const Error> problem; ///< Why the path, or what the link leads to, could not be examined.
    };

    double now = 0; ///< The time by the clock of the machine that holds the files.
    uint umask = 0;
    QList<Entry> paths;                  ///< In the order in which they were asked for.
    QList<Result<QList<Entry>>> folders; ///< The same. The names in them are not checked.
};

/// Examines `paths` and lists `folders`, with one round trip.
using Surveyor = std::function<Task<Result<Survey>>(QByteArrayList paths, QByteArrayList folders)>;
Surveyor surveyorOf(Side side);

FileState stateOf(const native::Status& status, double now);
/// Reads the words that `findFormat` gives for a file. `user` is the user's numeric id.
FileState stateOfWords(QByteArrayView words, QByteArrayView user, double now);
inline constexpr char findFormat[] = "%y %i %s %T@ %C@ %D %m %U %n";

double secondsNow();

} // namespace outrigger::files
