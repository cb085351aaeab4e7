#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace outrigger;
using namespace outrigger::test;

/// --verbose against the lab: it tells what happened, and holds no secret.
class TestVerbose : public QObject
{
    Q_OBJECT

    Output cli(const QStringList& arguments, const QStringList& variables = {}) const
    {
        const QStringList start{programPath("outrigger-cli"), "--ssh-config", m_lab.sshConfig(), "--data-dir",
                                m_folder.filePath("data")};
        const QStringList silent{"-u", "QT_LOGGING_RULES"};
        return *await(runLocal("env", silent + variables + start + arguments, {}, 120s));
    }
    QString file(const QString& name, const QByteArray& content) const
    {
        writeFile(m_folder.filePath(name), content);
        QFile::setPermissions(m_folder.filePath(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return m_folder.filePath(name);
    }
    static bool has(const Output& output, const char* pattern)
    {
        return QString::fromUtf8(output.err).contains(QRegularExpression(QString::fromUtf8(pattern)));
    }

    Lab m_lab{{"--only", "amd"}};
    QTemporaryDir m_folder;

private slots:
    void isSilentUnlessAskedAndLeavesJsonAlone()
    {
        QCOMPARE(cli({"jobs", "lab-amd", "--json"}).err, "");
        const Output output = cli({"--verbose", "jobs", "lab-amd", "--json"});
        QVERIFY2(QJsonDocument::fromJson(output.out).isArray(), output.out);
        for (const char* line : {R"(\d\d:\d\d\.\d{3} outrigger.ssh: Logged in as researcher@)",
                                 R"(outrigger.store: Opening )", R"(outrigger.commands: lab-amd #\d+ runs squeue )",
                                 R"(#\d+ took \d+ ms. Exit code 0)", R"(outrigger.queue: Read\.)"})
            QVERIFY2(has(output, line), line + output.err);

        const Output one = cli({"jobs", "lab-amd"}, {"QT_LOGGING_RULES=outrigger.queue=true"});
        QVERIFY2(has(one, "outrigger.queue") && !has(one, "outrigger.ssh"), one.err);
    }

    void saysWhyACommandFailed()
    {
        m_lab.run("lab-amd", "echo Nonsense >broken.conf");
        const QString setup = "export SLURM_CONF=$HOME/broken.conf";
        QCOMPARE(cli({"clusters", "--add", "lab-rsa", "--setup", setup}).exitCode, 0);
        const Output output = cli({"jobs", "lab-rsa", "--verbose"});
        QCOMPARE(output.exitCode, 3);
        QVERIFY2(has(output, R"(outrigger.commands: lab-rsa #\d+ took \d+ ms. Exit code [1-9].* squeue: )"),
                 output.err);
    }

    void showsNoAnswerToAPrompt_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QByteArray>("method");
        QTest::newRow("password") << "lab-password" << "password" << QByteArray("password");
        QTest::newRow("interactive") << "lab-interactive" << "password" << QByteArray("keyboard-interactive");
        QTest::newRow("passphrase") << "lab-passphrase" << "passphrase" << QByteArray("publickey");
        QTest::newRow("code") << "lab-2fa" << "code" << QByteArray("keyboard-interactive");
    }

    void showsNoAnswerToAPrompt()
    {
        QFETCH(QString, host);
        QFETCH(QString, secret);
        QFETCH(QByteArray, method);
        const QString helper = file("askpass", "#!/bin/sh\ncat " + m_lab.path("secrets/" + secret).toUtf8() + '\n');
        const Output output = cli({"jobs", host, "--verbose"},
                                  {"SSH_ASKPASS=" + helper, "SSH_ASKPASS_REQUIRE=force", "QT_LOGGING_RULES=*=true"});
        QVERIFY2(output.exitCode == 0 && output.err.contains("trying " + method), output.err);
        QVERIFY2(!output.err.contains(m_lab.secret(secret).toUtf8()), output.err);
    }

    void showsNeitherAJobsArgumentsNorItsScript()
    {
        const QString script = file("job.sh", "#!/bin/bash\n#SBATCH --hold\necho hunter1 \"$@\"\n");
        const QByteArray token = "hf_" + QByteArray(34, 'x');
        const Output output = cli({"submit", "lab-amd", script, "--verbose", "--yes", "--", "hunter2",
                                   QString::fromLatin1(token), "--api-key", "hunter3"},
                                  {"QT_LOGGING_RULES=*=true"});
        QVERIFY2(output.exitCode == 0 && output.err.contains(" is job " + output.out), output.err);
        QVERIFY2(!output.err.contains("hunter") && !output.err.contains(token), output.err);
    }

    void masksATokenInAnyMessage()
    {
        const QByteArray token = "hf_" + QByteArray(34, 'x');
        const Output output = cli(
            {"put", "lab-amd", file("small", "hunter1"), "copy " + QString::fromLatin1(token), "--verbose", "--json"});
        QVERIFY2(has(output, "outrigger.files: lab-amd upload to .*/copy •••\n"), output.err);
        QVERIFY2(has(output, "outrigger.files: Copied 1 files, 7 bytes"), output.err);
        QVERIFY2(!output.err.contains("hunter") && !output.err.contains(token), output.err);
    }
};

QTEST_GUILESS_MAIN(TestVerbose)
#include "tst_verbose.moc"
