#include "store/database.h"

#include "core/logging.h"
#include "core/nativefile.h"
#include "core/text.h"
#include "core/tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSqlError>

namespace outrigger::store {
namespace {

constexpr auto fileName = "outrigger.sqlite"_L1;
constexpr int sqliteFull = 13;
constexpr qint64 slowMilliseconds = 100;

/// Qt binds a null string as NULL, and an empty text should not turn into an unknown one.
QVariant neverNull(const QVariant& value)
{
    if (value.typeId() == QMetaType::QString && value.toString().isNull())
        return u""_s;
    if (value.typeId() == QMetaType::QByteArray && value.toByteArray().isNull())
        return QByteArray("");
    return value;
}

bool execute(QSqlQuery& query, const QVariantList& values)
{
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, neverNull(values[i]));
    return query.exec();
}

auto logIfSlow(const QString& sql)
{
    QElapsedTimer timer;
    timer.start();
    return qScopeGuard([timer, sql] {
        if (timer.hasExpired(slowMilliseconds))
            qCDebug(storeLog).noquote() << timer.elapsed() << "ms for" << sql.simplified();
    });
}

} // namespace

Database::Database(QString folder)
    : m_folder(std::move(folder))
    , m_connection(QSqlDatabase::addDatabase("QSQLITE", QString::fromLatin1(randomWord(12))))
{
    m_connection.setDatabaseName(QDir(m_folder).filePath(fileName));
    // Another copy of the app, or the command line, may be writing.
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
}

Database::~Database()
{
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    const auto timing = logIfSlow(sql);
    if (!m_error)
        check(query.prepare(sql) && execute(query, values), query);
    return query;
}

void Database::runEach(const QString& sql, const QList<QVariantList>& rows)
{
    QSqlQuery query(m_connection);
    const auto timing = logIfSlow(sql);
    if (!m_error)
        check(query.prepare(sql), query);
    for (qsizetype i = 0; i < rows.size() && !m_error; ++i)
        check(execute(query, rows[i]), query);
}

void Database::check(bool succeeded, const QSqlQuery& query)
{
    if (succeeded)
        return;
    const bool isFull = query.lastError().nativeErrorCode().toInt() == sqliteFull;
    m_error = Error(Tr::tr("Could not use the database %1.").arg(m_connection.databaseName()),
                    isFull ? Tr::tr("Free some space on that disk.")
                           : Tr::tr("Check that you can write to it. If it is damaged, move it away to start afresh."),
                    query.lastError().text());
}

void Database::begin(bool writes)
{
    m_error.reset();
    if (!m_isReady)
        open();
    run(writes ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s);
}

Result<> Database::finish()
{
    run("COMMIT");
    if (!m_error)
        return success();
    qCDebug(storeLog).noquote() << m_error->cause << m_error->detail;
    if (m_connection.isOpen())
        QSqlQuery("ROLLBACK", m_connection);
    return *m_error;
}

void Database::open()
{
    qCDebug(storeLog).noquote() << "Opening" << m_connection.databaseName();
    // Scripts can hold tokens, so the file is created readable by its owner only.
    native::makePrivateFolder(m_folder);
    QFile file(m_connection.databaseName());
    if (!file.exists() && file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        file.close();
    if (!m_connection.isOpen() && !m_connection.open()) {
        m_error = Error(Tr::tr("Could not open the database %1.").arg(file.fileName()),
                        Tr::tr("Check that you can write to its folder."), m_connection.lastError().databaseText());
        return;
    }
    run("PRAGMA foreign_keys = ON");
    run("BEGIN IMMEDIATE");
    migrate();
    m_isReady = finish().ok();
}

void Database::migrate()
{
    QStringList missing = QDir(":/store").entryList({"*.sql"}, QDir::Files, QDir::Name);
    run("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)");
    for (QSqlQuery applied = run("SELECT name FROM migrations"); applied.next();) {
        if (!missing.removeOne(applied.value(0).toString()))
            m_error = Error(Error::Kind::Refused,
                            Tr::tr("%1 was written by a newer Outrigger, and has been left as it is.")
                                .arg(m_connection.databaseName()),
                            Tr::tr("Update Outrigger, or give another folder with --data-dir."));
    }
    for (const QString& name : std::as_const(missing)) {
        qCDebug(storeLog).noquote() << "Applying" << name;
        // The driver takes one statement at a time, and would find placeholders in comments.
        static const QRegularExpression comment("^ *--.*", QRegularExpression::MultilineOption);
        for (const QString& statement : QString::fromUtf8(resource("store/" + name)).remove(comment).split(";\n")) {
            if (!statement.trimmed().isEmpty())
                run(statement);
        }
        run("INSERT INTO migrations VALUES (?)", {name});
    }
}

} // namespace outrigger::store
