#pragma once

#include "files/tar.h"
#include "projects/manifest.h"

#include <QCryptographicHash>
#include <QFileDevice>

namespace outrigger::projects {

/// A file in an earlier snapshot.
struct SentFile
{
    QByteArray snapshot;
    QByteArray path;
    qint64 modified = 0;
};

/// What turns one snapshot into another.
struct SnapshotChanges
{
    /// Files in `parent` from before `oldestKept` are sent again.
    static SnapshotChanges between(const Manifest& parent, Manifest wanted, qint64 now, qint64 oldestKept);
    static QByteArray contentKeyOf(const SnapshotEntry& file);

    /// Small files are sent again, since that is cheap and the number of hard links to one file is limited.
    QByteArrayList reusableContents() const;
    void reuse(const QHash<QByteArray, SentFile>& earlier);

    Manifest result; ///< With the stamps that its files will have.
    QByteArrayList removed;
    QByteArrayList added;
    QHash<QByteArray, QByteArray> linked; ///< Those of `added` that exist in another snapshot, with their paths there.
    bool mayLeaveEmptyFolders = false;
    bool renews = false;
    qint64 now = 0;
};

/// Makes the tar archive of the added entries, a piece at a time, so that its size does not decide the memory needed.
class SnapshotPacker
{
public:
    /// The entries' paths in the archive start with `draft`.
    SnapshotPacker(QByteArray folder, const SnapshotChanges& changes, QByteArray draft);

    /// It blocks. It fails with `NotFound` if a file's content is not the expected one.
    Result<QByteArray> nextPiece();
    bool isFinished() const { return m_isFinished; }

private:
    Result<> beginEntry(const QByteArray& path);
    Result<> continueLargeFile();

    QByteArray m_folder;
    const SnapshotChanges& m_changes;
    QByteArray m_draft;
    files::TarWriter m_tar;
    qsizetype m_next = 0;
    std::unique_ptr<QFileDevice> m_largeFile;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    bool m_isFinished = false;
};

} // namespace outrigger::projects
