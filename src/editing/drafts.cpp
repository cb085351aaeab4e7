#include "editing/drafts.h"

#include "core/text.h"

namespace outrigger::editing {
namespace {

QList<Draft> selectDrafts(store::Database& database)
{
    QList<Draft> drafts;
    QSqlQuery row = database.run("SELECT id, file_name, text, saved_text, path, path_cluster, cluster, work_dir, "
                                 "arguments, options FROM drafts ORDER BY rowid");
    const auto bytes = [&](int column) { return row.value(column).toByteArray(); };
    while (row.next()) {
        drafts.append({row.value(0).toString(),
                       bytes(1),
                       bytes(2),
                       bytes(3),
                       {bytes(4), row.value(5).toLongLong()},
                       row.value(6).toLongLong(),
                       bytes(7),
                       row.value(8).toString(),
                       row.value(9).toString()});
    }
    return drafts;
}

void takeOverRow(store::Database& database, const Draft& origin, const QString& id)
{
    database.run("UPDATE OR IGNORE drafts SET id = ? WHERE id = ? AND text = ?", {id, origin.id, origin.text});
}

} // namespace

DraftKeeper::DraftKeeper(store::Store& store)
    : m_store(store)
{
    m_untilRetry.setSingleShot(true);
    m_untilRetry.callOnTimeout(this, &DraftKeeper::saveUnstored);
}

DraftKeeper::~DraftKeeper()
{
    saveUnstored();
}

Task<Result<QList<Draft>>> DraftKeeper::load()
{
    const Result<QList<Draft>> rows = co_await guard(this, m_store.read(&selectDrafts));
    if (!rows)
        co_return rows;
    QList<Draft> fresh;
    for (const Draft& row : *rows) {
        if (holds(row.id) || std::ranges::any_of(m_kept, [&](const Kept& kept) { return kept.origin.id == row.id; }))
            continue;
        Draft& draft = fresh.emplaceBack(row);
        draft.id = QString::fromLatin1(randomWord(16));
        m_kept.insert(draft.id, {draft, row});
    }
    co_return fresh;
}

Task<Result<>> DraftKeeper::save(Draft draft)
{
    Kept& kept = m_kept[draft.id];
    if (kept.isStored && kept.draft == draft)
        co_return success();
    kept.draft = draft;
    kept.isStored = true;
    const auto write = [draft, origin = kept.origin](store::Database& database) {
        takeOverRow(database, origin, draft.id);
        database.run("INSERT OR IGNORE INTO drafts (id) VALUES (?)", {draft.id});
        database.run("UPDATE drafts SET file_name = ?, text = ?, saved_text = ?, path = ?, path_cluster = ?, "
                     "cluster = ?, work_dir = ?, arguments = ?, options = ? WHERE id = ?",
                     {draft.fileName, draft.text, draft.savedText, draft.location.path, draft.location.cluster,
                      draft.cluster, draft.workDir, draft.arguments, draft.options, draft.id});
    };
    const Result<> written = co_await guard(this, m_store.write(write));
    if (!written && holds(draft.id)) {
        m_kept[draft.id].isStored = false;
        m_untilRetry.start(5s);
    }
    co_return written;
}

Task<Result<>> DraftKeeper::remove(QString id)
{
    if (!holds(id))
        co_return success();
    const auto erase = [id, origin = m_kept.take(id).origin](store::Database& database) {
        takeOverRow(database, origin, id);
        database.run("DELETE FROM drafts WHERE id = ?", {id});
    };
    co_return co_await m_store.write(erase);
}

void DraftKeeper::saveUnstored()
{
    for (const Kept& kept : m_kept.values()) {
        if (!kept.isStored)
            save(kept.draft);
    }
}

} // namespace outrigger::editing
