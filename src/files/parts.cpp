#include "files/parts.h"

#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"

#include <QDateTime>
#include <QDir>

namespace outrigger::files {
namespace {

constexpr qint64 secondsAPartIsKept = 7 * 24 * 3600;

/// Decides whose parts may be taken: our own, and those of a copy that has stopped or died.
class Owners
{
public:
    explicit Owners(const QString& own) { m_isIdle.insert(own, true); }

    bool isIdle(const QString& owner)
    {
        if (!m_isIdle.contains(owner)) {
            QLockFile lock(owner);
            lock.setStaleLockTime(0);
            m_isIdle.insert(owner, lock.tryLock(0) || lock.error() != QLockFile::LockFailedError);
        }
        return m_isIdle.value(owner);
    }

private:
    QHash<QString, bool> m_isIdle;
};

/// Marks a part for removal. It can no longer be resumed, and its row stays until the file is gone.
void markForRemoval(store::Database& database, qint64 side, const QByteArray& path, const QString& owner)
{
    database.run("UPDATE copy_parts SET owner = ?, source = NULL WHERE side = ? AND path = ?", {owner, side, path});
}

struct Claim
{
    QByteArrayList paths;
    QByteArrayList outdated;
};

/// The caller fills `claim.paths` with a new path for each wish.
Claim claimIn(store::Database& database, qint64 side, const QString& owner, const QList<Parts::PartRequest>& wishes,
              Claim claim)
{
    Owners owners(owner);
    QList<QVariantList> rows;
    for (qsizetype at = 0; at < wishes.size(); ++at) {
        const Parts::PartRequest& wish = wishes[at];
        QSqlQuery earlier = database.run("SELECT path, source, owner FROM copy_parts WHERE side = ? AND target = ?",
                                         {side, wish.target});
        for (bool isFound = false; earlier.next();) {
            if (!owners.isIdle(earlier.value(2).toString()))
                continue;
            const bool fits = !wish.source.isEmpty() && earlier.value(1).toByteArray() == wish.source;
            if (fits && !std::exchange(isFound, true))
                claim.paths[at] = earlier.value(0).toByteArray();
            else
                claim.outdated.append(earlier.value(0).toByteArray());
        }
        rows.append({side, claim.paths[at], wish.target, wish.source, owner, QDateTime::currentSecsSinceEpoch()});
    }
    database.runEach("INSERT OR REPLACE INTO copy_parts VALUES (?, ?, ?, ?, ?, ?)", rows);
    for (const QByteArray& path : std::as_const(claim.outdated))
        markForRemoval(database, side, path, owner);
    return claim;
}

} // namespace

Parts::Parts(cluster::ClusterPtr cluster, Side side)
    : m_cluster(std::move(cluster))
    , m_side(std::move(side))
    , m_sideId(m_side.cluster ? m_side.cluster->id() : 0)
    , m_owner(QDir::temp().filePath(u"outrigger-copy-%1.lock"_s.arg(QString::fromLatin1(randomWord(16)))))
    , m_lock(m_owner)
{
}

Task<Result<QByteArrayList>> Parts::claim(QList<PartRequest> wishes)
{
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    Claim fresh;
    for (const PartRequest& wish : wishes)
        fresh.paths.append(newPartPath(wish.target));
    const auto work = [wishes, fresh, side = m_sideId, owner = m_owner](store::Database& database) {
        return claimIn(database, side, owner, wishes, fresh);
    };
    const Result<Claim> claimed = co_await m_cluster->store().write(work);
    if (!claimed) {
        m_unrecorded.unite({fresh.paths.cbegin(), fresh.paths.cend()});
        co_return fresh.paths;
    }
    const Result<> removed = co_await remove(claimed->outdated);
    if (!removed)
        co_return removed.error();
    co_return claimed->paths;
}

Task<> Parts::forget(QByteArrayList paths)
{
    QList<QVariantList> rows;
    for (const QByteArray& path : paths) {
        rows.append({m_sideId, path});
        m_unrecorded.remove(path);
    }
    const auto work = [rows](store::Database& database) {
        database.runEach("DELETE FROM copy_parts WHERE side = ? AND path = ?", rows);
    };
    // A row without its file does no harm.
    if (!rows.isEmpty())
        std::ignore = co_await m_cluster->store().write(work);
}

Task<Result<>> Parts::remove(QByteArrayList paths)
{
    const Result<> removed = co_await removePartials(m_side, paths);
    if (removed)
        co_await forget(paths);
    co_return removed;
}

Task<Result<>> Parts::removeOwn()
{
    const auto work = [owner = m_owner](store::Database& database) {
        QByteArrayList paths;
        for (QSqlQuery row = database.run("SELECT path FROM copy_parts WHERE owner = ?", {owner}); row.next();)
            paths.append(row.value(0).toByteArray());
        database.run("UPDATE copy_parts SET source = NULL WHERE owner = ?", {owner});
        return paths;
    };
    const Result<QByteArrayList> recorded = co_await m_cluster->store().write(work);
    const QByteArrayList paths = recorded.valueOr({}) + m_unrecorded.values();
    co_return co_await remove(paths);
}

Task<Result<>> Parts::removeAbandoned(QSet<QByteArray> finished)
{
    const auto work = [finished, side = m_sideId, owner = m_owner](store::Database& database) {
        Owners owners(owner);
        QByteArrayList paths;
        QSqlQuery row = database.run("SELECT path, target, owner, used < ? FROM copy_parts WHERE side = ?",
                                     {QDateTime::currentSecsSinceEpoch() - secondsAPartIsKept, side});
        while (row.next()) {
            const bool isUseless = row.value(3).toBool() || finished.contains(row.value(1).toByteArray());
            if (isUseless && owners.isIdle(row.value(2).toString()))
                paths.append(row.value(0).toByteArray());
        }
        for (const QByteArray& path : std::as_const(paths))
            markForRemoval(database, side, path, owner);
        return paths;
    };
    const Result<QByteArrayList> paths = co_await m_cluster->store().write(work);
    if (!paths)
        co_return paths.error();
    co_return co_await remove(*paths);
}

Task<Result<>> Parts::removeStrays(QByteArrayList paths)
{
    if (paths.isEmpty())
        co_return success();
    const auto work = [](store::Database& database) {
        QSet<QByteArray> names;
        for (QSqlQuery row = database.run("SELECT path FROM copy_parts"); row.next();)
            names.insert(baseName(row.value(0).toByteArray()));
        return names;
    };
    const Result<QSet<QByteArray>> recorded = co_await m_cluster->store().read(work);
    const Result<Examination> found = co_await examine(m_side, paths);
    if (!recorded || !found)
        co_return recorded ? found.error() : recorded.error();
    paths.removeIf([&](const QByteArray& path) {
        const FileState file = found->files.value(path);
        return !file.isMine || found->now - file.modified < secondsAPartIsKept || recorded->contains(baseName(path));
    });
    co_return co_await removePartials(m_side, paths);
}

Task<> removeAbandonedParts(cluster::ClusterPtr cluster)
{
    const QList<Side> sides{Side{cluster}, Side{}};
    for (const Side& side : sides) {
        Parts parts(cluster, side);
        const QSet<QByteArray> none;
        // What cannot be removed now stays on record for the next time.
        std::ignore = co_await parts.removeAbandoned(none);
    }
}

} // namespace outrigger::files
