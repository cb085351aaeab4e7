#include "files/localfiles.h"

#include "core/nativefile.h"
#include "core/size.h"

#include <filesystem>
#include <fstream>
#include <map>

namespace outrigger::files {
namespace {

// QFile is not used, since a name from a cluster need not be valid text.
namespace fs = std::filesystem;

Error lastLocalError()
{
    return native::errorOf({errno, std::generic_category()});
}

Result<> outcomeOf(std::error_code code)
{
    return code ? native::errorOf(code) : success();
}

Result<FileEntry> describe(const QByteArray& path, FileSystem::Links links)
{
    const Result<native::Status> status = native::statusOf(path, links);
    if (!status)
        return status.error();
    FileEntry entry{baseName(path), status->kind};
    entry.mode = status->mode;
    if (entry.kind == FileEntry::Kind::File) {
        entry.size = status->size;
        entry.modified = std::chrono::floor<std::chrono::seconds>(status->modified).count();
    }
    return entry;
}

class LocalFiles : public FileSystem
{
public:
    Task<Result<FileEntry>> inspect(QByteArray path, Links links) override { co_return describe(path, links); }

    Task<Result<QList<FileEntry>>> list(QByteArray folder) override
    {
        const Result<QByteArrayList> names = native::namesIn(folder);
        if (!names)
            co_return names.error();
        QList<FileEntry> entries;
        for (const QByteArray& name : *names) {
            const Result<FileEntry> entry = describe(joinPath(folder, name), Links::Keep);
            if (entry)
                entries.append(*entry);
            else if (entry.error().kind != Error::Kind::NotFound)
                co_return entry.error();
        }
        co_return entries;
    }

    Task<Result<>> makeFolder(QByteArray path, uint mode) override
    {
        std::error_code code;
        if (fs::create_directory(native::pathOf(path), code)) {
            // Some file systems have no modes.
            std::error_code ignored;
            fs::permissions(native::pathOf(path), fs::perms(~mode & 077), fs::perm_options::remove, ignored);
        }
        co_return outcomeOf(code);
    }

    Task<Result<>> rename(QByteArray from, QByteArray to) override { co_return native::renameIfFree(from, to); }

    Task<Result<>> removeFile(QByteArray path) override
    {
        std::error_code code;
        fs::remove(native::pathOf(path), code);
        co_return outcomeOf(code);
    }

    Task<Result<>> setAttributes(QByteArray path, FileEntry attributes) override
    {
        std::error_code code;
        if (attributes.mode)
            fs::permissions(native::pathOf(path), fs::perms(*attributes.mode), code);
        if (attributes.modified) {
            const std::chrono::sys_seconds modified{std::chrono::seconds(*attributes.modified)};
            fs::last_write_time(native::pathOf(path), std::chrono::file_clock::from_sys(modified), code);
        }
        co_return outcomeOf(code);
    }

    Task<Result<Handle>> open(QByteArray path, Access access) override
    {
        const fs::path where = native::pathOf(path);
        const bool isNew = access == Access::Write && !describe(path, Links::Keep);
        std::ios::openmode mode = std::ios::binary | (isNew ? std::ios::out : std::ios::in);
        if (access == Access::Write)
            mode |= std::ios::out;
        std::fstream file(where, mode);
        if (!file)
            co_return lastLocalError();
        if (std::error_code ignored; isNew)
            fs::permissions(where, fs::perms::owner_read | fs::perms::owner_write, ignored);
        const Handle handle = QByteArray::number(++m_lastHandle);
        m_files.emplace(handle, std::move(file));
        co_return handle;
    }

    Task<Result<QByteArray>> read(Handle handle, qint64 offset, qint64 size) override
    {
        std::fstream& file = m_files.at(handle);
        QByteArray data(size, Qt::Uninitialized);
        file.clear();
        file.seekg(offset).read(data.data(), size);
        if (file.bad())
            co_return lastLocalError();
        data.truncate(file.gcount());
        co_return data;
    }

    Task<Result<>> write(Handle handle, qint64 offset, QByteArray data) override
    {
        const bool isWritten = m_files.at(handle).seekp(offset).write(data.constData(), data.size()).flush().good();
        co_return isWritten ? success() : lastLocalError();
    }

    Task<Result<>> close(Handle handle) override
    {
        const bool isClosed = m_files.extract(handle).mapped().rdbuf()->close();
        co_return isClosed ? success() : lastLocalError();
    }

    qint64 largestPiece() const override { return MiB; }

private:
    std::map<Handle, std::fstream> m_files;
    qint64 m_lastHandle = 0;
};

} // namespace

std::shared_ptr<FileSystem> localFiles()
{
    return std::make_shared<LocalFiles>();
}

} // namespace outrigger::files
