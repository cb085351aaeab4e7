#include "projects/snapshotpacker.h"

#include "core/nativefile.h"
#include "core/text.h"
#include "core/tr.h"
#include "projects/filekinds.h"
#include "projects/workingtree.h"

namespace outrigger::projects {
namespace {

constexpr qint64 snapshotPieceSize = 8 * MiB;
constexpr qint64 smallestReusedFile = 4 * KiB;

Error changedWhileSending(const QByteArray& path)
{
    return Error(Error::Kind::NotFound,
                 Tr::tr("%1 keeps changing while the project is being sent.").arg(displayText(path)),
                 Tr::tr("If a program writes it, add it to .gitignore, or exclude it in outrigger.toml."));
}

} // namespace

SnapshotChanges SnapshotChanges::between(const Manifest& parent, Manifest wanted, qint64 now, qint64 oldestKept)
{
    using enum SnapshotEntry::Kind;
    SnapshotChanges changes{.now = now};
    for (const auto& [path, entry] : parent.asKeyValueRange()) {
        const auto kept = wanted.find(path);
        const bool isSame = kept != wanted.end() && kept->hasSameContent(entry);
        const bool isOld = entry.kind == File && oldestKept > 0 && entry.modified() < oldestKept;
        changes.renews |= isSame && isOld;
        changes.mayLeaveEmptyFolders |= kept == wanted.end();
        if (isSame && !isOld)
            kept->stamp = entry.kind == File ? entry.stamp : "kept";
        else
            changes.removed.append(path);
    }
    for (auto&& [path, entry] : wanted.asKeyValueRange()) {
        // The cluster removes all empty folders, so those that are wanted must be made again.
        if (!entry.stamp.isEmpty() && !(entry.kind == Folder && changes.mayLeaveEmptyFolders))
            continue;
        changes.added.append(path);
        entry.stampAsSent(now);
    }
    changes.result = std::move(wanted);
    return changes;
}

QByteArray SnapshotChanges::contentKeyOf(const SnapshotEntry& file)
{
    if (file.kind != SnapshotEntry::Kind::File || file.size < smallestReusedFile)
        return {};
    return file.content + (file.isExecutable ? "x" : "");
}

QByteArrayList SnapshotChanges::reusableContents() const
{
    QByteArrayList keys;
    for (const QByteArray& path : added)
        keys.append(contentKeyOf(result.value(path)));
    keys.removeAll(QByteArray());
    return keys;
}

void SnapshotChanges::reuse(const QHash<QByteArray, SentFile>& earlier)
{
    for (const QByteArray& path : std::as_const(added)) {
        if (const auto found = earlier.constFind(contentKeyOf(result.value(path))); found != earlier.cend()) {
            result[path].stampAsSent(found->modified);
            linked.insert(path, found->snapshot + '/' + found->path);
        }
    }
}

SnapshotPacker::SnapshotPacker(QByteArray folder, const SnapshotChanges& changes, QByteArray draft)
    : m_folder(std::move(folder))
    , m_changes(changes)
    , m_draft(std::move(draft))
{
}

Result<> SnapshotPacker::beginEntry(const QByteArray& path)
{
    const SnapshotEntry entry = m_changes.result.value(path);
    const QByteArray name = m_draft + '/' + path;
    const uint mode = entry.isExecutable ? 0555 : 0444;
    if (entry.kind == SnapshotEntry::Kind::Folder) {
        m_tar.addFolder(name, 0755, m_changes.now);
    } else if (entry.kind == SnapshotEntry::Kind::Link) {
        m_tar.addLink(name, entry.content, m_changes.now);
    } else if (m_changes.linked.contains(path)) {
        m_tar.addHardLink(name, m_changes.linked.value(path));
    } else if (entry.size > largestExaminedFile) {
        auto file = native::openToRead(joinPath(m_folder, path));
        if (!file)
            return changedWhileSending(path);
        m_largeFile = std::move(*file);
        m_hash.reset();
        m_tar.addFile(name, entry.size, mode, m_changes.now);
    } else {
        const QByteArray content =
            asSent(path, native::readStart(joinPath(m_folder, path), largestExaminedFile).valueOr({}));
        if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != entry.content)
            return changedWhileSending(path);
        m_tar.addFile(name, content.size(), mode, m_changes.now);
        m_tar.addContent(content);
    }
    return success();
}

Result<> SnapshotPacker::continueLargeFile()
{
    const QByteArray& path = m_changes.added[m_next - 1];
    const SnapshotEntry entry = m_changes.result.value(path);
    const QByteArray bytes = m_largeFile->read(std::min(MiB, entry.size - m_largeFile->pos()));
    m_hash.addData(bytes);
    m_tar.addContent(bytes);
    if (!bytes.isEmpty())
        return success();
    m_largeFile.reset();
    return m_hash.result().toHex() == entry.content ? success() : changedWhileSending(path);
}

Result<QByteArray> SnapshotPacker::nextPiece()
{
    while (m_tar.size() < snapshotPieceSize && !m_isFinished) {
        Result<> packed;
        if (m_largeFile) {
            packed = continueLargeFile();
        } else if (m_next < m_changes.added.size()) {
            packed = beginEntry(m_changes.added[m_next++]);
        } else {
            m_tar.finish();
            m_isFinished = true;
        }
        if (!packed)
            return packed.error();
    }
    return m_tar.take();
}

} // namespace outrigger::projects
