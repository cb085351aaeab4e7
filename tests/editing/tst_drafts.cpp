#include "editing/drafts.h"
#include "support/await.h"

#include <QTemporaryDir>

using namespace outrigger;
using namespace outrigger::test;

class TestDrafts : public QObject
{
    Q_OBJECT

    static QByteArrayList textsIn(store::Store& store)
    {
        editing::DraftKeeper keeper(store);
        QByteArrayList texts;
        for (const editing::Draft& draft : await(keeper.load()).valueOr({}))
            texts.append(draft.text);
        return texts;
    }

private slots:
    void twoCopiesKeepEachOthersEdits()
    {
        const QTemporaryDir folder;
        store::Store one(folder.path());
        store::Store other(folder.path());
        VERIFY_OK(await(editing::DraftKeeper(one).save({.id = "a", .text = "shared"})));
        VERIFY_OK(await(editing::DraftKeeper(one).save({.id = "b", .text = "untouched"})));

        editing::DraftKeeper first(one);
        editing::DraftKeeper second(other);
        editing::Draft ours = await(first.load())->first();
        editing::Draft theirs = await(second.load())->first();
        for (const char* edit : {" 1", " 2"}) {
            ours.text = QByteArray("ours") + edit;
            theirs.text = QByteArray("theirs") + edit;
            VERIFY_OK(await(first.save(ours)));
            VERIFY_OK(await(second.save(theirs)));
        }
        QCOMPARE(textsIn(one), QByteArrayList({"ours 2", "untouched", "theirs 2"}));
        VERIFY_OK(await(second.remove(theirs.id)));
        QCOMPARE(textsIn(one), QByteArrayList({"ours 2", "untouched"}));
    }

    void triesAgainOnceThereIsRoom()
    {
        const QTemporaryDir folder;
        store::Store store(folder.path());
        const auto limitPages = [&](const QString& pages) {
            return await(
                store.read([pages](store::Database& database) { database.run("PRAGMA max_page_count = " + pages); }));
        };
        editing::DraftKeeper keeper(store);
        const QByteArray text(500'000, '#');
        VERIFY_OK(limitPages("1"));
        QVERIFY(await(keeper.save({.id = "a", .text = text})).error().advice.contains("Free some space"));
        VERIFY_OK(limitPages("100000"));
        EVENTUALLY(textsIn(store) == QByteArrayList{text});
    }
};

QTEST_GUILESS_MAIN(TestDrafts)
#include "tst_drafts.moc"
