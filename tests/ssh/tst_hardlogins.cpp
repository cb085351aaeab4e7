#include "clock/skiptime.h"
#include "logins.h"

#include <QProcess>
#include <QTcpServer>

#include <QDir>
#include <csignal>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

class TestHardLogins : public Logins
{
    Q_OBJECT

    QString secretFile(const QString& name) const { return m_lab.path("secrets/" + name); }

    static void run(const QString& program, const QStringList& arguments)
    {
        const Result<Output> output = await(runLocal(program, arguments));
        if (!output || output->exitCode != 0)
            qFatal("%s: %s", qPrintable(program), qPrintable(output ? output->complaint() : output.error().text()));
    }

    void certify(const QString& key, const QString& authority, const QStringList& terms) const
    {
        run("ssh-keygen", QStringList{"-q", "-I", "test", "-s", secretFile(authority)} + terms
                              + QStringList(secretFile(key + ".pub")));
    }

    /// Starts a program that ends with this test, and waits for its socket.
    void serve(const QString& program, const QStringList& arguments, const QString& socket,
               const QByteArray& input = {})
    {
        auto* server = new QProcess(this);
        server->start(program, arguments);
        server->write(input);
        server->closeWriteChannel();
        if (!eventually([&] { return QFile::exists(socket); }))
            qFatal("%s did not start: %s", qPrintable(program), server->readAllStandardError().constData());
    }

    /// The lab's agent would not serve another user, so this one is the test's own.
    QByteArray agentWith(const QStringList& keys)
    {
        const QString socket = m_folder.filePath(u"agent-%1"_s.arg(children().size()));
        serve("ssh-agent", {"-D", "-a", socket}, socket);
        run("env", QStringList{"SSH_AUTH_SOCK=" + socket, "ssh-add"} + keys);
        return "IdentityAgent " + socket.toUtf8() + '\n';
    }

    QByteArray inKeychain() const { return await(runLocal("secret-tool", {"search", "server", "Outrigger"}))->out; }

private slots:
    void initTestCase()
    {
        // A real keychain, on a bus and in folders of its own.
        const QString bus = m_folder.filePath("bus");
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_folder.path().toUtf8());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + bus.toUtf8());
        writeFile(bus + ".conf", "<busconfig><type>session</type><listen>unix:path=" + bus.toUtf8()
                                     + "</listen><policy context='default'><allow send_destination='*'/>"
                                       "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
        serve("dbus-daemon", {"--nofork", "--config-file", bus + ".conf"}, bus);
        serve("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"},
              m_folder.filePath("keyring/control"), "open sesame");
    }

    void cleanupTestCase()
    {
        // GLib raises it when the bus goes away.
        std::signal(SIGTERM, [](int) {});
        for (QProcess* server : findChildren<QProcess*>()) {
            server->terminate();
            server->waitForFinished();
        }
    }

    void saysThatACertificateHasExpired_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("lab-certificate") << "certified_ed25519";
        QTest::newRow("lab-certificate-rsa") << "certified_rsa";
    }

    void saysThatACertificateHasExpired()
    {
        QFETCH(QString, key);
        const QString host = QString::fromLatin1(QTest::currentDataTag());
        const QByteArray onlyTheAgent = "IdentitiesOnly no\n";
        VERIFY_OK(logIn(options("lab-agent", {}, agentWith({secretFile(key)}) + onlyTheAgent)));

        certify(key, "user_ca", {"-n", "researcher", "-V", "20200101:20200102"});
        const Error fromFile = logIn(options(host)).error();
        QVERIFY2(fromFile.cause.contains(key + "-cert.pub expired on"), qPrintable(fromFile.text()));
        const Error fromAgent = logIn(options("lab-agent", {}, agentWith({secretFile(key)}) + onlyTheAgent)).error();
        QVERIFY2(fromAgent.cause.contains("(in the agent) expired on"), qPrintable(fromAgent.text()));

        certify(key, "user_ca", {"-n", "researcher", "-V", "+1d:+2d"});
        QVERIFY(logIn(options(host)).error().cause.contains("not valid before"));
        certify(key, "user_ca", {"-n", "stranger"});
        QVERIFY(logIn(options(host)).error().cause.contains("did not let researcher log in"));
    }

    void trustsAHostByItsCertificate()
    {
        const QByteArray trusted = "@cert-authority " + entryFor("host_ca.pub");
        const auto question = [this](const QByteArray& settings) {
            const Result<> result = logIn(options("lab-amd", {}, settings));
            return result ? u"none"_s : m_prompter->asked.value(0, {.text = result.error().text()}).text;
        };
        QCOMPARE(question(withKnownHosts(trusted)), "none");
        QCOMPARE(readFile(knownHosts()), trusted);
        QVERIFY(question(withKnownHosts("@cert-authority " + entryFor("user_ca.pub"))).contains("another authority"));
        QVERIFY(question(withKnownHosts(trusted + "@revoked " + entryFor("host_ca.pub"))).contains("revoked"));

        certify("host_ed25519", "host_ca", {"-h", "-n", "login.invalid"});
        QVERIFY(question(withKnownHosts(trusted)).contains("not valid for the name 127.0.0.1"));
        certify("host_ed25519", "host_ca", {"-h", "-n", "127.0.0.1", "-V", "20200101:20200102"});
        QVERIFY(question(withKnownHosts(trusted)).contains("has expired"));
        VERIFY_OK(logIn(options("lab-amd", {"yes"}, withKnownHosts(trusted))));
    }

    void readsKnownHostsAsOpenSshDoes()
    {
        const QByteArray port = portOf("lab-amd");
        const QByteArray key = ' ' + readFile(secretFile("host_ed25519.pub"));
        for (const QByteArray& names : QByteArrayList{"[127.0.0.1]:PORT", "other,[127.0.0.?]:*", "*", "*,![127.*]:PORT",
                                                      "127.0.0.1", "[127.0.0.1]:PORT0", "#*", "[127a0a0a1]:*"}) {
            const QByteArray settings = withKnownHosts(QByteArray(names).replace("PORT", port) + key);
            const bool isKnown =
                await(runLocal("ssh-keygen", {"-F", "[127.0.0.1]:" + QString::fromLatin1(port), "-f", knownHosts()}))
                    ->exitCode
                == 0;
            QVERIFY2(logIn(options("lab-amd", {}, settings)).ok() == isKnown, names);
        }
    }

    void logsInWithNoSshOnTheComputer()
    {
        const QTemporaryDir home;
        QDir().mkpath(home.filePath(".ssh"));
        QFile::copy(secretFile("id_ed25519"), home.filePath(".ssh/id_ed25519"));
        const auto restore = qScopeGuard([path = qgetenv("PATH"), usualHome = qgetenv("HOME")] {
            qputenv("PATH", path);
            qputenv("HOME", usualHome);
        });
        const QString withKey = "researcher@127.0.0.1:" + QString::fromLatin1(portOf("lab-amd"));
        const QString withPassword = "researcher@127.0.0.1:" + QString::fromLatin1(portOf("lab-password"));
        qputenv("PATH", home.path().toUtf8());
        qputenv("HOME", home.path().toUtf8());
        const auto plain = [](const QString& host, const QStringList& answers) {
            return logIn({host, {}, std::make_shared<ScriptedPrompter>(answers)});
        };
        QVERIFY(!plain(withKey, {}));
        VERIFY_OK(plain(withKey, {"yes"}));
        VERIFY_OK(plain(withKey, {}));
        VERIFY_OK(plain(withPassword, {"yes", m_lab.secret("password")}));
        writeFile(home.filePath(".ssh/config"), "ProxyJump gateway\n");
        QVERIFY(plain(withKey, {}).error().cause.contains("Could not start ssh"));
    }

    void findsItsKeyAmongAnAgentsMany()
    {
        QStringList keys;
        for (int i = 0; i < 12; ++i)
            run("ssh-keygen",
                {"-q", "-t", "ed25519", "-N", "", "-f", keys.emplaceBack(m_folder.filePath(u"k%1"_s.arg(i)))});
        const QByteArray crowded = agentWith(keys + QStringList(secretFile("id_agent")));
        const QByteArray strict = "Port " + portOf("lab-strict") + '\n';

        const Error lost = logIn(options("lab-agent", {}, crowded + strict)).error();
        QVERIFY2(lost.advice.contains("IdentitiesOnly"), qPrintable(lost.text()));
        QCOMPARE(lost.kind, Error::Kind::Refused);

        const qsizetype failures = timesLogged("Failed publickey");
        const QByteArray named = "IdentitiesOnly yes\nIdentityFile " + secretFile("id_agent.pub").toUtf8();
        VERIFY_OK(logIn(options("lab-agent", {}, crowded + strict + named)));
        VERIFY_OK(logIn(options("lab-strict", {}, crowded + "IdentitiesOnly no")));
        QCOMPARE(timesLogged("Failed publickey"), failures);
    }

    void passesOverADeadAddress_data()
    {
        QTest::addColumn<bool>("acceptsConnections");
        QTest::newRow("it refuses") << false;
        QTest::newRow("it has hung") << true;
    }

    void passesOverADeadAddress()
    {
        QFETCH(bool, acceptsConnections);
        const QByteArray port = portOf("lab-amd");
        QTcpServer dead;
        QVERIFY(!acceptsConnections || dead.listen(QHostAddress("127.0.0.2"), port.toUShort()));
        const QString hosts = m_folder.filePath("hosts");
        writeFile(hosts, "127.0.0.2 login.invalid\n127.0.0.1 login.invalid\n");
        const QString config =
            options("lab-amd", {}, "HostName login.invalid\nHostKeyAlias [127.0.0.1]:" + port).configFile;
        const QString resolver = QString::fromUtf8(m_lab.run("lab-amd", "echo $LD_PRELOAD").out.trimmed());
        run("env", {"LD_PRELOAD=" + resolver, "NSS_WRAPPER_HOSTS=" + hosts, "NSS_WRAPPER_DISABLE_DEEPBIND=1",
                    "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0", programPath("outrigger-cli"),
                    "--ssh-config", config, "--data-dir", m_folder.filePath("data"), "jobs", "lab-amd"});
        QCOMPARE(dead.hasPendingConnections(), acceptsConnections);
    }

    void paysForASlowProfileOnce()
    {
        const QString profile = m_lab.path("amd/home/.profile");
        const QByteArray usual = readFile(profile);
        writeFile(profile, usual + "echo read >>~/profile-reads; echo Loading modules; sleep 5\n");
        ssh::Session session(options("lab-amd"));
        VERIFY_OK(await(session.login()));
        for (int i = 0; i < 3; ++i)
            QCOMPARE(await(session.run(ssh::Command::program({"cat", "profile-reads"}))).valueOr({}).out, "read\n");
        writeFile(profile, usual);
    }

    void savesAPasswordOnlyOnRequest_data()
    {
        QTest::addColumn<QByteArray>("failure");
        QTest::newRow("lab-password") << "Failed password"_ba;
        QTest::newRow("lab-interactive") << "Failed keyboard-interactive"_ba;
    }

    void savesAPasswordOnlyOnRequest()
    {
        QFETCH(QByteArray, failure);
        const QTemporaryDir config;
        const ssh::Keychain keychain(config.path(), [](const Error& error) { QFAIL(qPrintable(error.text())); });
        const auto logInAfresh = [&](const QStringList& answers, bool saves = false) {
            ssh::LoginOptions fresh = options(QString::fromLatin1(QTest::currentDataTag()), answers);
            fresh.keychain = keychain;
            m_prompter->savesPasswords = saves;
            return logIn(fresh);
        };
        const QString password = m_lab.secret("password");
        VERIFY_OK(logInAfresh({password}));
        QVERIFY(!logInAfresh({"a typo"}, true));
        QCOMPARE(inKeychain(), "");

        VERIFY_OK(logInAfresh({password}, true));
        EVENTUALLY(keychain.accounts().size() == 1);
        QVERIFY(inKeychain().contains(password.toUtf8()));
        QCOMPARE(await(runLocal("grep", {"-rqF", "--", password, config.path()}))->exitCode, 1);
        VERIFY_OK(logInAfresh({}));
        QVERIFY(m_prompter->asked.isEmpty());

        writeFile(secretFile("password"), "changed-" + password.toUtf8());
        const qsizetype failures = timesLogged(failure);
        QVERIFY(!logInAfresh({}));
        QVERIFY(m_prompter->asked.first().text.contains("saved password has been forgotten"));
        QVERIFY(!logInAfresh({}));
        QCOMPARE(timesLogged(failure), failures + 1);
        EVENTUALLY(inKeychain().isEmpty());
    }

    void neverOffersToSaveACode()
    {
        ssh::LoginOptions withCode = options("lab-2fa", {m_lab.secret("code")});
        withCode.keychain = ssh::Keychain(m_folder.path());
        VERIFY_OK(logIn(withCode));
        QVERIFY(!m_prompter->asked.first().mayBeSaved);
    }

    void waitsNinetySecondsForAPushApproval()
    {
        ssh::Session session(options("lab-2fa", {"push"}));
        Task<Result<>> login = session.login();
        EVENTUALLY(!m_prompter->asked.isEmpty());
        const QDeadlineTimer untilApproval(90s);
        for (int step = 0; step < 3; ++step) {
            QVERIFY(!QTest::qWaitFor([&] { return login.isReady(); }, 500));
            skipTime(30s);
        }
        QVERIFY(untilApproval.hasExpired());
        writeFile(secretFile("code.approved"), {});
        VERIFY_OK(await(std::move(login)));
        QCOMPARE(await(session.run(ssh::Command::program({"whoami"}))).valueOr({}).out, "researcher\n");
    }
};

QTEST_GUILESS_MAIN(TestHardLogins)
#include "tst_hardlogins.moc"
