#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;

class TestCli : public QObject
{
    Q_OBJECT

    Output cli(const QStringList& arguments) const
    {
        const QStringList places{"--ssh-config", m_lab.sshConfig(), "--data-dir", m_folder.filePath("data")};
        return *await(runLocal(programPath("outrigger-cli"), places + arguments, {}, 120s));
    }
    QJsonDocument json(const QStringList& arguments) const
    {
        return QJsonDocument::fromJson(cli(QStringList("--json") + arguments).out);
    }
    QString script(const QByteArray& text) const
    {
        writeFile(m_folder.filePath("job.sh"), "#!/bin/bash\n" + text + '\n');
        return m_folder.filePath("job.sh");
    }

    Lab m_lab;
    QTemporaryDir m_folder;

private slots:
    void submitsFollowsListsAndCancels_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("22.05") << "lab-amd";
        QTest::newRow("24.11") << "lab-nvidia";
    }

    void submitsFollowsListsAndCancels()
    {
        QFETCH(QString, host);
        const QString id =
            json({"submit", host, script("echo \"$1\"; sleep 1; echo $2"), "--", "a b", "--json"})["id"].toString();
        QCOMPARE(cli({"log", host, id, "--follow"}).out, "a b\n--json\n");
        QCOMPARE(cli({"log", host, id}).out, "a b\n--json\n");

        const QString array = QString::fromLatin1(
            cli({"submit", host, script("#SBATCH -J 'a|b' -a 4-99%5 --gres=gpu:2 --hold")}).out.trimmed());
        const QJsonArray queue = json({"jobs", host}).array();
        QCOMPARE(queue.size(), 1);
        const QJsonObject wanted{{"id", array + "_[4-99%5]"},
                                 {"name", "a|b"},
                                 {"state", "PENDING"},
                                 {"user", "researcher"},
                                 {"partition", host == "lab-amd" ? u"gpu"_s : u"gpuq"_s},
                                 {"gpus", 2},
                                 {"tasks", 96}};
        for (const QString& field : wanted.keys())
            QCOMPARE(queue.first()[field], wanted[field]);

        QCOMPARE(cli({"cancel", host, array + "_50"}).exitCode, 0);
        QCOMPARE(json({"jobs", host})[0]["tasks"].toInt(), 95);
        QCOMPARE(cli({"cancel", host, array}).exitCode, 0);
        QCOMPARE(cli({"jobs", host, "--json"}).out.simplified().replace(' ', ""), "[]");
    }

    void readsTheLogOfATaskSubmittedElsewhere()
    {
        const QString id = m_lab.sbatch("lab-amd", {"--wait", "-a", "1-2"}, "echo task $SLURM_ARRAY_TASK_ID");
        QCOMPARE(cli({"log", "lab-amd", id + "_2"}).out, "task 2\n");
        QCOMPARE(cli({"log", "lab-amd", id}).exitCode, 2);
    }

    void listsOthersJobsOnlyOnRequestAndKeepsTheTerminalSafe()
    {
        m_lab.run("lab-amd", m_lab.path("amd/sbatch-as-colleague").toUtf8() + " -J $'\\e[2Jx' --wrap true");
        QVERIFY(!cli({"jobs", "lab-amd"}).out.contains("colleague"));
        const QByteArray table = cli({"jobs", "lab-amd", "--all-users"}).out;
        QVERIFY(table.contains("colleague") && !table.contains('\033'));
    }

    void asksThroughAskpass()
    {
        const QString helper = m_folder.filePath("askpass");
        writeFile(helper, "#!/bin/sh\necho \"$1\" >\"$0.asked\"; cat " + m_lab.path("secrets/code").toUtf8() + '\n');
        QFile::setPermissions(helper, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("SSH_ASKPASS", helper.toUtf8());
        qputenv("SSH_ASKPASS_REQUIRE", "force");
        QCOMPARE(cli({"jobs", "lab-2fa"}).exitCode, 0);
        QVERIFY(readFile(helper + ".asked").contains("Verification code:"));
        QVERIFY(!readFile(m_folder.filePath("data/outrigger.sqlite")).contains(m_lab.secret("code").toUtf8()));
    }

    void usesASavedClustersSetUp()
    {
        const QString setup = "export SLURM_CONF=" + m_lab.path("amd/slurm.conf");
        QCOMPARE(json({"clusters", "--add", "lab-bare", "--name", "mine", "--setup", setup})[0]["name"], u"mine"_s);
        QCOMPARE(cli({"jobs", "mine"}).exitCode, 0);
        QVERIFY(json({"clusters", "--remove", "mine"}).array().isEmpty());
    }

    void failsWithTheCauseAndTheRightStatus_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("says");
        QTest::newRow("no command") << "job" << 2 << "no command"_ba;
        QTest::newRow("no cluster") << "jobs" << 2 << "CLUSTER"_ba;
        QTest::newRow("option") << "jobs lab-amd --all" << 2 << "all"_ba;
        QTest::newRow("id") << "cancel lab-amd 1;2" << 2 << "not a job id"_ba;
        QTest::newRow("unknown job") << "cancel lab-amd 99999" << 3 << "does not know it"_ba;
        QTest::newRow("unknown log") << "log lab-nvidia 99999" << 3 << "no record"_ba;
        QTest::newRow("no file") << "submit lab-amd /no/such.sh" << 3 << "on this computer"_ba;
        QTest::newRow("refused") << "submit lab-amd " + script("#SBATCH -p nowhere") << 3 << "nowhere"_ba;
        QTest::newRow("login") << "jobs stranger@lab-amd" << 3 << "did not let stranger"_ba;
    }

    void failsWithTheCauseAndTheRightStatus()
    {
        QFETCH(QString, words);
        QFETCH(QByteArray, says);
        const Output output = cli(words.split(u' '));
        QVERIFY2(output.err.contains(says), output.err);
        QTEST(output.exitCode, "status");
        QCOMPARE(output.out, QByteArray());
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "tst_cli.moc"
