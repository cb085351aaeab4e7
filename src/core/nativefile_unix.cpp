#include "core/nativefile.h"

#include "core/nativefile_unix.h"
#include "core/tr.h"

#include <QFile>
#include <QScopeGuard>

#include <QDir>
#include <cerrno>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace outrigger::native {
namespace {

Error lastSystemError()
{
    return errorOf({errno, std::generic_category()});
}

Result<int> openOrdinaryFile(const QByteArray& path, qint64* size)
{
    // Without O_NONBLOCK, opening a pipe would wait for its writer.
    const int descriptor = open(path.constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return lastSystemError();
    if (struct stat status = {}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        *size = status.st_size;
        return descriptor;
    }
    close(descriptor);
    return Error(Error::Kind::Refused, Tr::tr("It is not a regular file."));
}

} // namespace

bool hasAttributesOf(const QFileDevice& draft, const QString& path)
{
    QFile file(path);
    struct stat ours = {};
    struct stat theirs = {};
    return file.open(QIODevice::ReadOnly) && fstat(draft.handle(), &ours) == 0 && fstat(file.handle(), &theirs) == 0
           && ours.st_mode == theirs.st_mode && ours.st_uid == theirs.st_uid && ours.st_gid == theirs.st_gid
           && extendedAttributesOf(draft.handle()) == extendedAttributesOf(file.handle());
}

bool makePrivateFolder(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    return mkdir(QFile::encodeName(path).constData(), S_IRWXU) == 0 || QFileInfo(path).isDir();
}

bool syncToDisk(const QFileDevice& file)
{
    // Some file systems do not support fsync.
    return fsync(file.handle()) == 0 || errno == EINVAL;
}

Result<Status> statusOf(const QByteArray& path, FileSystem::Links links)
{
    using enum FileEntry::Kind;
    static const uid_t user = geteuid();
    struct stat found = {};
    if ((links == FileSystem::Links::Follow ? stat(path.constData(), &found) : lstat(path.constData(), &found)) != 0)
        return lastSystemError();
    const auto sinceEpoch = [](timespec time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    return Status{S_ISREG(found.st_mode)   ? File
                  : S_ISDIR(found.st_mode) ? Folder
                  : S_ISLNK(found.st_mode) ? Link
                                           : Other,
                  found.st_size,
                  sinceEpoch(timesOf(found).first),
                  sinceEpoch(timesOf(found).second),
                  uint(found.st_mode & 0777),
                  quint64(found.st_dev),
                  found.st_ino,
                  int(found.st_nlink),
                  found.st_uid == user};
}

Result<QByteArrayList> namesIn(const QByteArray& folder)
{
    DIR* listing = opendir(folder.constData());
    if (!listing)
        return lastSystemError();
    const auto closing = qScopeGuard([listing] { closedir(listing); });
    QByteArrayList names;
    for (const dirent* entry = nullptr; errno = 0, (entry = readdir(listing));) {
        if (QByteArray name(entry->d_name); name != "." && name != "..")
            names.append(std::move(name));
    }
    if (errno != 0)
        return lastSystemError();
    return names;
}

Result<QByteArray> linkTargetOf(const QByteArray& path)
{
    std::array<char, PATH_MAX> target{};
    const ssize_t size = readlink(path.constData(), target.data(), target.size());
    if (size < 0)
        return lastSystemError();
    return QByteArray(target.data(), size);
}

Result<QByteArray> realPathOf(const QByteArray& path)
{
    std::array<char, PATH_MAX> real{};
    if (!realpath(path.constData(), real.data()))
        return lastSystemError();
    return QByteArray(real.data());
}

Result<std::unique_ptr<QFileDevice>> openToRead(const QByteArray& path)
{
    qint64 size = 0;
    const Result<int> descriptor = openOrdinaryFile(path, &size);
    if (!descriptor)
        return descriptor.error();
    auto file = std::make_unique<QFile>();
    file->open(*descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFileDevice::AutoCloseHandle);
    return std::unique_ptr<QFileDevice>(std::move(file));
}

Result<QByteArray> readStart(const QByteArray& path, qint64 mostBytes)
{
    qint64 size = 0;
    const Result<int> descriptor = openOrdinaryFile(path, &size);
    if (!descriptor)
        return descriptor.error();
    const auto closing = qScopeGuard([&] { close(*descriptor); });
    QByteArray content(std::min(size, mostBytes), Qt::Uninitialized);
    for (qsizetype done = 0; done < content.size();) {
        const ssize_t count = read(*descriptor, content.data() + done, size_t(content.size() - done));
        if (count < 0)
            return lastSystemError();
        if (count == 0)
            content.truncate(done);
        done += count;
    }
    return content;
}

Result<> createFile(const QByteArray& path, QByteArrayView content, uint mode, qint64 modified)
{
    const int descriptor = open(path.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0)
        return lastSystemError();
    Result<> outcome;
    while (outcome && !content.isEmpty()) {
        if (const ssize_t count = write(descriptor, content.data(), size_t(content.size())); count < 0)
            outcome = lastSystemError();
        else
            content = content.sliced(count);
    }
    // Not every file system keeps dates, and the content is what matters.
    const std::array<timespec, 2> times{timespec{0, UTIME_OMIT}, timespec{modified, 0}};
    futimens(descriptor, times.data());
    return close(descriptor) != 0 && outcome ? lastSystemError() : outcome;
}

Result<> createFolder(const QByteArray& path, uint mode)
{
    return mkdir(path.constData(), mode) == 0 ? success() : lastSystemError();
}

Result<> renameIfFree(const QByteArray& from, const QByteArray& to)
{
    // Network file systems cannot check and rename in one step.
    if (const int failure = renameExclusively(from.constData(), to.constData()); failure != EINVAL)
        return failure == 0 ? success() : errorOf({failure, std::generic_category()});
    if (statusOf(to, FileSystem::Links::Keep))
        return errorOf(std::make_error_code(std::errc::file_exists));
    return rename(from.constData(), to.constData()) == 0 ? success() : lastSystemError();
}

} // namespace outrigger::native
