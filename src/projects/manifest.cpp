#include "projects/manifest.h"

#include "projects/config.h"

#include <QCryptographicHash>
#include <QSet>

namespace outrigger::projects {
namespace {

using EntryKind = SnapshotEntry::Kind;

struct ListedEntries
{
    QByteArray records;
    QByteArray hashes;
};

template <typename Describe>
ListedEntries listEntries(const Manifest& manifest, Describe describeFile)
{
    std::vector<std::pair<QByteArray, const SnapshotEntry*>> records;
    records.reserve(size_t(manifest.size()));
    for (const auto& [path, entry] : manifest.asKeyValueRange()) {
        QByteArray record = path + "//" + char(entry.kind);
        if (entry.kind == EntryKind::File || entry.kind == EntryKind::Link)
            record += ' ' + (entry.kind == EntryKind::File ? describeFile(entry) : entry.content);
        records.emplace_back(std::move(record), &entry);
    }
    std::ranges::sort(records, {}, [](const auto& record) -> const QByteArray& { return record.first; });
    ListedEntries listed;
    for (const auto& [record, entry] : records) {
        listed.records.append(record).append('\0');
        if (entry->kind == EntryKind::File)
            listed.hashes.append(entry->content).append('\n');
    }
    return listed;
}

ListedEntries listStamps(const Manifest& manifest)
{
    return listEntries(manifest, [](const SnapshotEntry& file) { return file.stamp; });
}

} // namespace

bool SnapshotEntry::hasSameContent(const SnapshotEntry& other) const
{
    return kind == other.kind && isExecutable == other.isExecutable && size == other.size && content == other.content;
}

void SnapshotEntry::stampAsSent(qint64 date)
{
    stamp =
        (isExecutable ? "-r-x " : "-r-- ") + QByteArray::number(size) + ' ' + QByteArray::number(date) + ".0000000000";
}

qint64 SnapshotEntry::modified() const
{
    return qint64(stamp.mid(stamp.lastIndexOf(' ') + 1).toDouble());
}

QByteArray snapshotIdOf(const Manifest& manifest)
{
    const ListedEntries listed = listEntries(manifest, [](const SnapshotEntry& file) {
        return QByteArray((file.isExecutable ? "x " : "- ") + QByteArray::number(file.size));
    });
    return QCryptographicHash::hash(listed.records + listed.hashes, QCryptographicHash::Sha256).toHex().left(20);
}

QByteArray listingDigestOf(const Manifest& manifest)
{
    return QCryptographicHash::hash(listStamps(manifest).records, QCryptographicHash::Sha256).toHex();
}

QByteArray listingOf(const Manifest& manifest)
{
    const ListedEntries listed = listStamps(manifest);
    return listed.records + '\0' + listed.hashes;
}

Manifest parseListing(const QByteArray& listing)
{
    const QByteArrayList records = listing.split('\0');
    const QByteArrayList hashes = records.last().split('\n');
    Manifest manifest;
    QByteArrayList files;
    for (const QByteArray& record : records) {
        const qsizetype end = record.indexOf("//");
        if (end < 0 || end + 2 >= record.size() || !isInnerPath(record.left(end)))
            continue;
        const char letter = record[end + 2];
        SnapshotEntry entry{QByteArrayView("fld").contains(letter) ? EntryKind(letter) : EntryKind::Other};
        const QByteArray description = record.mid(end + 4);
        if (entry.kind == EntryKind::Link) {
            entry.content = description;
        } else if (entry.kind == EntryKind::File) {
            entry.stamp = description;
            entry.isExecutable = description.mid(3, 1) == "x";
            entry.size = description.split(' ').value(1).toLongLong();
            files.append(record.left(end));
        }
        manifest.insert(record.left(end), entry);
    }
    for (qsizetype at = 0; hashes.size() == files.size() + 1 && at < files.size(); ++at)
        manifest[files[at]].content = hashes[at];
    return manifest;
}

qsizetype folderCountOf(const Manifest& manifest)
{
    QSet<QByteArray> folders;
    for (const auto& [path, entry] : manifest.asKeyValueRange()) {
        for (qsizetype slash = entry.kind == EntryKind::Folder ? path.size() : path.lastIndexOf('/');
             slash > 0 && !folders.contains(path.first(slash)); slash = path.lastIndexOf('/', slash - 1))
            folders.insert(path.first(slash));
    }
    return folders.size() + 1;
}

} // namespace outrigger::projects
