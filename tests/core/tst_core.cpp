#include "core/duration.h"
#include "core/hostlist.h"
#include "core/process.h"
#include "core/shellwords.h"
#include "core/size.h"
#include "core/text.h"
#include "support/await.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::test;

namespace {
Task<> setAfterDelay(QObject* owner, std::shared_ptr<bool> flag)
{
    co_await guard(owner, delay(1ms));
    *flag = true;
}
} // namespace

class TestCore : public QObject
{
    Q_OBJECT

private slots:
    void readsDurations()
    {
        const QList<std::pair<QByteArray, qint64>> cases{{"5", 300},          {"3:00", 180},     {"1:02:03", 3723},
                                                         {"2-3", 183600},     {"1-0:30", 88200}, {"1-00:00:01", 86401},
                                                         {"96:60:00", 349200}};
        for (const auto& [text, seconds] : cases)
            QCOMPARE(parseSlurmDuration(text), Seconds(seconds));
        QCOMPARE(parseSlurmDuration("UNLIMITED"), unlimitedTime);
        for (const char* text : {"", "2h", "INVALID", "1:", ":1", "1:2:3:4", "1-2-3", "1:2-3", "99999999999999999999"})
            QVERIFY2(!parseSlurmDuration(text), text);
    }

    void durationsRoundTrip()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 1000; ++i) {
            const Seconds duration(random.bounded(40'000'000));
            QCOMPARE(parseSlurmDuration(toSlurmDuration(duration)), duration);
        }
    }

    void formatsForPeople()
    {
        QCOMPARE(formatDuration(41s), "41 s");
        QCOMPARE(formatDuration(7h + 6min), "7 h 06");
        QCOMPARE(formatDuration(52h), "2 d 4 h");
        QCOMPARE(formatSize(64 * GiB), "64 GiB");
        QCOMPARE(displayText("a\nb\xff"), QString::fromUtf8("a␊b�"));
    }

    void readsSizes()
    {
        QCOMPARE(parseSlurmSize("4G"), 4 * GiB);
        QCOMPARE(parseSlurmSize("1.50M"), 1536 * KiB);
        QCOMPARE(parseSlurmSize("2048"), 2 * GiB);
        for (const char* text : {"", "N/A", "G", "-1", "9999999P"})
            QVERIFY2(!parseSlurmSize(text), text);
    }

    void expandsHostLists()
    {
        QCOMPARE(*expandHostList("nid00[2056,2112-2113], gpu1\r\nr[1-2]n[08-09] gpu1"),
                 QStringList({"nid002056", "nid002112", "nid002113", "gpu1", "r1n08", "r1n09", "r2n08", "r2n09"}));
        for (const char* text : {"n[1-", "n[3-1]", "n]", "n[]", "a;b", "$(x)", "n[1-999999999]", "a[1-999]b[1-999]"})
            QVERIFY2(!expandHostList(QString::fromLatin1(text)), text);
    }

    void hostListsRoundTrip()
    {
        QCOMPARE(compressHostList({"n03", "n01", "n02", "n07", "login"}), "login,n[01-03,07]");
        QRandomGenerator random(2);
        const QStringList prefixes{"n", "nid00", "r1-n", "x"};
        for (int round = 0; round < 200; ++round) {
            QSet<QString> hosts;
            for (int i = random.bounded(40); i > 0; --i)
                hosts.insert(prefixes[random.bounded(4)] + QString::number(random.bounded(120)));
            const QStringList expanded = *expandHostList(compressHostList(hosts.values()));
            QCOMPARE(QSet(expanded.begin(), expanded.end()), hosts);
        }
    }

    void quotedWordsSurviveBashAndSplitting()
    {
        QRandomGenerator random(3);
        QByteArrayList words{"", "$(id)", "`id`", "it's", "~", "*", "a\nb"};
        for (int i = 0; i < 300; ++i) {
            QByteArray word;
            for (int length = random.bounded(12); length > 0; --length)
                word += char(random.bounded(1, 256));
            words.append(word);
        }
        const auto output = await(runLocal("bash", {}, "printf '%s\\0' " + shellJoin(words)));
        VERIFY_OK(output);
        QCOMPARE(output->out, words.join('\0') + '\0');
        QCOMPARE(*shellSplit(shellJoin(words)), words);
        QCOMPARE(*shellSplit("a \"b \\\"c\\\"\" d\\ e"), QByteArrayList({"a", "b \"c\"", "d e"}));
        QVERIFY(!shellSplit("it's"));
    }

    void reportsLocalFailures()
    {
        QCOMPARE(await(runLocal("no-such-program", {})).error().kind, Error::Kind::NotFound);
        QCOMPARE(await(runLocal("sleep", {"60"}, {}, 10ms)).error().kind, Error::Kind::TimedOut);
    }

    void guardAbandonsWorkOfADeadOwner()
    {
        QObject survivor;
        auto doomed = std::make_unique<QObject>();
        const auto resumed = std::make_shared<bool>();
        const auto resumedAfterDeath = std::make_shared<bool>();
        setAfterDelay(doomed.get(), resumedAfterDeath);
        setAfterDelay(&survivor, resumed);
        doomed.reset();
        EVENTUALLY(*resumed);
        EVENTUALLY_EQUAL(resumedAfterDeath.use_count(), 1);
        QVERIFY(!*resumedAfterDeath);
    }

    void backgroundWorkLeavesTheThread()
    {
        QVERIFY(await(inBackground([] { return QThread::currentThread(); })) != QThread::currentThread());
    }
};

QTEST_GUILESS_MAIN(TestCore)
#include "tst_core.moc"
