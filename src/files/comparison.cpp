#include "files/comparison.h"

#include "cluster/places.h"
#include "core/text.h"
#include "core/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace outrigger::files {
namespace {

constexpr qsizetype filesComparedAtOnce = 4000;
constexpr qint64 secondsAPairIsKept = 180 * 24 * 3600;

/// Returns a key for the pair of files that is the same for an upload and a download.
QByteArray pairKey(qint64 clusterId, Direction direction, const FileCopy& file)
{
    QByteArrayList ends{file.from + '\0' + file.source.version,
                        file.to + '\0' + file.present.value_or(FileState()).version};
    if (direction == Direction::Upload)
        ends.swapItemsAt(0, 1);
    ends.append(QByteArray::number(clusterId));
    return QCryptographicHash::hash(ends.join('\0'), QCryptographicHash::Sha256).left(16);
}

/// Two large files with different dates are taken to differ, or every new checkpoint would be read twice.
bool mayBeEqual(const FileCopy& file)
{
    return file.source.size <= MiB || std::floor(file.source.modified) == std::floor(file.present->modified)
           || (file.isPurged && file.newer() == FileCopy::Newer::Target);
}

using Reach = Replacement::Reach;

/// Latin-1 preserves arbitrary bytes.
QByteArray withoutDots(const QByteArray& path)
{
    return QDir::cleanPath(QString::fromLatin1(path)).toLatin1();
}

class Comparer
{
public:
    Comparer(Route route, bool skipsExisting)
        : m_route(std::move(route))
        , m_skipsExisting(skipsExisting)
    {
    }

    Task<Result<Comparison>> run(QList<CopyPlan::Item> items);

private:
    Task<Result<>> findPurgedFolders();
    bool isPurged(const QByteArray& path) const;
    Task<Result<QList<FileCopy>>> locate(QList<CopyPlan::Item> items);
    Task<Result<>> examinePresent(QList<FileCopy>* files, QByteArrayList sources, QByteArrayList targets);
    Task<Result<QSet<QByteArray>>> findEqual(QList<FileCopy> files);
    Task<Result<>> matchLinks(QList<CopyPlan::Item> items);
    Task<Result<>> findRoots(QList<CopyPlan::Item> items);
    void sort(const QList<CopyPlan::Item>& items);
    void leaveOut(const FileCopy& file, const QString& reason)
    {
        m_result.leftOut.append(about(file.to, Error(reason)).cause);
    }

    Route m_route;
    bool m_skipsExisting;
    cluster::Places m_places;
    QList<FileCopy> m_files;  ///< In the order of the plan's items.
    QSet<QByteArray> m_equal; ///< The `to` paths of the files that equal their targets.
    QByteArrayList m_realRoots;
    Comparison m_result;
};

Task<Result<>> Comparer::findPurgedFolders()
{
    const Result<cluster::Places> places = co_await cluster::findPlaces(m_route.cluster);
    if (!places)
        co_return places.error();
    m_places = *places;
    if (m_route.cluster->profile().software.purgeDays == 0)
        m_places.software.clear();
    QList<QByteArray*> folders{&m_places.home, &m_places.scratch, &m_places.software};
    folders.removeIf([](const QByteArray* folder) { return folder->isEmpty(); });
    QByteArrayList paths;
    for (const QByteArray* folder : std::as_const(folders))
        paths.append(*folder);
    const Result<QByteArrayList> real = co_await realPaths(m_route.target(), paths);
    if (!real)
        co_return real.error();
    for (qsizetype at = 0; at < folders.size(); ++at)
        *folders[at] = real->value(at);
    co_return success();
}

bool Comparer::isPurged(const QByteArray& path) const
{
    static const QRegularExpression namedScratch("scratch[^/]*/", QRegularExpression::CaseInsensitiveOption);
    if (m_route.direction == Direction::Download)
        return false;
    return isWithin(path, m_places.scratch) || isWithin(path, m_places.software)
           || (!isWithin(path, m_places.home) && QString::fromLatin1(path).contains(namedScratch));
}

Task<Result<QList<FileCopy>>> Comparer::locate(QList<CopyPlan::Item> items)
{
    const auto isFollowed = [](const CopyPlan::Item& item) { return item.isLink && item.root.isEmpty(); };
    const auto toResolve = [isFollowed](const CopyPlan::Item& item) {
        return isFollowed(item) ? item.to : parentFolder(item.to);
    };
    QHash<QByteArray, qsizetype> positions;
    QByteArrayList paths;
    for (const CopyPlan::Item& item : items) {
        if (const QByteArray path = toResolve(item); !positions.contains(path)) {
            positions.insert(path, paths.size());
            paths.append(path);
        }
    }
    const Result<QByteArrayList> real = co_await realPaths(m_route.target(), paths);
    if (!real)
        co_return real.error();

    QList<FileCopy> files;
    QByteArrayList sources;
    QByteArrayList targets;
    for (const CopyPlan::Item& item : items) {
        const QByteArray resolved = real->value(positions.value(toResolve(item)));
        FileCopy file{item.from, item.to, isFollowed(item) ? resolved : joinPath(resolved, baseName(item.to)),
                      isFollowed(item)};
        if (!item.root.isEmpty())
            file.reach = item.isLink ? Reach::Link : Reach::OneName;
        file.isPurged = isPurged(file.realTo);
        file.source.size = item.entry.size.value_or(0);
        if (item.replaces) {
            sources.append(file.from);
            targets.append(file.realTo);
        }
        files.append(file);
    }
    const Result<> examined = co_await examinePresent(&files, sources, targets);
    if (!examined)
        co_return examined.error();
    co_return files;
}

Task<Result<>> Comparer::examinePresent(QList<FileCopy>* files, QByteArrayList sources, QByteArrayList targets)
{
    if (targets.isEmpty())
        co_return success();
    auto examining = examine(m_route.source(), sources);
    const Result<Examination> there = co_await examine(m_route.target(), targets);
    const Result<Examination> here = co_await examining;
    if (!here || !there)
        co_return here ? there.error() : here.error();
    for (FileCopy& file : *files) {
        file.source = here->files.value(file.from, file.source);
        if (there->files.contains(file.realTo))
            file.present = there->files.value(file.realTo);
    }
    co_return success();
}

/// Returns the `to` paths of the files that equal their targets.
Task<Result<QSet<QByteArray>>> Comparer::findEqual(QList<FileCopy> files)
{
    files.removeIf([](const FileCopy& file) {
        return !file.present || !file.present->isFile || !file.source.isFile || file.present->size != file.source.size;
    });
    QSet<QByteArray> equal;
    if (files.isEmpty() || m_skipsExisting)
        co_return equal;
    const auto lookUp = [files, id = m_route.cluster->id(), direction = m_route.direction](store::Database& database) {
        QSet<QByteArray> known;
        for (const FileCopy& file : files) {
            const QVariantList values{QDateTime::currentSecsSinceEpoch(), pairKey(id, direction, file)};
            if (database.run("UPDATE equal_files SET used = ? WHERE pair = ?", values).numRowsAffected() > 0)
                known.insert(file.to);
        }
        return known;
    };
    const Result<QSet<QByteArray>> known = co_await m_route.cluster->store().write(lookUp);
    equal = known.valueOr({});
    files.removeIf([&](const FileCopy& file) { return equal.contains(file.to) || !mayBeEqual(file); });
    if (files.isEmpty())
        co_return equal;

    QByteArrayList sources;
    QByteArrayList targets;
    qint64 bytes = 0;
    for (const FileCopy& file : std::as_const(files)) {
        sources.append(file.from);
        targets.append(file.realTo);
        bytes += file.source.size;
    }
    auto hashing = digests(m_route.source(), sources, bytes);
    const auto there = co_await digests(m_route.target(), targets, bytes);
    const auto here = co_await hashing;
    if (!here || !there)
        co_return here ? there.error() : here.error();
    files.removeIf([&](const FileCopy& file) {
        return !here->contains(file.from) || here->value(file.from) != there->value(file.realTo);
    });
    for (const FileCopy& file : std::as_const(files))
        equal.insert(file.to);
    files.removeIf([](const FileCopy& file) { return !file.source.isSettled || !file.present->isSettled; });
    co_await rememberEqual(m_route, files);
    co_return equal;
}

/// If both sides have a link and the source's points to a copied file, the target's link will point to that file's
/// copy.
Task<Result<>> Comparer::matchLinks(QList<CopyPlan::Item> items)
{
    QList<qsizetype> links;
    QByteArrayList sources;
    QByteArrayList targets;
    for (qsizetype at = 0; at < items.size(); ++at) {
        if (items[at].isSourceLink && m_files[at].reach == Reach::Link && !items[at].isBehindLink) {
            links.append(at);
            sources << items[at].from << parentFolder(items[at].from);
            targets << items[at].to;
        }
    }
    if (links.isEmpty())
        co_return success();
    auto resolving = realPaths(m_route.source(), sources);
    const Result<QByteArrayList> there = co_await realPaths(m_route.target(), targets);
    const Result<QByteArrayList> here = co_await resolving;
    if (!here || !there)
        co_return here ? there.error() : here.error();

    QHash<QByteArray, qsizetype> positions;
    for (qsizetype at = 0; at < items.size(); ++at)
        positions.insert(withoutDots(items[at].from), at);
    for (qsizetype at = 0; at < links.size(); ++at) {
        FileCopy& link = m_files[links[at]];
        const QDir folder(QString::fromLatin1(here->value(2 * at + 1)));
        const QByteArray way = folder.relativeFilePath(QString::fromLatin1(here->value(2 * at))).toLatin1();
        const qsizetype found = positions.value(withoutDots(joinPath(parentFolder(link.from), way)), -1);
        if (found < 0 || items[found].isSourceLink || items[found].isLink
            || (!items[found].root.isEmpty() && items[found].root != items[links[at]].root))
            continue;
        link.leadsTo = m_files[found].realTo;
        if (there->value(at) == link.leadsTo)
            m_equal.insert(link.to);
        else
            m_equal.remove(link.to);
    }
    co_return success();
}

Task<Result<>> Comparer::findRoots(QList<CopyPlan::Item> items)
{
    QSet<QByteArray> roots;
    for (const CopyPlan::Item& item : std::as_const(items)) {
        if (item.isBehindLink)
            roots.insert(item.root);
    }
    if (roots.isEmpty())
        co_return success();
    const Result<QByteArrayList> real = co_await realPaths(m_route.target(), roots.values());
    if (!real)
        co_return real.error();
    m_realRoots = *real;
    co_return success();
}

void Comparer::sort(const QList<CopyPlan::Item>& items)
{
    // Through links, two targets can be one file, so all are looked at before any is chosen.
    QMultiHash<QByteArray, const FileCopy*> namesOf;
    QSet<QByteArray> changing;
    for (const FileCopy& file : std::as_const(m_files)) {
        if (!file.present || file.reach == Reach::Link)
            continue;
        namesOf.insert(file.present->identity, &file);
        if (!m_equal.contains(file.to))
            changing.insert(file.present->identity);
    }
    const auto rivalOf = [&](const FileCopy& file) {
        const auto [first, last] = std::as_const(namesOf).equal_range(file.present->identity);
        const auto rival = std::find_if(
            first, last, [&](const FileCopy* other) { return other->source.identity != file.source.identity; });
        return rival == last ? QByteArray() : (*rival)->to;
    };

    QHash<QByteArray, QByteArray> written;
    for (qsizetype at = 0; at < m_files.size(); ++at) {
        const FileCopy& file = m_files.at(at);
        // A link shows other content once the file that it leads to is replaced.
        const bool isEqual = m_equal.contains(file.to)
                             && !(file.present && file.reach == Reach::Link && file.leadsTo.isEmpty()
                                  && changing.contains(file.present->identity));
        const bool writesAllNames = file.present && file.reach == Reach::AllNames;
        const QByteArray place = writesAllNames ? file.present->identity : file.realTo;
        const QByteArray rival = writesAllNames ? rivalOf(file) : written.value(place);
        const auto holdsIt = [&](const QByteArray& root) { return isWithin(file.realTo, root); };
        if (isEqual || (file.present && m_skipsExisting)) {
            ++m_result.untouched;
            if (isEqual)
                m_result.equalTargets.insert(file.realTo);
            else
                ++m_result.skipped;
        } else if (items[at].isBehindLink && (file.present || std::ranges::any_of(m_realRoots, holdsIt))) {
            leaveOut(file, Tr::tr("Through a linked folder, this path leads to %1. If you mean that file, name its "
                                  "folder as the target.")
                               .arg(displayText(file.realTo)));
        } else if (!rival.isEmpty()) {
            leaveOut(file, Tr::tr("It is the same file as %1, which has another source.").arg(displayText(rival)));
        } else if (written.contains(place)) {
            ++m_result.untouched;
        } else {
            written.insert(place, file.to);
            m_result.copies.append(file);
        }
    }
}

Task<Result<Comparison>> Comparer::run(QList<CopyPlan::Item> items)
{
    if (m_route.direction == Direction::Upload && !items.isEmpty()) {
        const Result<> found = co_await findPurgedFolders();
        if (!found)
            co_return found.error();
    }
    for (qsizetype start = 0; start < items.size(); start += filesComparedAtOnce) {
        const Result<QList<FileCopy>> files = co_await locate(items.mid(start, filesComparedAtOnce));
        if (!files)
            co_return files.error();
        const Result<QSet<QByteArray>> equal = co_await findEqual(*files);
        if (!equal)
            co_return equal.error();
        m_files += *files;
        m_equal += *equal;
        if (m_route.stop.stop_requested())
            co_return stoppedByUser();
    }
    Result<> resolved = co_await matchLinks(items);
    if (resolved)
        resolved = co_await findRoots(items);
    if (!resolved)
        co_return resolved.error();
    sort(items);
    const auto prune = [](store::Database& database) {
        database.run("DELETE FROM equal_files WHERE used < ?",
                     {QDateTime::currentSecsSinceEpoch() - secondsAPairIsKept});
    };
    std::ignore = co_await m_route.cluster->store().write(prune);
    co_return std::move(m_result);
}

} // namespace

Task<Result<Comparison>> compare(Route route, QList<CopyPlan::Item> files, bool skipsExisting)
{
    Comparer comparer(route, skipsExisting);
    co_return co_await comparer.run(files);
}

Task<> rememberEqual(Route route, QList<FileCopy> files)
{
    QList<QVariantList> rows;
    for (const FileCopy& file : files)
        rows.append({pairKey(route.cluster->id(), route.direction, file), QDateTime::currentSecsSinceEpoch()});
    const auto work = [rows](store::Database& database) {
        database.runEach("INSERT OR REPLACE INTO equal_files VALUES (?, ?)", rows);
    };
    // If the rows cannot be saved, the files are only read again next time.
    if (!rows.isEmpty())
        std::ignore = co_await route.cluster->store().write(work);
}

} // namespace outrigger::files
