#include "cluster/activity.h"

#include <QTest>

using namespace outrigger;

class TestActivity : public QObject
{
    Q_OBJECT

    static QString shown(const QByteArray& command)
    {
        cluster::Activity activity;
        activity.begin(command);
        return activity.entries().first().command;
    }

private slots:
    void masksSecrets_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* command, const char* expected) {
            QTest::newRow(command) << QString::fromUtf8(command) << QString::fromUtf8(expected);
        };
        row("HF_TOKEN=hunter2 train", "HF_TOKEN=•••");
        row("curl -H 'Authorization: Bearer hunter2' x", "curl -H 'Authorization:•••");
        row("curl -H 'X-Api-Key: hunter2'", "curl -H 'X-Api-Key:•••");
        row("curl -H 'Cookie: id=hunter2'", "curl -H 'Cookie:•••");
        row("curl -u me:hunter2 x", "curl -u •••");
        row("run --auth hunter2", "run --auth •••");
        row("run --auth=hunter2", "run --auth=•••");
        row("run --basic-auth-header hunter2", "run --basic-auth-header •••");
        row("run '{\"token\": \"hunter2\"}'", "run '{\"token\":•••");
        row("pip install -i https://me:hunter2@index/simple x", "pip install -i https://•••@index/simple x");
        row("pip install -i https://me:hun/ter2@index x", "pip install -i https://•••@index x");
        row("git clone https://hunter2@host/x", "git clone https://•••@host/x");
        row("train 'hf_hunter2hunter2hunter2hunter2' x", "train '•••");
        row("train A1b2C3d4E5f6G7h8I9j0KlMnOpQrStUv x", "train •••");
        row("open 0123456789abcdef0123456789abcdef0123456789abcdef now", "open ••• now");
        row("echo -----BEGIN EC PRIVATE KEY----- hunter2", "echo •••");
        row("cat runs/0123456789abcdef0123456789abcdef/log", "cat runs/0123456789abcdef0123456789abcdef/log");
        row("squeue -u me --format=%i:%j", "squeue -u me --format=%i:%j");
        row("cat /home/me/tokenizer.json", "cat /home/me/tokenizer.json");
    }

    void masksSecrets()
    {
        QFETCH(QString, command);
        QTEST(shown(command.toUtf8()), "expected");
    }

    void showsNoPartOfASecretThatSpansTheCut()
    {
        for (int padding = 1970; padding < 2001; ++padding) {
            const QString text =
                shown(QByteArray(padding, 'a') + " https://me:ZZZZZZZZZZZZ@host " + QByteArray(99, 'b'));
            QVERIFY2(!text.contains(u'Z'), qPrintable(text.right(40)));
            QCOMPARE(text.size(), 2001);
        }
    }
};

QTEST_GUILESS_MAIN(TestActivity)
#include "tst_activity.moc"
