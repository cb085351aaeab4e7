#pragma once

#include "core/result.h"

#include <QByteArray>
#include <QHash>

#include <memory>

struct archive;

namespace outrigger::files {

/// Makes a tar archive in memory, which can be taken away in pieces. Dates are seconds since 1970.
class TarWriter
{
public:
    TarWriter();
    ~TarWriter();
    Q_DISABLE_COPY_MOVE(TarWriter)

    void addFolder(const QByteArray& path, uint mode, qint64 modified);
    void addLink(const QByteArray& path, const QByteArray& target, qint64 modified);
    /// `existing` is a path from where the archive is unpacked.
    void addHardLink(const QByteArray& path, const QByteArray& existing);
    /// Call `addContent` next, until `size` bytes have been given.
    void addFile(const QByteArray& path, qint64 size, uint mode, qint64 modified);
    void addContent(QByteArrayView bytes);
    void finish();

    qint64 size() const { return m_bytes.size(); }
    QByteArray take() { return std::exchange(m_bytes, {}); }

private:
    QByteArray m_bytes;
    archive* m_archive;
};

/// The ordinary files in a tar archive, by their paths. Those that come after any damage are missing.
QHash<QByteArray, QByteArray> filesInTar(QByteArrayView bytes);

} // namespace outrigger::files
