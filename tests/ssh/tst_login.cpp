#include "core/text.h"
#include "logins.h"
#include "support/relay.h"

#include <QSignalSpy>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using ssh::Prompt;

class TestLogin : public Logins
{
    Q_OBJECT

private slots:
    void logsIn_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QString>("label");
        for (const char* host :
             {"lab-amd", "lab-rsa", "lab-ecdsa", "lab-agent", "lab-certificate", "lab-certificate-rsa"})
            QTest::newRow(host) << QString() << QString();
        QTest::newRow("lab-passphrase") << "passphrase" << "Passphrase:";
        QTest::newRow("lab-password") << "password" << "Password:";
        QTest::newRow("lab-interactive") << "password" << "Password:";
        QTest::newRow("lab-2fa") << "code" << "Verification code:";
    }

    void logsIn()
    {
        QFETCH(QString, secret);
        QFETCH(QString, label);
        const QString host = QString::fromLatin1(QTest::currentDataTag());
        if (secret.isEmpty()) {
            VERIFY_OK(logIn(options(host)));
            QVERIFY(m_prompter->asked.isEmpty());
            return;
        }
        VERIFY_OK(logIn(options(host, {"a typo", m_lab.secret(secret)})));
        QCOMPARE(m_prompter->asked.size(), 2);
        QCOMPARE(m_prompter->asked.first().fields.first().label, label);
        QVERIFY(!m_prompter->asked.first().fields.first().echo);
        QVERIFY(m_prompter->asked.last().text.contains("Try again"));
    }

    void reconnectsUnaskedOnlyWhereTheSecretLasts_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<bool>("lasts");
        QTest::newRow("lab-passphrase") << "passphrase" << true;
        QTest::newRow("lab-password") << "password" << false;
        QTest::newRow("lab-2fa") << "code" << false;
    }

    void reconnectsUnaskedOnlyWhereTheSecretLasts()
    {
        QFETCH(QString, secret);
        QFETCH(bool, lasts);
        ssh::LoginOptions same = options(QString::fromLatin1(QTest::currentDataTag()), {m_lab.secret(secret)});
        VERIFY_OK(logIn(same));
        same.prompter.reset();
        const Result<> again = logIn(same);
        QCOMPARE(again.ok(), lasts);
        QVERIFY(lasts || again.error().kind == Error::Kind::NeedsUser);
    }

    void replaysAPasswordOnlyOnceItHasWorkedTwice()
    {
        const QString password = m_lab.secret("password");
        const QString file = m_lab.path("secrets/password");
        const auto restore = qScopeGuard([&] { writeFile(file, password.toUtf8()); });
        const qsizetype before = timesLogged("Failed password");
        ssh::LoginOptions same = options("lab-password", {password, "next-code", "next-code"});
        VERIFY_OK(logIn(same));
        writeFile(file, "next-code");
        VERIFY_OK(logIn(same));
        VERIFY_OK(logIn(same));
        QCOMPARE(m_prompter->asked.size(), 3);
        same.prompter.reset();
        VERIFY_OK(logIn(same));
        QCOMPARE(timesLogged("Failed password"), before);
    }

    void putsAProxysQuestionsToTheUser()
    {
        const QByteArray proxy = "ProxyCommand ssh -F " + m_lab.sshConfig().toUtf8() + " -W %h:%p lab-password";
        const qsizetype before = timesLogged("Failed password");
        VERIFY_OK(logIn(options("lab-amd", {m_lab.secret("password")}, proxy)));
        QCOMPARE(m_prompter->asked.value(0).host, "researcher@127.0.0.1");
        QCOMPARE(logIn(options("lab-amd", {}, proxy)).error().kind, Error::Kind::Cancelled);
        ssh::LoginOptions unasked = options("lab-amd", {}, proxy);
        unasked.prompter.reset();
        QCOMPARE(logIn(unasked).error().kind, Error::Kind::NeedsUser);
        QCOMPARE(timesLogged("Failed password"), before);

        QCOMPARE(logIn(options("lab-amd", QStringList(9, "wrong"), proxy)).error().kind, Error::Kind::Refused);
        QCOMPARE(timesLogged("Failed password"), before + 3);
    }

    void jumpsThroughABareAddress()
    {
        const ssh::HostConfig jump = *await(ssh::resolveHost("lab-amd", m_lab.sshConfig()));
        const QByteArray settings = "Host lab-rsa\nProxyJump 127.0.0.1\nHost 127.0.0.1\nUser researcher\nPort "
                                    + portOf("lab-amd") + "\nIdentityFile " + jump.identityFiles.first().toUtf8()
                                    + "\nUserKnownHostsFile " + jump.userKnownHosts.first().toUtf8();
        VERIFY_OK(logIn(options("lab-rsa", {}, settings)));
    }

    void keepsTheEnvironmentOfAProfileThatStartsAnotherShell()
    {
        const QString path = m_lab.path("amd/home/.profile");
        const QByteArray profile = readFile(path);
        const auto restore = qScopeGuard([&] { writeFile(path, profile); });
        for (const char* name : {"zsh", "tcsh"}) {
            const QByteArray shell = readFile(m_lab.path("etc/passwd-" + QString::fromLatin1(name)))
                                         .trimmed()
                                         .split('\n')
                                         .first()
                                         .split(':')
                                         .last();
            QVERIFY(shell.contains(name));
            writeFile(path, profile + "\nexport FROM_PROFILE=yes\nexec " + shell + " -l\n");
            ssh::Session session(options("lab-amd"));
            VERIFY_OK(await(session.login()));
            QCOMPARE(await(session.run(ssh::Command::program({"srun", "printenv", "FROM_PROFILE"}))).valueOr({}).out,
                     "yes\n");
        }
    }

    void sendsAWrongPasswordOnceAndNothingWhenDeclined()
    {
        const qsizetype before = timesLogged("Failed password");
        QCOMPARE(logIn(options("lab-password", {"wrong"})).error().kind, Error::Kind::Cancelled);
        QCOMPARE(timesLogged("Failed password"), before + 1);

        const Error refused = logIn(options("lab-password", QStringList(9, "wrong"))).error();
        QVERIFY2(refused.advice.contains("lock your account"), qPrintable(refused.text()));
        QCOMPARE(m_prompter->asked.size(), 3);

        const qsizetype wrongCodes = timesLogged("Failed keyboard-interactive");
        QCOMPARE(logIn(options("lab-2fa")).error().kind, Error::Kind::Cancelled);
        QCOMPARE(timesLogged("Failed keyboard-interactive"), wrongCodes);
    }

    void namesTheKeyThatWasRefused()
    {
        const Error error = logIn(options("stranger@lab-amd")).error();
        QCOMPARE(error.kind, Error::Kind::Refused);
        QVERIFY2(error.detail.contains("id_ed25519 was not accepted"), qPrintable(error.text()));
    }

    void asksAboutAnUnknownHostKey_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("plain") << "HashKnownHosts no"_ba;
        QTest::newRow("hashed") << "HashKnownHosts yes"_ba;
    }

    void asksAboutAnUnknownHostKey()
    {
        QFETCH(QByteArray, settings);
        settings.prepend(withKnownHosts("# no line break at the end"));
        QCOMPARE(logIn(options("lab-amd", {}, settings)).error().kind, Error::Kind::Cancelled);
        const Result<Output> listed = await(runLocal("ssh-keygen", {"-lf", m_lab.path("secrets/host_ed25519.pub")}));
        QCOMPARE(m_prompter->asked.first().kind, Prompt::Kind::HostKey);
        QVERIFY(m_prompter->asked.first().text.contains(QString::fromLatin1(listed->out.split(' ').at(1))));
        QVERIFY(!readFile(knownHosts()).contains("ssh-"));

        VERIFY_OK(logIn(options("lab-amd", {"yes"}, settings)));
        QCOMPARE(readFile(knownHosts()).contains("127.0.0.1"), settings.endsWith("no"));
        const ssh::LoginOptions known = options("lab-amd", {}, settings);
        VERIFY_OK(logIn(known));
        QCOMPARE(await(runLocal("ssh", {"-F", known.configFile, "-oBatchMode=yes", "lab-amd", "true"}))->exitCode, 0);
    }

    void acceptsAKnownKeyOfALessPreferredType()
    {
        VERIFY_OK(logIn(options("lab-amd", {}, withKnownHosts(entryFor("host_ecdsa.pub")))));
    }

    void refusesAChangedOrRevokedHostKey()
    {
        const qsizetype logins = timesLogged("Accepted");
        const auto refusal = [this](const QByteArray& settings) {
            const Result<> result = logIn(options("lab-amd", {"yes"}, settings));
            return result || !m_prompter->asked.isEmpty() ? QString() : result.error().text();
        };
        const QByteArray real = entryFor("host_ed25519.pub");
        QVERIFY(refusal(withKnownHosts(entryFor("id_ed25519.pub"))).contains("has changed"));
        QVERIFY(refusal(withKnownHosts(real + "@revoked " + real)).contains("revoked"));
        QVERIFY(refusal("RevokedHostKeys " + m_lab.path("secrets/host_ed25519.pub").toUtf8()).contains("revoked"));
        QVERIFY(refusal(withKnownHosts({}) + "StrictHostKeyChecking yes").contains("not known"));
        QCOMPARE(timesLogged("Accepted"), logins);
    }

    void goesThroughJumpHostsAndProxies()
    {
        const QString code = m_lab.secret("code");
        VERIFY_OK(logIn(options("lab-2fa", {code}, "Host lab-2fa\nProxyJump lab-rsa,lab-ecdsa")));
        VERIFY_OK(logIn(options("lab-amd", {code}, "Host lab-amd\nProxyJump lab-2fa,lab-rsa")));
        QCOMPARE(m_prompter->asked.size(), 1);
        VERIFY_OK(logIn(options("lab-amd", {code}, "Host lab-amd\nProxyJump lab-rsa,lab-2fa")));
        QCOMPARE(m_prompter->asked.size(), 1);
        VERIFY_OK(
            logIn(options("lab-amd", {}, "ProxyCommand ssh -F " + m_lab.sshConfig().toUtf8() + " -W %h:%p lab-rsa")));

        QVERIFY(
            logIn(options("lab-amd", {}, "Host lab-amd\nProxyJump lab-restricted")).error().text().contains("forward"));
        QVERIFY(logIn(options("lab-amd", {}, "ProxyCommand no-such-proxy")).error().text().contains("no-such-proxy"));
    }

    void carriesPacketsOfAnySize_data()
    {
        QTest::addColumn<QByteArray>("cipher");
        for (const char* cipher :
             {"aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes256-ctr", "chacha20-poly1305@openssh.com"})
            QTest::newRow(cipher) << QByteArray(cipher);
    }

    void carriesPacketsOfAnySize()
    {
        QFETCH(QByteArray, cipher);
        ssh::Session session(options("lab-amd", {}, "Ciphers " + cipher));
        VERIFY_OK(await(session.login()));
        auto echo = ssh::Command::program({"cat"});
        for (const int size : {0, 1, 15, 16, 17, 33, 47, 48, 49, 63, 64, 65, 100, 32768, 3'000'001}) {
            echo.input = randomWord(size);
            QVERIFY(await(session.run(echo)).valueOr({1}).out == echo.input);
        }
    }

    void explainsAHostThatCannotBeReached()
    {
        Relay closed(1);
        const QByteArray port = QByteArray::number(closed.serverPort());
        closed.close();
        const Error refused = logIn(options("lab-amd", {}, "Port " + port)).error();
        QCOMPARE(refused.kind, Error::Kind::Disconnected);
        QVERIFY(refused.cause.contains("refused the connection"));
        QVERIFY(logIn(options("-oProxyCommand=x")).error().cause.contains("not a host name"));
        QVERIFY(logIn(options("lab-amd", {}, "Prot 22")).error().detail.contains("prot"));
    }

    void noticesASilentStall()
    {
        Relay relay(portOf("lab-amd").toUShort());
        ssh::LoginOptions relayed =
            options("lab-amd", {"yes"}, withKnownHosts({}) + "Port " + QByteArray::number(relay.serverPort()));
        relayed.keepAlive = 2s;
        ssh::Session session(relayed);
        QSignalSpy lost(&session, &ssh::Session::lost);
        VERIFY_OK(await(session.login()));
        VERIFY_OK(await(session.run(ssh::Command::program({"sleep", "7"}))));
        QVERIFY(lost.isEmpty());

        relay.stall();
        QCOMPARE(await(session.run(ssh::Command::program({"true"}))).error().kind, Error::Kind::Disconnected);
        EVENTUALLY_EQUAL(lost.size(), 1);
    }

    void listsAliasesThroughIncludes()
    {
        const QString top = m_folder.filePath("top");
        writeFile(m_folder.filePath("a.conf"), "Host inner\nInclude " + top.toUtf8() + '\n');
        writeFile(top, "\xef\xbb\xbfHost one two # three\r\n  host=four *.edu !no\r\nHostName x\r\nInclude "
                           + m_folder.filePath("*.conf").toUtf8());
        QCOMPARE(ssh::listAliases(top), QStringList({"one", "two", "four", "inner"}));
    }
};

QTEST_GUILESS_MAIN(TestLogin)
#include "tst_login.moc"
