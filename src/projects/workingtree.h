#pragma once

#include "core/size.h"
#include "projects/config.h"
#include "projects/manifest.h"
#include "store/store.h"

namespace outrigger::projects {

inline constexpr qsizetype mostProjectFiles = 100'000;
inline constexpr qint64 mostProjectBytes = 2 * GiB;
inline constexpr qint64 largestUnaskedFile = 50 * MiB;
/// Files up to this size are read whole, and looked into.
inline constexpr qint64 largestExaminedFile = MiB;
inline constexpr char resultsFolderName[] = "outrigger-results";

/// Something that git would list, and that is sent only if the user says so, or cannot be sent.
struct HeldBack
{
    enum class Reason { Secret, Large, Environment, OutsideLink, EmptySubmodule };

    bool canBeSent() const { return reason == Reason::Secret || reason == Reason::Large; }
    QString reasonInWords() const;

    QByteArray path;
    Reason reason = Reason::Secret;
    qint64 size = 0;
    bool isSent = false; ///< The user has said so.
};

/// The state of the code in git.
struct Revision
{
    QString commit; ///< Empty outside a repository, and before its first commit.
    QString branch;
    bool isRepository = false;
    int changeCount = 0; ///< How many of the files that are sent differ from the commit, or are gone.
    QByteArray diff;
};

/// A project's files at one moment, as a run would get them.
struct WorkingTree
{
    /// A sentence for each thing that stays behind.
    QStringList remarks() const;

    QByteArray folder;
    QByteArray configText;
    Config config;
    Manifest files;
    qint64 bytes = 0;
    QList<HeldBack> heldBack;
    Revision revision;
    QByteArrayList scripts; ///< The job scripts, with those nearest to the top first.
    QByteArrayList importPaths;
};

/// A file at the top of a project, or a folder there, whose name then ends in a slash.
struct TopEntry
{
    QByteArray name;
    qint64 files = 0;
    qint64 bytes = 0;
};
/// The largest come first.
QList<TopEntry> topEntriesOf(const Manifest& files);
/// Returns text such as "29 files, 120 KiB".
QString sizeInWords(qint64 files, qint64 bytes);

struct TreeRequest
{
    QByteArray folder;
    QStringList clusterNames;    ///< For the links in outrigger.toml, whose local namesakes are not sent.
    QByteArrayList alsoSent;     ///< Paths that are sent although they look secret or are large.
    QByteArrayList alsoMatching; ///< The same as patterns.
};

/// It reads only the files that have changed since the last time, and runs nothing of the project's.
Task<Result<WorkingTree>> readWorkingTree(std::shared_ptr<store::Store> store, TreeRequest request);

} // namespace outrigger::projects
