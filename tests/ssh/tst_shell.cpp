#include "ssh/session.h"
#include "ssh/worker/frame.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QRandomGenerator>

using namespace outrigger;
using namespace outrigger::test;
using ssh::Command;

namespace {

QByteArray randomBytes(QRandomGenerator& random, int size, const QByteArray& alphabet = {})
{
    QByteArray bytes;
    while (bytes.size() < size)
        bytes += alphabet.isEmpty() ? char(random.bounded(256)) : alphabet[random.bounded(alphabet.size())];
    return bytes;
}

Command bash(const QByteArray& text, Command::Lane lane = Command::Lane::Quick)
{
    Command command;
    command.text = text;
    command.lane = lane;
    return command;
}

} // namespace

class TestShell : public QObject
{
    Q_OBJECT

    std::unique_ptr<ssh::Session> open(const QString& host, const ssh::ShellSetup& setup = {}) const
    {
        ssh::LoginOptions options{host, m_lab.sshConfig()};
        options.shell = setup;
        auto session = std::make_unique<ssh::Session>(options);
        if (const Result<> loggedIn = await(session->login()); !loggedIn)
            qFatal("%s", qPrintable(loggedIn.error().text()));
        return session;
    }

    /// A command whose child ignores polite signals, and notes its process id.
    Command stubborn() const
    {
        QFile::remove(m_lab.path("amd/home/pid"));
        return bash("bash -c 'trap \"\" TERM HUP; echo $$ >pid.new; mv pid.new pid; exec sleep 600' & wait");
    }
    bool hasStubbornStarted() const { return QFile::exists(m_lab.path("amd/home/pid")); }
    bool isStubbornAlive() const
    {
        QFile status("/proc/" + QString::fromLatin1(readFile(m_lab.path("amd/home/pid")).trimmed()) + "/status");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("(zombie)");
    }

    Lab m_lab{{"--only", "amd"}};

private slots:
    void framesSurviveAnySplitAndAnyContent()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 3000; ++round) {
            const QByteArray noise = randomBytes(random, random.bounded(20), "\036ab<>0\n");
            const QByteArray content = randomBytes(random, random.bounded(40), "\036ab<>0\n");
            const int code = random.bounded(256);
            QByteArray stream =
                noise + "\036abc<" + content + "\036abc>" + QByteArray::number(1000 + code).mid(1) + noise;
            ssh::Frame frame("abc");
            QByteArray taken;
            for (int step = 0; !stream.isEmpty(); stream.remove(0, step)) {
                frame.feed(stream.left(step = 1 + random.bounded(9)));
                taken += frame.takeContent();
            }
            QCOMPARE(taken, content);
            QCOMPARE(frame.exitCode(), code);
        }
    }

    void carriesAnyBytesWhateverTheLogin_data()
    {
        QTest::addColumn<QString>("host");
        for (const char* host : {"lab-amd", "lab-noisy", "lab-tcsh", "lab-zsh", "lab-restricted"})
            QTest::newRow(host) << QString::fromLatin1(host);
    }

    void carriesAnyBytesWhateverTheLogin()
    {
        QFETCH(QString, host);
        const auto session = open(host);
        QRandomGenerator random(3);
        QByteArrayList words{"", "-n", "$(touch owned)", "`touch owned`", "a'b\"c\\", "*", "!!", "~", "x\ny\r"};
        for (int i = 0; i < 50; ++i)
            words.append(randomBytes(random, 30).replace('\0', ' '));
        const Result<Output> echoed = await(session->run(Command::program(QByteArrayList{"printf", "%s\\0"} + words)));
        VERIFY_OK(echoed);
        QCOMPARE(echoed->out, words.join('\0') + '\0');
        QCOMPARE(echoed->err, QByteArray());
        QVERIFY(!QFile::exists(m_lab.path("amd/home/owned")));

        Command copy = bash("cat; printf oops >&2; exit 7", Command::Lane::Slow);
        copy.input = randomBytes(random, 3 * MiB);
        const Result<Output> copied = await(session->run(copy));
        VERIFY_OK(copied);
        QVERIFY(copied->out == copy.input);
        QCOMPARE(copied->err, "oops");
        QCOMPARE(copied->exitCode, 7);
        QCOMPARE(await(session->run(bash("echo own", Command::Lane::Own)))->out, "own\n");
    }

    void oneCommandCannotDisturbTheNext()
    {
        const auto session = open("lab-amd", {{}, "export SITE=ready; set -eu; echo hello"});
        QCOMPARE(await(session->setupOutput())->out, "hello\n");
        for (const char* text : {"cd /; SITE=changed; exit 3", "cat", "if 'unclosed", "exec >/dev/null", "exec true"})
            VERIFY_OK(await(session->run(bash(text))));
        QCOMPARE(await(session->run(bash("echo $SITE ${PWD##*/}")))->out, "ready home\n");
    }

    void runsInsideASitesWrapper()
    {
        const auto session = open("lab-amd", {"env GROUP=chem bash", {}});
        QCOMPARE(await(session->run(bash("echo $GROUP")))->out, "chem\n");
        QVERIFY(await(open("lab-amd", {{}, "exit"})->run(bash("true"))).error().cause.contains("set-up commands"));
    }

    void slowWorkDoesNotHoldUpQuickWork()
    {
        const auto session = open("lab-amd");
        Task<Result<Output>> slow = session->run(bash("until [ -e go ]; do sleep 0.1; done", Command::Lane::Slow));
        VERIFY_OK(await(session->run(bash("touch go"))));
        VERIFY_OK(await(std::move(slow)));
    }

    void leavesNoProcessBehind_data()
    {
        QTest::addColumn<Error::Kind>("kind");
        QTest::newRow("deadline") << Error::Kind::TimedOut;
        QTest::newRow("stop") << Error::Kind::Cancelled;
        QTest::newRow("cut") << Error::Kind::Disconnected;
    }

    void leavesNoProcessBehind()
    {
        QFETCH(Error::Kind, kind);
        const auto session = open("lab-amd");
        // The deadline must not be spent on starting the shell.
        VERIFY_OK(await(session->setupOutput()));
        const std::stop_source stop;
        Command command = stubborn();
        command.stop = stop.get_token();
        if (kind == Error::Kind::TimedOut)
            command.deadline = 6s;
        Task<Result<Output>> running = session->run(command);
        EVENTUALLY(hasStubbornStarted());
        QVERIFY(isStubbornAlive());
        if (kind == Error::Kind::Cancelled)
            stop.request_stop();
        else if (kind == Error::Kind::Disconnected)
            m_lab.control("cut");
        QCOMPARE(await(std::move(running)).error().kind, kind);
        EVENTUALLY(!isStubbornAlive());
        QCOMPARE(await(session->run(bash("true"))).ok(), kind != Error::Kind::Disconnected);
    }

    void finishesItsTasksWhenDestroyed()
    {
        auto session = open("lab-amd");
        Task<Result<Output>> running = session->run(stubborn());
        Task<Result<Output>> queued = session->run(bash("true"));
        EVENTUALLY(hasStubbornStarted());
        session.reset();
        QVERIFY(!await(std::move(running)));
        QVERIFY(!await(std::move(queued)));
        EVENTUALLY(!isStubbornAlive());
    }

    void refusesEndlessOutput()
    {
        const auto session = open("lab-amd");
        Command flood = bash("yes");
        flood.outputCap = 1 * MiB;
        QVERIFY(await(session->run(flood)).error().cause.contains("more than 1"));
        QCOMPARE(await(session->run(bash("echo fine")))->out, "fine\n");
    }
};

QTEST_GUILESS_MAIN(TestShell)
#include "tst_shell.moc"
