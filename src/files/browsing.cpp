#include "files/browsing.h"

#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"
#include "files/filetools.h"

#include <QDir>

namespace outrigger::files {
namespace {

/// Resolving a link costs the file system a look-up. Links beyond this number are resolved when they are opened.
constexpr size_t mostLinksResolved = 500;

Task<Result<>> listInto(std::shared_ptr<Listing> listing, std::shared_ptr<FileSystem> files)
{
    const Result<QList<FileEntry>> entries = co_await files->list(listing->folder);
    if (!entries)
        co_return entries.error();
    std::vector<std::pair<qsizetype, Task<Result<FileEntry>>>> links;
    for (const FileEntry& entry : *entries) {
        if (!isPlainName(entry.name))
            continue;
        if (entry.kind == FileEntry::Kind::Link && links.size() < mostLinksResolved)
            links.emplace_back(listing->entries.size(),
                               files->inspect(joinPath(listing->folder, entry.name), FileSystem::Links::Follow));
        listing->entries.append({entry, entry.kind == FileEntry::Kind::Folder});
    }
    for (auto& link : links) {
        const Result<FileEntry> behind = co_await link.second;
        listing->entries[link.first].opensAsFolder = behind && behind->kind == FileEntry::Kind::Folder;
    }
    co_return success();
}

Task<Result<>> inspectInto(std::shared_ptr<FileEntry> entry, QByteArray path, std::shared_ptr<FileSystem> files)
{
    const Result<FileEntry> found = co_await files->inspect(path, FileSystem::Links::Follow);
    *entry = found.valueOr({});
    co_return found ? success() : found.error();
}

Task<Result<>> readInto(std::shared_ptr<QByteArray> bytes, QByteArray path, qint64 mostBytes,
                        std::shared_ptr<FileSystem> files)
{
    const Result<FileEntry> entry = co_await files->inspect(path, FileSystem::Links::Follow);
    if (!entry)
        co_return entry.error();
    // Opening a pipe would hang the server.
    if (entry->kind != FileEntry::Kind::File)
        co_return Error(Error::Kind::Refused, Tr::tr("It is not a regular file."));
    const Result<FileSystem::Handle> file = co_await files->open(path, FileSystem::Access::Read);
    if (!file)
        co_return file.error();
    Result<QByteArray> piece = QByteArray();
    do {
        piece = co_await files->read(*file, bytes->size(), std::min(files->largestPiece(), mostBytes - bytes->size()));
        *bytes += piece.valueOr({});
    } while (piece && !piece->isEmpty() && bytes->size() < mostBytes);
    files->close(*file);
    co_return piece ? success() : piece.error();
}

/// Renames `from` to `name` in `folder`. If `from` is empty, it makes a folder with that name and `mode` instead.
Task<Result<>> claimName(QByteArray from, QByteArray folder, QByteArray name, uint mode,
                         std::shared_ptr<FileSystem> files)
{
    if (!isPlainName(name))
        co_return Error(Error::Kind::Refused, Tr::tr("“%1” cannot be a name.").arg(displayText(name)),
                        Tr::tr("Choose one without a slash."));
    const QByteArray path = joinPath(folder, name);
    const Result<FileEntry> present = co_await files->inspect(path, FileSystem::Links::Keep);
    if (present)
        co_return Error(Error::Kind::Refused, Tr::tr("The name “%1” is taken.").arg(displayText(name)),
                        Tr::tr("Choose another."));
    // Some servers rename over a file that is there.
    if (present.error().kind != Error::Kind::NotFound)
        co_return about(path, present.error());
    auto claiming = from.isEmpty() ? files->makeFolder(path, mode) : files->rename(from, path);
    const Result<> claimed = co_await claiming;
    co_return claimed ? claimed : about(path, claimed.error());
}

} // namespace

QByteArray absolutePath(const QByteArray& typed, const QByteArray& folder, const QByteArray& home)
{
    QByteArray path = typed.startsWith('/') ? typed : joinPath(folder, typed);
    if (typed == "~" || typed.startsWith("~/"))
        path = home + typed.mid(1);
    // Latin-1 preserves arbitrary bytes.
    return QDir::cleanPath(QString::fromLatin1(path)).toLatin1();
}

Task<Result<Listing>> listFolder(cluster::ClusterPtr cluster, QByteArray folder)
{
    const auto listing = std::make_shared<Listing>();
    listing->folder = folder;
    const ssh::FileWork work = std::bind_front(&listInto, listing);
    const Result<> listed = co_await cluster->connection().withFiles(work);
    if (!listed)
        co_return about(folder, listed.error());
    co_return std::move(*listing);
}

Task<Result<FileEntry>> inspect(cluster::ClusterPtr cluster, QByteArray path)
{
    const auto entry = std::make_shared<FileEntry>();
    const ssh::FileWork work = std::bind_front(&inspectInto, entry, path);
    const Result<> found = co_await cluster->connection().withFiles(work);
    if (!found)
        co_return about(path, found.error());
    co_return *entry;
}

Task<Result<QByteArray>> readStart(cluster::ClusterPtr cluster, QByteArray path, qint64 mostBytes)
{
    const auto bytes = std::make_shared<QByteArray>();
    const ssh::FileWork work = std::bind_front(&readInto, bytes, path, mostBytes);
    const Result<> read = co_await cluster->connection().withFiles(work);
    if (!read)
        co_return read.error();
    co_return *bytes;
}

Task<Result<>> makeFolder(cluster::ClusterPtr cluster, QByteArray parent, QByteArray name)
{
    // The SFTP server reads no start-up files, so it does not know the user's umask.
    const Side side{cluster};
    const Result<Examination> login = co_await examine(side, QByteArrayList());
    if (!login)
        co_return login.error();
    const ssh::FileWork work = std::bind_front(&claimName, QByteArray(), parent, name, 0777 & ~login->umask);
    co_return co_await cluster->connection().withFiles(work);
}

Task<Result<>> renameEntry(cluster::ClusterPtr cluster, QByteArray path, QByteArray name)
{
    return cluster->connection().withFiles(std::bind_front(&claimName, path, parentFolder(path), name, 0U));
}

QByteArrayList deleteCommand(const QByteArrayList& paths)
{
    QByteArrayList words{"rm", "-rf", "--one-file-system", "--"};
    // Trailing slashes are removed, since rm would follow a link that ends in one.
    for (const QByteArray& path : paths)
        words.append(joinPath(parentFolder(path), baseName(path)));
    return words;
}

Task<Result<>> deleteEntries(cluster::ClusterPtr cluster, QByteArrayList paths)
{
    // The paths go through xargs, since a selection can be longer than a command line.
    auto command =
        ssh::Command::program(QByteArrayList{"xargs", "-0", "-r"} + deleteCommand({}), ssh::Command::Lane::Own);
    command.input = deleteCommand(paths).mid(deleteCommand({}).size()).join('\0');
    command.deadline.reset();
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    if (output->exitCode != 0)
        co_return Error(Tr::tr("Not everything could be deleted."), {}, output->complaint());
    co_return success();
}

} // namespace outrigger::files
