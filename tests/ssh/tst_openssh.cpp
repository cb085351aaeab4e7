#include "clock/skiptime.h"
#include "logins.h"
#include "securitykey.h"
#include "ssh/terminal.h"

#include <QProcess>

#include <malloc.h>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

class TestOpenSsh : public Logins
{
    Q_OBJECT

    /// Says how a usable login was made, or else why there is none.
    static QString howItLogsIn(const ssh::LoginOptions& options)
    {
        ssh::Session session(options);
        if (const Result<> loggedIn = await(session.login()); !loggedIn)
            return loggedIn.error().text();
        const Result<Output> output = await(session.run(ssh::Command::program({"whoami"})));
        return output.valueOr({}).out == "researcher\n" ? *await(session.describeTransport()) : u"no shell"_s;
    }

    ssh::LoginOptions withOpenSsh(const QString& host, const QStringList& answers, const QByteArray& settings = {})
    {
        ssh::LoginOptions chosen = options(host, answers, settings);
        chosen.transport = ssh::Transport::OpenSsh;
        return chosen;
    }

    qsizetype failedTries() const { return timesLogged("Failed ") - m_failedBefore; }

    qsizetype m_failedBefore = 0;

public:
    /// Qt Test counts the time that is skipped.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(48 * 3600 * 1000)); }

private slots:
    void initTestCase()
    {
        qputenv("KRB5_CONFIG", m_lab.path("etc/krb5.conf").toUtf8());
        qputenv("KRB5CCNAME", m_folder.filePath("tickets").toUtf8());
        qputenv("PATH", m_lab.path("kerberos:").toUtf8() + qgetenv("PATH"));
    }

    void init() { m_failedBefore = timesLogged("Failed "); }

    void usesTheBuiltInSshWhereItCan() { QCOMPARE(howItLogsIn(options("lab-amd")), "It uses the built-in SSH."); }

    void logsInWithKerberos()
    {
        m_lab.control("start", "kerberos");
        const Error withoutTicket = logIn(options("lab-kerberos")).error();
        QCOMPARE(withoutTicket.kind, Error::Kind::Refused);
        QVERIFY2(withoutTicket.advice.contains("kinit"), qPrintable(withoutTicket.text()));

        const Result<Output> ticket =
            await(runLocal("kinit", {"researcher"}, m_lab.secret("password").toUtf8() + '\n'));
        QVERIFY2(ticket && ticket->exitCode == 0, qPrintable(ticket.valueOr({}).complaint()));
        QCOMPARE(howItLogsIn(options("lab-kerberos")), "It uses OpenSSH, for Kerberos.");
        QCOMPARE(timesLogged("Accepted gssapi-with-mic"), 1);
        QVERIFY(m_prompter->asked.isEmpty());

        ssh::LoginOptions overridden = options("lab-kerberos");
        overridden.transport = ssh::Transport::BuiltIn;
        QVERIFY(howItLogsIn(overridden).contains("needs Kerberos"));
        QCOMPARE(failedTries(), 0);
    }

    void logsInWithASecurityKey()
    {
        const SecurityKeyAgent agent(m_folder.filePath("agent"));
        const QString allowed = m_lab.path("etc/authorized_keys");
        writeFile(allowed, readFile(allowed) + agent.authorizedKeysLine());
        QCOMPARE(howItLogsIn(options("lab-agent", {}, "IdentityAgent " + agent.fullServerName().toUtf8())),
                 "It uses OpenSSH, for your security key.");
        QCOMPARE(agent.signatures, 1);
        QCOMPARE(failedTries(), 0);
    }

    void logsInWhereKeyExchangeIsPostQuantumOnly()
    {
        const QString config = m_lab.path("etc/sshd_config-amd");
        const QByteArray usual = readFile(config);
        const auto restartWith = [&](const QByteArray& text) {
            m_lab.control("stop", "sshd");
            writeFile(config, text);
            m_lab.control("start", "sshd");
        };
        restartWith("KexAlgorithms sntrup761x25519-sha512@openssh.com\n" + usual);
        const auto restore = qScopeGuard([&] { restartWith(usual); });
        QCOMPARE(howItLogsIn(options("lab-amd")),
                 "It uses OpenSSH, since the built-in SSH lacks this server's encryption.");
        QCOMPARE(failedTries(), 0);
    }

    void checksAHostCertificateBehindAJumpHost()
    {
        const QByteArray jump = "Host lab-amd\nProxyJump lab-rsa\nHost *\n";
        const QByteArray trusted = "@cert-authority " + entryFor("host_ca.pub");
        QCOMPARE(howItLogsIn(options("lab-amd", {}, jump + withKnownHosts(trusted))),
                 "It uses OpenSSH, to check a host certificate behind a jump host.");
        QVERIFY(m_prompter->asked.isEmpty());
        QCOMPARE(readFile(knownHosts()), trusted);

        const qsizetype logins = timesLogged("Accepted");
        QVERIFY(!logIn(options("lab-amd", {}, jump + withKnownHosts("@cert-authority " + entryFor("user_ca.pub")))));
        QCOMPARE(m_prompter->asked.value(0).kind, ssh::Prompt::Kind::HostKey);
        QCOMPARE(timesLogged("Accepted"), logins);
        QCOMPARE(failedTries(), 0);
    }

    void usesAnOpenMasterAndLeavesItOpen()
    {
        const QString socket = m_folder.filePath("master");
        const ssh::LoginOptions login = options("lab-2fa", {}, "ControlMaster auto\nControlPath " + socket.toUtf8());
        const QString askpass = m_folder.filePath("askpass");
        writeFile(askpass, "#!/bin/sh\necho " + m_lab.secret("code").toUtf8() + '\n');
        QFile::setPermissions(askpass, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QProcess master;
        master.start(
            "env", {"SSH_ASKPASS_REQUIRE=force", "SSH_ASKPASS=" + askpass, "ssh", "-NF", login.configFile, "lab-2fa"});
        EVENTUALLY(QFile::exists(socket));

        const qsizetype logins = timesLogged("Accepted");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(howItLogsIn(login), "It uses the connection that your ssh has open.");
        QCOMPARE(timesLogged("Accepted"), logins);
        QVERIFY(m_prompter->asked.isEmpty());

        {
            // The server allows ten sessions, and nothing listens on port 1.
            ssh::Session session(login);
            VERIFY_OK(await(session.login()));
            ssh::Command command =
                ssh::Command::program({"sh", "-c", "sleep 1; wc -c; echo warning >&2"}, ssh::Command::Lane::Own);
            command.input = QByteArray(MiB, 'x');
            std::vector<Task<Result<Output>>> running;
            running.reserve(14);
            for (int count = 0; count < 14; ++count)
                running.push_back(session.run(command));
            for (Task<Result<Output>>& each : running) {
                const Result<Output> output = await(std::move(each));
                VERIFY_OK(output);
                QCOMPARE(output->out + output->err, "1048576\nwarning\n");
            }
            QVERIFY(!await(session.testForwarding("127.0.0.1", 1)));
            VERIFY_OK(await(session.testForwarding("127.0.0.1", 0)));
            VERIFY_OK(await(session.testForwarding("127.0.0.1", portOf("lab-amd").toUShort())));
            VERIFY_OK(await(session.testSftp()));

            QByteArray shown;
            const auto terminal = std::make_shared<ssh::Terminal>("while sleep 0.1; do stty size; done", QSize(90, 30),
                                                                  [&](const QByteArray& bytes) { shown += bytes; });
            Task<Result<>> ended = session.runTerminal(terminal);
            EVENTUALLY(shown.contains("30 90"));
            terminal->resize({70, 20});
            EVENTUALLY(shown.contains("20 70"));
            terminal->hangUp();
            VERIFY_OK(await(std::move(ended)));
        }
        QCOMPARE(howItLogsIn(login), "It uses the connection that your ssh has open.");
        QCOMPARE(timesLogged("Accepted"), logins);

        // A master that was killed leaves its socket behind.
        master.kill();
        master.waitForFinished();
        QCOMPARE(logIn(login).error().kind, Error::Kind::Cancelled);
        QCOMPARE(m_prompter->asked.size(), 1);
    }

    void passesOnOpenSshsQuestions()
    {
        QCOMPARE(howItLogsIn(withOpenSsh("lab-2fa", {m_lab.secret("code")})), "It uses OpenSSH, as you chose.");
        QVERIFY(m_prompter->asked.first().fields.first().label.contains("Verification code"));
        VERIFY_OK(logIn(withOpenSsh("lab-passphrase", {m_lab.secret("passphrase")})));
        VERIFY_OK(logIn(withOpenSsh("lab-amd", {"yes"}, withKnownHosts({}))));
        QVERIFY(m_prompter->asked.first().text.contains("SHA256:"));
        QCOMPARE(failedTries(), 0);
    }

    void sendsNoPasswordThatTheUserDidNotType()
    {
        QCOMPARE(logIn(withOpenSsh("lab-password", {})).error().kind, Error::Kind::Cancelled);
        ssh::LoginOptions unattended = withOpenSsh("lab-password", {});
        unattended.prompter = nullptr;
        QCOMPARE(logIn(unattended).error().kind, Error::Kind::NeedsUser);
        QCOMPARE(failedTries(), 0);
        QCOMPARE(logIn(withOpenSsh("lab-password", {"a typo"})).error().kind, Error::Kind::Cancelled);
        QCOMPARE(failedTries(), 1);
        QCOMPARE(logIn(withOpenSsh("lab-password", {"one", "two", "three"})).error().kind, Error::Kind::Refused);
        QCOMPARE(failedTries(), 4);
    }

    void leavesNoSshRunning()
    {
        VERIFY_OK(logIn(withOpenSsh("lab-amd", {})));
        EVENTUALLY_EQUAL(m_lab.control("logins"), "");
    }

    void staysTheSameSizeForADay_data()
    {
        QTest::addColumn<ssh::Transport>("transport");
        QTest::newRow("built-in") << ssh::Transport::BuiltIn;
        QTest::newRow("openssh") << ssh::Transport::OpenSsh;
    }

    void staysTheSameSizeForADay()
    {
        QFETCH(ssh::Transport, transport);
        ssh::LoginOptions login = options("lab-amd");
        login.transport = transport;
        ssh::Session session(login);
        VERIFY_OK(await(session.login()));
        // Each command wakes the session's thread, whose keep-alive is due by then.
        const auto bytesAfter = [&](std::chrono::seconds time) {
            for (auto passed = 0s; passed < time; passed += 15s) {
                skipTime(15s);
                if (!await(session.run(ssh::Command::program({":"}))))
                    qFatal("The login was lost");
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return qint64(mallinfo2().uordblks);
        };
        const qint64 early = bytesAfter(1h);
        const qint64 growth = bytesAfter(23h) - early;
        QVERIFY2(growth < 100 * KiB, QByteArray::number(growth));
    }
};

QTEST_GUILESS_MAIN(TestOpenSsh)
#include "tst_openssh.moc"
