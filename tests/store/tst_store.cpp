#include "store/store.h"
#include "support/await.h"
#include "support/paths.h"

#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::test;
using store::Database;
using store::Store;

namespace {

Result<> write(Store& store, const QStringList& statements)
{
    return await(store.write([statements](Database& database) {
        for (const QString& statement : statements)
            database.run(statement);
    }));
}

Result<int> countNotes(Store& store)
{
    return await(store.read([](Database& database) {
        QSqlQuery query = database.run("SELECT count(*) FROM notes");
        return query.next() ? query.value(0).toInt() : -1;
    }));
}

} // namespace

class TestStore : public QObject
{
    Q_OBJECT

private slots:
    void aFailedStatementUndoesItsTransaction()
    {
        const QTemporaryDir folder;
        Store store(folder.filePath("new/folder"));
        VERIFY_OK(write(store, {"CREATE TABLE notes (text)"}));
        QVERIFY(!write(store, {"INSERT INTO notes VALUES (1)", "INSERT INTO nowhere VALUES (1)"}));
        QCOMPARE(*countNotes(store), 0);
    }

    void onlyItsOwnerCanReadIt()
    {
        SKIP_UNLESS_LINUX("It reads a file's mode");
        const QTemporaryDir folder;
        Store store(folder.filePath("new/folder"));
        VERIFY_OK(write(store, {"CREATE TABLE notes (text)"}));
        QVERIFY(!(QFile::permissions(folder.filePath("new/folder/outrigger.sqlite"))
                  & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void twoCopiesShareOneFolder()
    {
        const QTemporaryDir folder;
        {
            Store first(folder.path());
            Store second(folder.path());
            for (int i = 0; i < 50; ++i) {
                for (Store* store : {&first, &second}) {
                    store->write([](Database& database) {
                        database.run("CREATE TABLE IF NOT EXISTS notes (text)");
                        database.run("INSERT INTO notes VALUES (1)");
                    });
                }
            }
        }
        Store store(folder.path());
        QCOMPARE(*countNotes(store), 100);
    }

    void leavesANewerOrDamagedDatabaseUntouched()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("outrigger.sqlite");
        {
            Store newer(folder.path());
            VERIFY_OK(write(newer, {"INSERT INTO migrations VALUES ('999-future.sql')"}));
        }
        const std::pair<QByteArray, QString> cases[] = {{readFile(file), "newer Outrigger"},
                                                        {QByteArray(5000, 'x'), "damaged"}};
        for (const auto& [content, explanation] : cases) {
            writeFile(file, content);
            Store store(folder.path());
            QVERIFY(write(store, {"CREATE TABLE notes (text)"}).error().text().contains(explanation));
            QVERIFY(readFile(file) == content);
        }
    }
};

QTEST_GUILESS_MAIN(TestStore)
#include "tst_store.moc"
