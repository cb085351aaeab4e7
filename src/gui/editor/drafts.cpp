#include "gui/editor/drafts.h"

namespace outrigger::gui {

Task<Result<QList<Draft>>> loadDrafts(store::Store& store)
{
    return store.read([](store::Database& database) {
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
    });
}

Task<Result<>> saveDraft(store::Store& store, const Draft& draft)
{
    return store.write([draft](store::Database& database) {
        database.run("INSERT OR IGNORE INTO drafts (id) VALUES (?)", {draft.id});
        database.run("UPDATE drafts SET file_name = ?, text = ?, saved_text = ?, path = ?, path_cluster = ?, cluster = "
                     "?, work_dir = ?, arguments = ?, options = ? WHERE id = ?",
                     {draft.fileName, draft.text, draft.savedText, draft.location.path, draft.location.cluster,
                      draft.cluster, draft.workDir, draft.arguments, draft.options, draft.id});
    });
}

Task<Result<>> removeDraft(store::Store& store, const QString& id)
{
    return store.write([id](store::Database& database) { database.run("DELETE FROM drafts WHERE id = ?", {id}); });
}

} // namespace outrigger::gui
