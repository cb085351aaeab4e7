#include "files/copyplan.h"

#include "core/text.h"
#include "core/tr.h"

#include <QCryptographicHash>
#include <QHash>

namespace outrigger::files {
namespace {

using Item = CopyPlan::Item;
using Kind = FileEntry::Kind;

constexpr QByteArrayView partialPrefix = ".outrigger-";
constexpr QByteArrayView partialSuffix = ".part";

class Planner
{
public:
    explicit Planner(Ends ends)
        : m_ends(std::move(ends))
    {
    }

    Task<Result<CopyPlan>> run(QByteArrayList sources, QByteArray target);

private:
    void place(Item item, const FileEntry* present);
    Task<Result<>> enter(Item folder);
    void leaveOut(const QByteArray& path, const QString& reason)
    {
        m_plan.leftOut.append(about(path, Error(reason)).cause);
    }

    Ends m_ends;
    CopyPlan m_plan;
    QList<Item> m_unentered; ///< `replaces` means that the target has the folder.
};

void Planner::place(Item item, const FileEntry* present)
{
    const FileEntry& entry = item.entry;
    item.replaces = present != nullptr;
    if (entry.kind == Kind::Folder && present && present->kind != Kind::Folder) {
        leaveOut(item.to, Tr::tr("A file or link has this folder's name."));
    } else if (entry.kind == Kind::Folder) {
        m_unentered.append(item);
        if (!present)
            m_plan.folders.append(item);
    } else if (entry.kind != Kind::File || !entry.size) {
        leaveOut(item.from, Tr::tr("It is no ordinary file."));
    } else if (present && present->kind == Kind::Folder) {
        leaveOut(item.to, Tr::tr("A folder has this file's name."));
    } else if (present && present->size == entry.size && entry.modified && present->modified == entry.modified) {
        ++m_plan.alreadyThere;
    } else {
        m_plan.files.append(item);
    }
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
    }

    for (const FileEntry& entry : *entries) {
        Item item{joinPath(folder.from, entry.name), joinPath(folder.to, entry.name), entry};
        if (!isPlainName(entry.name)) {
            leaveOut(item.from, Tr::tr("Its name would lead out of the folder."));
            continue;
        }
        if (entry.name.startsWith(partialPrefix) && entry.name.endsWith(partialSuffix))
            continue;
        if (entry.kind == Kind::Link) {
            const Result<FileEntry> behind = co_await m_ends.source->inspect(item.from, FileSystem::Links::Follow);
            if (!behind && !concernsOneFile(behind.error()))
                co_return about(item.from, behind.error());
            if (!behind || behind->kind == Kind::Folder) {
                leaveOut(item.from, behind ? Tr::tr("It is a link to a folder.") : Tr::tr("It is a broken link."));
                continue;
            }
            item.entry = *behind;
        }
        const auto found = present.constFind(entry.name);
        place(item, found == present.cend() ? nullptr : &*found);
    }
    co_return success();
}

Task<Result<CopyPlan>> Planner::run(QByteArrayList sources, QByteArray target)
{
    const Result<FileEntry> given = co_await m_ends.target->inspect(target, FileSystem::Links::Follow);
    const bool isInto = given && given->kind == Kind::Folder;
    if (!given && given.error().kind != Error::Kind::NotFound)
        co_return about(target, given.error());
    if (!isInto && (sources.size() > 1 || target.endsWith('/')))
        co_return about(target, Error(Error::Kind::NotFound, Tr::tr("There is no such folder.")));

    for (const QByteArray& source : sources) {
        const Result<FileEntry> entry = co_await m_ends.source->inspect(source, FileSystem::Links::Follow);
        if (!entry)
            co_return about(source, entry.error());
        const QByteArray name = baseName(source);
        const Item item{source, isInto && isPlainName(name) ? joinPath(target, name) : target, *entry};
        const auto links = item.to == target ? FileSystem::Links::Follow : FileSystem::Links::Keep;
        const Result<FileEntry> present = co_await m_ends.target->inspect(item.to, links);
        if (!present && present.error().kind != Error::Kind::NotFound)
            co_return about(item.to, present.error());
        place(item, present ? &*present : nullptr);
    }

    while (!m_unentered.isEmpty()) {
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
    co_return m_plan;
}

} // namespace

QByteArrayList CopyPlan::clashes() const
{
    QByteArrayList paths;
    for (const Item& file : files) {
        if (file.replaces)
            paths.append(file.to);
    }
    return paths;
}

Task<Result<CopyPlan>> planCopy(Ends ends, QByteArrayList sources, QByteArray target)
{
    Planner planner(ends);
    co_return co_await planner.run(sources, target);
}

QByteArray partialPath(const CopyPlan::Item& item)
{
    const QByteArrayList version{item.from, baseName(item.to), QByteArray::number(item.entry.size.value_or(0)),
                                 QByteArray::number(item.entry.modified.value_or(0))};
    const QByteArray hash = QCryptographicHash::hash(version.join('\0'), QCryptographicHash::Sha256).toHex();
    return joinPath(parentFolder(item.to), hash.left(20).prepend(partialPrefix).append(partialSuffix));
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
