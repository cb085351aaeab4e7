#include "faults/protocol.h"
#include "faults/rig.h"

#include <QSqlQuery>

#include <random>

using namespace outrigger;
using namespace outrigger::test;
using namespace std::chrono;

namespace {

const QByteArrayList faultKinds{"cut", "stall", "sshd", "slurmctld", "slurmdbd", "hang", "disk", "kill"};
/// Each must work again after every fault.
const QByteArrayList everyday{"submit", "run",      "draft",  "save-here", "save-there",
                              "upload", "download", "tunnel", "queue"};
constexpr auto longestRecovery = 5min;

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace

/// Breaks things at random moments while the app works. FAULT_SEED and FAULT_COUNT choose the run.
class TestFaults : public QObject
{
    Q_OBJECT

public:
    explicit TestFaults(const SmallDisk& disk)
        : m_disk(disk)
    {
    }

private:
    milliseconds upTo(milliseconds most) { return milliseconds(m_random() % (most.count() + 1)); }

    /// Asks again and again, as a user would, until each has gone well once.
    bool succeedIn(const QByteArrayList& activities)
    {
        const int before = m_rig.lastNumber;
        const auto isDone = [&](const QByteArray& activity) { return m_rig.lastSuccess(activity) > before; };
        const auto areDone = [&] { return std::ranges::all_of(activities, isDone); };
        for (const QDeadlineTimer deadline(longestRecovery); !areDone() && !deadline.hasExpired();) {
            if (m_rig.app.state() != QProcess::Running)
                return false;
            for (const QByteArray& activity : activities) {
                if (!isDone(activity))
                    m_rig.begin(activity);
            }
            waitUntil(areDone, 2s);
        }
        return areDone();
    }

    QByteArray story() const
    {
        return "Under way: " + m_rig.underWay.values().join(' ') + '\n' + m_rig.lastAnswers.values().join('\n');
    }

    QList<QVariant> select(const QString& sql) const
    {
        QList<QVariant> values;
        QSqlQuery query;
        if (!query.exec(sql))
            return {u"The query failed"_s};
        while (query.next())
            values.append(query.value(0));
        return values;
    }

    /// Returns once the cause is gone again.
    void inflict(const QByteArray& kind, const QList<pid_t>& sftpServers)
    {
        if (kind == "cut") {
            m_rig.network.cut();
        } else if (kind == "stall") {
            m_rig.network.stall();
            const QDateTime start = QDateTime::currentDateTimeUtc();
            const int before = m_rig.timesOffline;
            QVERIFY(waitUntil([&] { return m_rig.timesOffline > before; }, 60s));
            qInfo("The stall was noticed after %lld s", start.secsTo(QDateTime::currentDateTimeUtc()));
        } else if (kind == "hang") {
            writeFile(m_rig.home("hung"), {});
            std::ranges::for_each(sftpServers, [](pid_t id) { kill(id, SIGSTOP); });
            // Within a command's deadline, or past it.
            passTime(m_random() % 2 ? upTo(10s) : 50s);
            std::ranges::for_each(sftpServers, [](pid_t id) { kill(id, SIGCONT); });
            QFile::remove(m_rig.home("hung"));
        } else if (kind == "disk") {
            m_disk.fill();
            std::ranges::for_each(everyday, [this](const QByteArray& activity) { m_rig.begin(activity); });
            passTime(2s + upTo(3s));
            m_disk.free();
        } else if (kind == "kill") {
            m_rig.app.kill();
            m_rig.app.waitForFinished();
            checkFiles();
            checkNothingIsLeftRunning();
            QVERIFY(m_rig.startApp());
        } else {
            const QString service = kind == "sshd" ? u"sshd"_s : "amd/" + QString::fromLatin1(kind);
            m_rig.signalService(kind == "sshd" ? u"sshd-amd"_s : QString(service).replace(u'/', u'-'), SIGTERM);
            m_rig.lab.control("stop", service);
            std::ranges::for_each(everyday, [this](const QByteArray& activity) { m_rig.begin(activity); });
            passTime(upTo(kind == "slurmctld" ? 30s : 4s));
            m_rig.lab.control("start", service);
        }
    }

    /// Each is whole, and no older than what the user was told had been saved.
    void checkFiles() const
    {
        const int savedHere = m_rig.lastSuccess("save-here");
        const int savedThere = m_rig.lastSuccess("save-there");
        QVERIFY(versionOf(readFile(m_disk.path("saved.sh"))) >= savedHere);
        QVERIFY(versionOf(readFile(m_rig.home("saved.sh"))) >= savedThere);
        for (const QString& copy : copies())
            QVERIFY2(!QFile::exists(copy) || readFile(copy) == m_dataset, qPrintable(copy));
        QCOMPARE(select("PRAGMA integrity_check"), {u"ok"_s});
        const QList<QVariant> drafts = select("SELECT text FROM drafts");
        QCOMPARE(drafts.size(), 1);
        QVERIFY(versionOf(drafts.first().toByteArray()) >= m_rig.lastSuccess("draft"));
    }

    QStringList copies() const { return {m_disk.path("downloaded"), m_rig.home("uploaded")}; }

    void checkNothingIsLeftRunning() const { EVENTUALLY_EQUAL(m_rig.lab.control("logins"), ""); }

    const SmallDisk& m_disk;
    Rig m_rig{m_disk};
    std::mt19937 m_random{unsigned(setting("FAULT_SEED", 1))};
    QByteArray m_dataset = readFile(m_rig.home("dataset"));
    QByteArrayList m_usersFiles = m_rig.usersFiles();
    QHash<QByteArray, milliseconds> m_usualTimes;

private slots:
    void initTestCase()
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(m_disk.path("outrigger.sqlite"));
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
        QVERIFY(database.open());
        QVERIFY(m_usersFiles.contains("./project 2775 " + m_rig.lab.run("lab-amd", "stat -c %u:%g .").out.trimmed()));
        QVERIFY(m_rig.startApp());
        QVERIFY2(succeedIn({"queue", "tunnel"}), story());
        for (const QByteArray& activity : everyday + QByteArrayList{"check"}) {
            const auto start = steady_clock::now();
            QVERIFY2(succeedIn({activity}), story());
            m_usualTimes[activity] = duration_cast<milliseconds>(steady_clock::now() - start);
        }
    }

    void survives_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("target");
        const QByteArrayList targets = everyday + QByteArrayList{"submit", "submit", "run", "run", "check", "check"};
        QByteArrayList kinds = faultKinds;
        for (int number = 0; number < setting("FAULT_COUNT", int(kinds.size())); ++number) {
            if (number % kinds.size() == 0)
                std::ranges::shuffle(kinds, m_random);
            const QByteArray& kind = kinds[number % kinds.size()];
            const QByteArray& target = targets[qsizetype(m_random() % targets.size())];
            QTest::addRow("%d: %s during %s", number, kind.constData(), target.constData()) << kind << target;
        }
    }

    void survives()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, target);
        if (kind == "disk" && !m_disk.isMounted())
            QSKIP("This machine does not allow mounting a small disk in a namespace");
        std::ranges::for_each(copies(), [](const QString& copy) { QFile::remove(copy); });
        const QList<pid_t> sftpServers = kind == "hang" ? m_rig.sftpServers() : QList<pid_t>();

        m_rig.begin(target);
        for (const QByteArray& other : everyday) {
            if (m_random() % 2)
                m_rig.begin(other);
        }
        passTime(upTo(m_usualTimes[target]));
        qInfo("Under way: %s", m_rig.underWay.values().join(' ').constData());
        inflict(kind, sftpServers);

        const auto start = steady_clock::now();
        QVERIFY2(succeedIn(everyday), story());
        qInfo("Recovered after %.1f s", duration<double>(steady_clock::now() - start).count());
        QVERIFY(std::ranges::all_of(copies(), [](const QString& copy) { return QFile::exists(copy); }));
        checkFiles();
        QCOMPARE(m_rig.usersFiles(), m_usersFiles);
        QCOMPARE(std::exchange(m_rig.wrongs, {}), {});
    }

    /// These hold after any run of faults, and the last ends the app.
    void cleanupTestCase()
    {
        runSteps(this, {&TestFaults::noJobIsLostOrSentTwice, &TestFaults::everyRunHasItsWholeCode,
                        &TestFaults::quitsCleanly});
    }

private:
    void noJobIsLostOrSentTwice()
    {
        QVERIFY2(succeedIn({"settle"}), story());
        const QByteArrayList queued = m_rig.lab.run("lab-amd", "squeue -h -t all -o %j").out.trimmed().split('\n');
        const auto names = [this](const QString& state) {
            // A run's job gets its name in the script.
            QList<QVariant> found =
                select("SELECT iif(kind = 'run', script, file_name) FROM submissions WHERE state = '" + state + "'");
            for (QVariant& name : found)
                name = name.toByteArray().split(' ').last().split('\n').first();
            return found;
        };
        EVENTUALLY(names("sending").isEmpty());
        const QList<QVariant> listed = select("SELECT name FROM jobs WHERE is_active");
        for (const QByteArray& name : queued) {
            if (name.startsWith("steady-"))
                QVERIFY2(queued.count(name) == 1 && listed.contains(name) && !names("unsent").contains(name), name);
        }
        QMap<QByteArray, int> outcomes;
        for (const Rig::Answer& answer : std::as_const(m_rig.answers)) {
            if (answer.activity != "submit" && answer.activity != "run")
                continue;
            const QByteArray name = "steady-" + QByteArray::number(answer.number);
            ++outcomes[answer.word];
            if (answer.word == "unknown")
                QVERIFY2((names("submitted") + names("unknown") + names("unsent")).contains(name), name);
            else
                QVERIFY2(queued.contains(name) == (answer.word == "ok"), answer.word + ' ' + name);
        }

        QByteArrayList checkLogs = m_rig.lab.run("lab-amd", "squeue -h -t all -O StdOut:0").out.split('\n');
        checkLogs.removeIf([](const QByteArray& log) { return !log.contains("/checks/"); });
        QCOMPARE(QSet(checkLogs.begin(), checkLogs.end()).size(), checkLogs.size());
        QVERIFY(!checkLogs.isEmpty());
        qInfo("Submissions: %d made, %d refused, %d unknown. Check jobs: %lld", outcomes["ok"], outcomes["failed"],
              outcomes["unknown"], checkLogs.size());
    }

    void everyRunHasItsWholeCode()
    {
        const QByteArray check = readFile(sourcePath("resources/remote/projects/snapshot.sh"))
                                 + readFile(sourcePath("tests/faults/check-runs.sh"));
        const QByteArrayList lines = m_rig.lab.run("lab-amd", check).out.trimmed().split('\n');
        QCOMPARE(lines, QByteArrayList(lines.size(), "whole"));
        qInfo("Runs with jobs: %lld", lines.size());
    }

    void quitsCleanly()
    {
        m_rig.app.closeWriteChannel();
        QVERIFY(waitUntil([this] { return m_rig.app.state() == QProcess::NotRunning; }, 1min));
        QCOMPARE(m_rig.app.exitStatus(), QProcess::NormalExit);
        QCOMPARE(m_rig.app.exitCode(), 0);
        QCOMPARE(m_rig.wrongs, {});
        checkNothingIsLeftRunning();
        QCOMPARE(m_rig.usersFiles(), m_usersFiles);
    }
};

int main(int argc, char** argv)
{
    const SmallDisk disk;
    const QCoreApplication application(argc, argv);
    TestFaults test(disk);
    return QTest::qExec(&test, argc, argv);
}

#include "tst_faults.moc"
