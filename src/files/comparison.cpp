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

/// Returns the `to` paths of the files whose pairs are on record.
QSet<QByteArray> knownToBeEqual(store::Database& database, qint64 clusterId, Direction direction,
                                const QList<FileCopy>& files)
{
    constexpr qsizetype keysAtOnce = 200;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    QSet<QByteArray> known;
    QList<QVariantList> aged;
    for (qsizetype start = 0; start < files.size(); start += keysAtOnce) {
        QHash<QByteArray, QByteArray> paths;
        QVariantList keys;
        for (qsizetype at = start; at < std::min(start + keysAtOnce, files.size()); ++at)
            keys.append(paths.insert(pairKey(clusterId, direction, files[at]), files[at].to).key());
        QSqlQuery row = database.run(
            u"SELECT pair, used FROM equal_files WHERE pair IN (?%1)"_s.arg(u",?"_s.repeated(keys.size() - 1)), keys);
        while (row.next()) {
            known.insert(paths.value(row.value(0).toByteArray()));
            if (now - row.value(1).toLongLong() > secondsAPairIsKept / 10)
                aged.append({now, row.value(0)});
        }
    }
    database.runEach("UPDATE equal_files SET used = ? WHERE pair = ?", aged);
    return known;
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
    bool isPurged(const QByteArray& path) const;
    Task<Result<>> locate(QList<CopyPlan::Item> items);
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

bool Comparer::isPurged(const QByteArray& path) const
{
    static const QRegularExpression namedScratch("scratch[^/]*/", QRegularExpression::CaseInsensitiveOption);
    if (m_route.direction == Direction::Download)
        return false;
    return isWithin(path, m_places.scratch) || isWithin(path, m_places.software)
           || (!isWithin(path, m_places.home) && QString::fromLatin1(path).contains(namedScratch));
}

Task<Result<>> Comparer::locate(QList<CopyPlan::Item> items)
{
    if (m_route.direction == Direction::Upload) {
        const Result<cluster::Places> places = co_await cluster::findPlaces(m_route.cluster);
        if (!places)
            co_return places.error();
        m_places = *places;
        if (m_route.cluster->profile().software.purgeDays == 0)
            m_places.software.clear();
    }
    QList<QByteArray*> places{&m_places.home, &m_places.scratch, &m_places.software};
    places.removeIf([](const QByteArray* folder) { return folder->isEmpty(); });
    QByteArrayList paths;
    for (const QByteArray* folder : std::as_const(places))
        paths.append(*folder);

    const auto isFollowed = [](const CopyPlan::Item& item) { return item.isLink && item.root.isEmpty(); };
    QList<qsizetype> positions;
    const auto gather = [&] {
        for (const CopyPlan::Item& item : std::as_const(items)) {
            // The files of a folder follow each other.
            if (const QByteArray path = isFollowed(item) ? item.to : parentFolder(item.to);
                positions.isEmpty() || path != paths.last())
                paths.append(path);
            positions.append(paths.size() - 1);
        }
        return success();
    };
    std::ignore = co_await inBackground(gather);
    const Result<QByteArrayList> real = co_await realPaths(m_route.target(), paths);
    if (!real)
        co_return real.error();
    for (qsizetype at = 0; at < places.size(); ++at)
        *places[at] = real->value(at);

    const auto describe = [&] {
        m_files.reserve(items.size());
        for (qsizetype at = 0; at < items.size(); ++at) {
            const CopyPlan::Item& item = items.at(at);
            const QByteArray resolved = real->value(positions[at]);
            FileCopy file{item.from, item.to, isFollowed(item) ? resolved : joinPath(resolved, baseName(item.to)),
                          isFollowed(item)};
            if (!item.root.isEmpty())
                file.reach = item.isLink ? Reach::Link : Reach::OneName;
            file.isPurged =
                at > 0 && positions[at] == positions[at - 1] ? m_files.last().isPurged : isPurged(file.realTo);
            file.isSourceLink = item.isSourceLink;
            file.source = item.source;
            file.present = item.present;
            m_files.append(std::move(file));
        }
        return success();
    };
    co_return co_await inBackground(describe);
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
        return knownToBeEqual(database, id, direction, files);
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
    if (items.isEmpty())
        co_return std::as_const(m_result);
    const Result<> located = co_await locate(items);
    if (!located)
        co_return located.error();
    for (qsizetype start = 0; start < items.size(); start += filesComparedAtOnce) {
        const Result<QSet<QByteArray>> equal = co_await findEqual(m_files.mid(start, filesComparedAtOnce));
        if (!equal)
            co_return equal.error();
        m_equal += *equal;
        if (m_route.stop.stop_requested())
            co_return stoppedByUser();
    }
    Result<> resolved = co_await matchLinks(items);
    if (resolved)
        resolved = co_await findRoots(items);
    if (!resolved)
        co_return resolved.error();
    const auto choose = [&] {
        sort(items);
        return success();
    };
    std::ignore = co_await inBackground(choose);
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
    const auto work = [files, id = route.cluster->id(), direction = route.direction](store::Database& database) {
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        QList<QVariantList> rows;
        for (const FileCopy& file : files)
            rows.append({pairKey(id, direction, file), now});
        database.runEach("INSERT OR REPLACE INTO equal_files VALUES (?, ?)", rows);
    };
    // If the rows cannot be saved, the files are only read again next time.
    if (!files.isEmpty())
        std::ignore = co_await route.cluster->store().write(work);
}

} // namespace outrigger::files
