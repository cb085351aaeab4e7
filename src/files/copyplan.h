#pragma once

#include "core/system.h"
#include "files/pathfilter.h"
#include "files/survey.h"

#include <QByteArrayList>

#include <stop_token>

namespace outrigger::files {

/// The two ends of a copy. Either may be the cluster.
struct Ends
{
    std::shared_ptr<FileSystem> source;
    std::shared_ptr<FileSystem> target;
    std::stop_token stop;
};

/// What copying some files and folders would do. Making it changes nothing.
struct CopyPlan
{
    struct Item
    {
        QByteArray from;
        QByteArray to;
        FileState source;
        std::optional<FileState> present; ///< What already exists at `to`, or behind the link there.
        /// The target of the copied folder that holds this item. Empty if the user named the item.
        QByteArray root;
        bool isLink = false; ///< `to` is a link.
        bool isSourceLink = false;
        bool isBehindLink = false; ///< A folder between `root` and `to` is a link.
    };
    static constexpr qsizetype mostItems = 1'000'000;

    QList<Item> folders; ///< The folders to make, parents first.
    QList<Item> files;
    QStringList leftOut;       ///< The items that will not be copied, each with its reason.
    qsizetype neverCopied = 0; ///< How many of `leftOut` would be left out of a repeated copy too.
    /// The path of an empty file that marks a folder's copy as unfinished, when it is copied to a new name.
    QByteArray marker;
    QByteArrayList partsSeen; ///< Files at the target that are named like partial files.
    uint umask = 0;           ///< That of the target's side.
    double targetTime = 0;    ///< When the plan was made, by that side's clock.
};

struct CopyRequest
{
    QByteArrayList sources;
    QByteArray target;
    PathFilter filter; ///< It sees paths from each source folder, and the name of each source file.
    /// If false, as for a server, source folders may not be copied through links at the target.
    bool isSourceTrusted = false;
    std::stop_token stop;
    native::System targetSystem = native::System::Linux;
};

/// As with cp, `target` is the folder to copy into if it exists or ends in "/", and otherwise the one copy's name.
/// An unfinished copy of the same folder is continued instead.
/// Inside a source folder, a link to a file counts as that file, and a link to a folder is left out.
Task<Result<CopyPlan>> planCopy(Surveyor source, Surveyor target, CopyRequest request);

/// A new name beside `target`, under which a file is written until it is whole.
QByteArray newPartPath(const QByteArray& target);

/// Returns true if the error affects only one file, so that the others may still be copied.
bool concernsOneFile(const Error& error);
/// Returns the error with the path in front of its cause.
Error about(const QByteArray& path, Error error);
Error stoppedByUser();

} // namespace outrigger::files
