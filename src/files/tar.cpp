#include "files/tar.h"

#include <archive.h>
#include <archive_entry.h>

namespace outrigger::files {
namespace {

using TarEntry = std::unique_ptr<archive_entry, decltype(&archive_entry_free)>;

TarEntry tarEntry(const QByteArray& path, uint mode, qint64 modified)
{
    TarEntry entry(archive_entry_new(), &archive_entry_free);
    archive_entry_copy_pathname(entry.get(), path.constData());
    archive_entry_set_mode(entry.get(), mode);
    archive_entry_set_mtime(entry.get(), modified, 0);
    archive_entry_set_size(entry.get(), 0);
    return entry;
}

la_ssize_t appendToBytes(archive*, void* bytes, const void* data, size_t size)
{
    static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(data), qsizetype(size));
    return la_ssize_t(size);
}

} // namespace

TarWriter::TarWriter()
    : m_archive(archive_write_new())
{
    // This format takes names as bytes, and of any length.
    archive_write_set_format_gnutar(m_archive);
    archive_write_set_bytes_per_block(m_archive, 0);
    archive_write_open(m_archive, &m_bytes, nullptr, &appendToBytes, nullptr);
}

TarWriter::~TarWriter()
{
    archive_write_free(m_archive);
}

void TarWriter::addFolder(const QByteArray& path, uint mode, qint64 modified)
{
    archive_write_header(m_archive, tarEntry(path, AE_IFDIR | mode, modified).get());
}

void TarWriter::addLink(const QByteArray& path, const QByteArray& target, qint64 modified)
{
    const TarEntry entry = tarEntry(path, AE_IFLNK | 0777, modified);
    archive_entry_copy_symlink(entry.get(), target.constData());
    archive_write_header(m_archive, entry.get());
}

void TarWriter::addHardLink(const QByteArray& path, const QByteArray& existing)
{
    const TarEntry entry = tarEntry(path, AE_IFREG | 0444, 0);
    archive_entry_copy_hardlink(entry.get(), existing.constData());
    archive_write_header(m_archive, entry.get());
}

void TarWriter::addFile(const QByteArray& path, qint64 size, uint mode, qint64 modified)
{
    const TarEntry entry = tarEntry(path, AE_IFREG | mode, modified);
    archive_entry_set_size(entry.get(), size);
    archive_write_header(m_archive, entry.get());
}

void TarWriter::addContent(QByteArrayView bytes)
{
    archive_write_data(m_archive, bytes.data(), size_t(bytes.size()));
}

void TarWriter::finish()
{
    archive_write_close(m_archive);
}

QHash<QByteArray, QByteArray> filesInTar(QByteArrayView bytes)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), &archive_read_free);
    archive_read_support_format_tar(reader.get());
    QHash<QByteArray, QByteArray> files;
    if (archive_read_open_memory(reader.get(), bytes.data(), size_t(bytes.size())) != ARCHIVE_OK)
        return files;
    qint64 unread = bytes.size();
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) >= ARCHIVE_WARN && entry;) {
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            continue;
        const qint64 size = archive_entry_size(entry);
        if (size < 0 || size > unread)
            break;
        unread -= size;
        QByteArray content(size, Qt::Uninitialized);
        if (archive_read_data(reader.get(), content.data(), size_t(size)) != size)
            break;
        files.insert(archive_entry_pathname(entry), content);
        entry = nullptr;
    }
    return files;
}

} // namespace outrigger::files
