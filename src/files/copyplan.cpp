#include "files/copyplan.h"

#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace outrigger::files {
namespace {

using Item = CopyPlan::Item;
using Kind = FileEntry::Kind;

QByteArray ownName(const QByteArray& seed, const QByteArray& suffix)
{
    return ".outrigger-" + QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex().left(20) + suffix;
}

bool isOwnName(const QByteArray& name)
{
    static const QRegularExpression shape("\\A\\.outrigger-[0-9a-f]{20}\\.(part|unfinished)\\z");
    return name.startsWith(".outrigger-") && shape.match(QString::fromLatin1(name)).hasMatch();
}

QByteArray markerPath(const QByteArray& source, const QByteArray& copy)
{
    return joinPath(copy, ownName(QDir::cleanPath(QString::fromLatin1(source)).toLatin1(), ".unfinished"));
}

class Planner
{
public:
    explicit Planner(Ends ends)
        : m_ends(std::move(ends))
    {
    }

    Task<Result<CopyPlan>> run(QByteArrayList sources, QByteArray target);

private:
    Task<Result<bool>> isFolderToCopyInto(QByteArrayList sources, QByteArray target);
    Task<Result<>> placeOnLink(Item item, bool mayEnter);
    void place(Item item, const FileEntry* present);
    void noteParts(const QByteArray& folder, const QList<FileEntry>& entries);
    Task<> lookForParts(QByteArray folder);
    Task<Result<>> enter(Item folder);
    void leaveOut(const QByteArray& path, const QString& reason)
    {
        m_plan.leftOut.append(about(path, Error(reason)).cause);
    }
    void neverCopy(const QByteArray& path, const QString& reason)
    {
        leaveOut(path, reason);
        ++m_plan.neverCopied;
    }

    Ends m_ends;
    CopyPlan m_plan;
    QList<Item> m_unentered; ///< Here `replaces` means that the folder exists at the target.
    QHash<QByteArray, QByteArray> m_sourceOf;
    QSet<QByteArray> m_folders;
    std::optional<Error> m_refusal;
};

Task<Result<>> Planner::placeOnLink(Item item, bool mayEnter)
{
    const Result<FileEntry> behind = co_await m_ends.target->inspect(item.to, FileSystem::Links::Follow);
    if (!behind && !concernsOneFile(behind.error()))
        co_return about(item.to, behind.error());
    item.isLink = true;
    if (!behind)
        leaveOut(item.to, Tr::tr("It is a broken link."));
    else if (behind->kind == Kind::Folder && item.entry.kind == Kind::Folder && !mayEnter)
        leaveOut(item.to, Tr::tr("It is a link that may lead out of the folder. Download this folder by itself."));
    else
        place(item, &*behind);
    co_return success();
}

void Planner::place(Item item, const FileEntry* present)
{
    const FileEntry& entry = item.entry;
    item.replaces = present != nullptr;
    const QByteArray rival = m_sourceOf.value(item.to);
    if (rival == item.from)
        return;
    // Two folders of one name merge.
    const bool merges = entry.kind == Kind::Folder && m_folders.contains(item.to);
    if (!rival.isEmpty() && !merges && !m_refusal)
        m_refusal = Error(Error::Kind::Refused,
                          Tr::tr("Nothing was copied, since %1 and %2 would both become %3.")
                              .arg(displayText(rival), displayText(item.from), displayText(item.to)),
                          Tr::tr("Copy them one at a time, to different names or folders."));
    m_sourceOf.insert(item.to, item.from);

    if (entry.kind == Kind::Folder && present && present->kind != Kind::Folder) {
        leaveOut(item.to, Tr::tr("A file has this folder's name."));
    } else if (entry.kind == Kind::Folder) {
        m_unentered.append(item);
        m_folders.insert(item.to);
        if (!present && !merges)
            m_plan.folders.append(item);
    } else if (entry.kind != Kind::File || !entry.size) {
        neverCopy(item.from, Tr::tr("It is no ordinary file."));
    } else if (present && present->kind == Kind::Folder) {
        leaveOut(item.to, Tr::tr("A folder has this file's name."));
    } else if (present && present->kind != Kind::File) {
        leaveOut(item.to, Tr::tr("It is no ordinary file."));
    } else {
        m_plan.files.append(item);
    }
}

void Planner::noteParts(const QByteArray& folder, const QList<FileEntry>& entries)
{
    for (const FileEntry& entry : entries) {
        if (entry.kind == Kind::File && entry.name.endsWith(".part") && isOwnName(entry.name))
            m_plan.partsSeen.append(joinPath(folder, entry.name));
    }
}

Task<> Planner::lookForParts(QByteArray folder)
{
    // A huge folder is not listed only to look for partial files.
    const Result<FileEntry> entry = co_await m_ends.target->inspect(folder, FileSystem::Links::Follow);
    if (!entry || entry->size > 256 * KiB)
        co_return;
    const Result<QList<FileEntry>> entries = co_await m_ends.target->list(folder);
    noteParts(folder, entries.valueOr({}));
}

Task<Result<>> Planner::enter(Item folder)
{
    const Result<QList<FileEntry>> entries = co_await m_ends.source->list(folder.from);
    if (!entries)
        co_return about(folder.from, entries.error());
    QHash<QByteArray, FileEntry> present;
    if (folder.replaces) {
        const Result<QList<FileEntry>> there = co_await m_ends.target->list(folder.to);
        if (!there)
            co_return about(folder.to, there.error());
        for (const FileEntry& entry : *there)
            present.insert(entry.name, entry);
        noteParts(folder.to, *there);
    }

    for (const FileEntry& entry : *entries) {
        Item item{joinPath(folder.from, entry.name), joinPath(folder.to, entry.name), entry};
        item.root = folder.root.isEmpty() ? folder.to : folder.root;
        item.isSourceLink = entry.kind == Kind::Link;
        item.isBehindLink = folder.isBehindLink || (folder.isLink && !folder.root.isEmpty());
        if (!isPlainName(entry.name)) {
            neverCopy(item.from, Tr::tr("Its name would lead out of the folder."));
            continue;
        }
        if (isOwnName(entry.name))
            continue;
        if (entry.kind == Kind::Link) {
            const Result<FileEntry> behind = co_await m_ends.source->inspect(item.from, FileSystem::Links::Follow);
            if (!behind && !concernsOneFile(behind.error()))
                co_return about(item.from, behind.error());
            if (!behind && behind.error().kind == Error::Kind::Refused) {
                leaveOut(item.from, behind.error().cause);
                continue;
            }
            if (!behind || behind->kind == Kind::Folder) {
                neverCopy(item.from, behind ? Tr::tr("It is a link to a folder.") : Tr::tr("It is a broken link."));
                continue;
            }
            item.entry = *behind;
        }
        const auto found = present.constFind(entry.name);
        if (found == present.cend() || found->kind != Kind::Link) {
            place(item, found == present.cend() ? nullptr : &*found);
            continue;
        }
        const Result<> placed = co_await placeOnLink(item, m_ends.isSourceTrusted);
        if (!placed)
            co_return placed;
    }
    co_return success();
}

Task<Result<bool>> Planner::isFolderToCopyInto(QByteArrayList sources, QByteArray target)
{
    const Result<FileEntry> given = co_await m_ends.target->inspect(target, FileSystem::Links::Follow);
    if (!given && given.error().kind != Error::Kind::NotFound)
        co_return about(target, given.error());
    const bool isFolder = given && given->kind == Kind::Folder;
    const bool mustBeFolder = sources.size() > 1 || target.endsWith('/');
    if (mustBeFolder && !isFolder)
        co_return about(target, Error(Error::Kind::NotFound, Tr::tr("There is no such folder.")));
    if (sources.size() > 1 || !isFolder)
        co_return isFolder;

    const QByteArray marker = markerPath(sources.first(), target);
    const Result<FileEntry> unfinished = co_await m_ends.target->inspect(marker, FileSystem::Links::Keep);
    if (!unfinished && !concernsOneFile(unfinished.error()))
        co_return about(target, unfinished.error());
    if (unfinished)
        m_plan.marker = marker;
    co_return !unfinished;
}

Task<Result<CopyPlan>> Planner::run(QByteArrayList sources, QByteArray target)
{
    const Result<bool> isInto = co_await isFolderToCopyInto(sources, target);
    if (!isInto)
        co_return isInto.error();
    const QByteArray folderWrittenTo = *isInto ? target : parentFolder(target);
    co_await lookForParts(folderWrittenTo);

    for (const QByteArray& source : sources) {
        const Result<FileEntry> entry = co_await m_ends.source->inspect(source, FileSystem::Links::Follow);
        if (!entry)
            co_return about(source, entry.error());
        const QByteArray name = baseName(source);
        Item item{source, *isInto && isPlainName(name) ? joinPath(target, name) : target, *entry};
        const Result<FileEntry> present = co_await m_ends.target->inspect(item.to, FileSystem::Links::Keep);
        if (!present && present.error().kind != Error::Kind::NotFound)
            co_return about(item.to, present.error());
        // Another copy may have made the folder just now.
        if ((!present || present->kind == Kind::Folder) && !*isInto && entry->kind == Kind::Folder)
            m_plan.marker = markerPath(source, target);
        if (!present || present->kind != Kind::Link) {
            place(item, present ? &*present : nullptr);
            continue;
        }
        // A pattern such as ck/* matches links as well as files, so they are treated as if their folder had been named.
        if (sources.size() > 1 && entry->kind == Kind::File) {
            const Result<FileEntry> own = co_await m_ends.source->inspect(source, FileSystem::Links::Keep);
            item.isSourceLink = own && own->kind == Kind::Link;
            item.root = item.isSourceLink ? target : QByteArray();
        }
        const Result<> placed = co_await placeOnLink(item, true);
        if (!placed)
            co_return placed.error();
    }

    while (!m_unentered.isEmpty() && !m_refusal) {
        const Item folder = m_unentered.takeFirst();
        const Result<> entered = co_await enter(folder);
        if (!entered && !concernsOneFile(entered.error()))
            co_return entered.error();
        if (!entered)
            m_plan.leftOut.append(entered.error().cause);
        if (m_ends.stop.stop_requested())
            co_return stoppedByUser();
        if (m_plan.files.size() + m_plan.folders.size() > CopyPlan::mostItems)
            co_return Error(Error::Kind::Refused, Tr::tr("There are more than %L1 files.").arg(CopyPlan::mostItems),
                            Tr::tr("Pack them with tar first."));
    }
    if (m_refusal)
        co_return *m_refusal;
    co_return m_plan;
}

} // namespace

Task<Result<CopyPlan>> planCopy(Ends ends, QByteArrayList sources, QByteArray target)
{
    Planner planner(ends);
    co_return co_await planner.run(sources, target);
}

QByteArray newPartPath(const QByteArray& target)
{
    return joinPath(parentFolder(target), ownName(randomWord(24), ".part"));
}

bool concernsOneFile(const Error& error)
{
    return error.kind == Error::Kind::NotFound || error.kind == Error::Kind::Refused;
}

Error about(const QByteArray& path, Error error)
{
    if (error.kind != Error::Kind::Disconnected && error.kind != Error::Kind::Cancelled)
        error.cause = Tr::tr("%1: %2").arg(displayText(path), error.cause);
    return error;
}

Error stoppedByUser()
{
    return Error(Error::Kind::Cancelled, Tr::tr("Cancelled."));
}

} // namespace outrigger::files
