#include "files/comparison.h"

#include "cluster/places.h"
#include "core/text.h"
#include "core/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace outrigger::files {
namespace {

constexpr qsizetype filesComparedAtOnce = 4000;
constexpr qint64 secondsAPairIsKept = 180 * 24 * 3600;

/// The same in both directions.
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
    void sort(const FileCopy& file, bool isEqual);

    struct FirstName
    {
        QByteArray to;
        QByteArray sourceIdentity;
        bool isEqual = false;
    };

    Route m_route;
    bool m_skipsExisting;
    cluster::Places m_places;
    QHash<QByteArray, FirstName> m_firstNames;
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
    const auto toResolve = [](const CopyPlan::Item& item) { return item.isLink ? item.to : parentFolder(item.to); };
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
        FileCopy file{item.from, item.to, item.isLink ? resolved : joinPath(resolved, baseName(item.to)), item.isLink};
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

/// Gives their `to`.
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

void Comparer::sort(const FileCopy& file, bool isEqual)
{
    // Through links, two targets can be one file.
    const QByteArray identity = file.present ? file.present->identity : file.realTo;
    const auto first = m_firstNames.constFind(identity);
    if (first == m_firstNames.cend()) {
        m_firstNames.insert(identity, {file.to, file.source.identity, isEqual});
        if (!isEqual)
            return m_result.copies.append(file);
    } else if (!file.present
               || !(m_skipsExisting || (isEqual && first->isEqual) || file.source.identity == first->sourceIdentity)) {
        const Error shared(Tr::tr("It is the same file as %1, which has another source.").arg(displayText(first->to)));
        return m_result.leftOut.append(about(file.to, shared).cause);
    }
    ++m_result.untouched;
    if (isEqual)
        m_result.equalTargets.insert(file.realTo);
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
        for (const FileCopy& file : *files)
            sort(file, equal->contains(file.to));
        if (m_route.stop.stop_requested())
            co_return stoppedByUser();
    }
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
    // Without the rows, the files are read again next time.
    if (!rows.isEmpty())
        std::ignore = co_await route.cluster->store().write(work);
}

} // namespace outrigger::files
