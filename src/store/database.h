#pragma once

#include "core/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace outrigger::store {

/// The SQLite connection, on the store's thread. After a statement fails, the rest of its transaction is skipped
/// and rolled back, so callers need not check each one.
class Database
{
public:
    explicit Database(QString folder);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs one statement, with `values` for its question marks.
    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// Runs one statement once for each row of values.
    void runEach(const QString& sql, const QList<QVariantList>& rows);

private:
    friend class Store;
    /// Opens the file and brings it up to date on first use.
    void begin(bool writes);
    Result<> finish();
    void open();
    void migrate();
    void check(bool succeeded, const QSqlQuery& query);

    QString m_folder;
    QSqlDatabase m_connection;
    bool m_isReady = false;
    std::optional<Error> m_error;
};

} // namespace outrigger::store
