#include "core/duration.h"
#include "core/hostlist.h"
#include "core/logging.h"
#include "core/process.h"
#include "core/shellwords.h"
#include "core/size.h"
#include "core/text.h"
#include "support/await.h"
#include "support/paths.h"

#include <QRandomGenerator>
#include <QTemporaryFile>

#include <unistd.h>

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
        SKIP_UNLESS_LINUX("It runs bash");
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

    void dropsEscapesAndNothingElse()
    {
        const QStringList escapes{"\033[0m",
                                  "\033[38;5;196m",
                                  "\033[38:2::1:2:3m",
                                  "\033[2K",
                                  "\033[?25l",
                                  "\033[1 q",
                                  "\033(B",
                                  "\0337",
                                  "\033M",
                                  "\033]0;title\a",
                                  "\033]8;;http://host/\033\\",
                                  "\033P+q544e\033\\"};
        const QString letters = QString::fromUtf8("am[];0 \\\a\r\n\té字");
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            QString plain;
            QString styled;
            for (int i = random.bounded(20); i > 0; --i) {
                if (random.bounded(3) == 0)
                    styled += escapes[random.bounded(escapes.size())];
                plain += letters[random.bounded(letters.size())];
                styled += plain.back();
            }
            QCOMPARE(withoutEscapes(styled), plain);

            QString damaged = styled;
            damaged.remove(random.bounded(styled.size() + 1), random.bounded(6));
            const QString stripped = withoutEscapes(damaged);
            QVERIFY(!stripped.contains(u'\033'));
            QCOMPARE(stripped.count(u'\n'), damaged.count(u'\n'));
        }
    }

    void splitsAReplyAndNeverGivesHalfAField()
    {
        QRandomGenerator random(5);
        const auto someBytes = [&](int lowest) {
            QByteArray bytes;
            for (int length = random.bounded(6); length > 0; --length)
                bytes += char(random.bounded(lowest, random.bounded(2) ? 12 : 256));
            return bytes;
        };
        for (int round = 0; round < 2000; ++round) {
            const int width = random.bounded(1, 5);
            QList<QByteArrayList> records(random.bounded(5));
            QByteArrayList fields{someBytes(1)};
            for (QByteArrayList& record : records) {
                while (record.size() < width)
                    record.append(someBytes(1));
                fields += record;
            }
            const QByteArray printed = fields.join('\0') + '\0';
            const QByteArray rest = someBytes(0);
            const ScriptReply whole(printed + rest, fields.size());
            QCOMPARE(whole.fields, fields);
            QCOMPARE(whole.rest, rest);
            QCOMPARE(whole.records(width, 1), records);

            const QByteArray start = printed.left(random.bounded(printed.size()));
            const qsizetype ended = start.count('\0');
            QCOMPARE(ScriptReply(start).fields, fields.first(ended));
            QCOMPARE(ScriptReply(start).records(width, 1), records.first(std::max<qsizetype>(ended - 1, 0) / width));
        }
    }

    void logsMaskedLinesAndNoneOfQtsDebugMessages()
    {
        QTemporaryFile errors;
        QVERIFY(errors.open());
        const int realErrors = dup(STDERR_FILENO);
        const QtMessageHandler testHandler = qInstallMessageHandler(nullptr);
        dup2(errors.handle(), STDERR_FILENO);
        startLogging(true);
        QMessageLogger(nullptr, 0, nullptr, "qt.gui.shortcutmap").debug("hunter1");
        QMessageLogger(nullptr, 0, nullptr, "qt.network").warning("http://host/?token=hunter2");
        qCDebug(sshLog).noquote() << "a\n\033[2Jb";
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(testHandler);
        dup2(realErrors, STDERR_FILENO);
        close(realErrors);

        const QByteArray written = errors.seek(0) ? errors.readAll() : QByteArray();
        QVERIFY2(written.contains("qt.network: http://host/?token=") && !written.contains("hunter"), written);
        QVERIFY2(written.endsWith("[2Jb\n") && written.count('\n') == 3 && !written.contains('\033'), written);
    }

    void reportsLocalFailures()
    {
        SKIP_UNLESS_LINUX("It runs bash");
        QCOMPARE(await(runLocal("no-such-program", {})).error().kind, Error::Kind::NotFound);
        QCOMPARE(await(runLocal("sleep", {"60"}, {}, 10ms)).error().kind, Error::Kind::TimedOut);
        QCOMPARE(await(runLocal("bash", {"-c", "kill -9 $$"})).error().cause, "bash crashed.");
        QCOMPARE(await(runLocal("bash", {"-c", "exit 7"}, QByteArray(1 * MiB, 'x')))->exitCode, 7);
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
