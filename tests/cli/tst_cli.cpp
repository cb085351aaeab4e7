#include "core/shellwords.h"
#include "support/await.h"
#include "support/lab.h"
#include "support/paths.h"
#include "support/slurmversion.h"

#include <QDir>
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
    /// With all that the terminal showed as its output.
    Output onTerminal(const QByteArrayList& arguments, const QByteArray& typed) const
    {
        const QByteArrayList start{programPath("outrigger-cli").toUtf8(), "--ssh-config", m_lab.sshConfig().toUtf8(),
                                   "--data-dir", m_folder.filePath("data").toUtf8()};
        return *await(
            runLocal("script", {"-qec", QString::fromUtf8(shellJoin(start + arguments)), "/dev/null"}, typed, 120s));
    }
    QString configFile(const QString& name) const
    {
        QDir().mkpath(m_folder.filePath("data/config/sites"));
        return m_folder.filePath("data/config/" + name);
    }
    /// One field of each job of this name, in any state.
    QByteArray queued(const QByteArray& name, const QByteArray& field = "%j") const
    {
        return m_lab.run("lab-amd", "squeue -h -t all -n " + name + " -o " + field).out;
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
    void init() { QVERIFY(QDir(m_folder.filePath("data")).removeRecursively()); }

    void submitsFollowsListsAndCancels_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("22.05") << "lab-amd";
        QTest::newRow("24.11") << "lab-nvidia";
    }

    void submitsFollowsListsAndCancels()
    {
        QFETCH(QString, host);
        m_lab.cancelJobs(host);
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

    void submitsAScriptSavedOnWindows()
    {
        writeFile(m_folder.filePath("saved.sh"), "\xEF\xBB\xBF#!/bin/bash\r\n#SBATCH --time=5\r\necho it ran\r\n");
        const Output submitted = cli({"submit", "lab-amd", m_folder.filePath("saved.sh")});
        QVERIFY2(submitted.exitCode == 0, submitted.err);
        QCOMPARE(cli({"log", "lab-amd", QString::fromUtf8(submitted.out.trimmed()), "--follow"}).out, "it ran\n");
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
        const auto restore = qScopeGuard([] {
            qunsetenv("SSH_ASKPASS");
            qunsetenv("SSH_ASKPASS_REQUIRE");
        });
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

    void anotherSpellingOfAHostIsTheSameCluster()
    {
        const QString data = m_folder.filePath("spellings");
        const auto own = [&](const QStringList& arguments) { return cli(QStringList{"--data-dir", data} + arguments); };
        QCOMPARE(own({"clusters", "--add", "lab-amd", "--setup", "export SBATCH_ACCOUNT=lab-gpu"}).exitCode, 0);
        QCOMPARE(own({"avoid", "lab-amd", "--add", "nid002002"}).exitCode, 0);
        const Output submitted = own({"submit", "researcher@lab-amd", script("#SBATCH -J spelt --hold\ntrue")});
        QCOMPARE(queued("spelt", "%a,%x"), "lab-gpu,nid002002\n");
        QCOMPARE(own({"cancel", "lab-amd", QString::fromLatin1(submitted.out.trimmed())}).exitCode, 0);
    }

    void aBadOptionIsARefusal()
    {
        for (const QByteArray option : {"--nosuchoption", "--mem=lots"}) {
            const Output refused = cli({"submit", "lab-amd", script("#SBATCH " + option + "\ntrue")});
            QVERIFY2(refused.exitCode == 3 && refused.err.contains("Slurm refused the job"), refused.err);
        }
    }

    void submitsNothingWithoutAWorkingProfile()
    {
        const QByteArray profile = "{\"format\": 1, \"id\": \"lumi\", \"name\": \"Ours\", \"date\": \"2026-01-31\","
                                   "\"login\": {\"setup\": [\"export SBATCH_ACCOUNT=lab-gpu\"]}}";
        const QString file = script("#SBATCH -J profiled --hold\ntrue");
        for (const QByteArray& id : {"lumi"_ba, "ours"_ba}) {
            const QString site = QString::fromLatin1(id);
            const QString path = configFile("sites/" + site + ".json");
            writeFile(path, QByteArray(profile).replace("lumi", id));
            QCOMPARE(cli({"clusters", "--add", "lab-rsa", "--name", "site", "--site", site}).exitCode, 0);
            QCOMPARE(cli({"submit", "site", file}).exitCode, 0);
            const QByteArray newestJob = "squeue -h -t all -o %A | sort -n | tail -n 1";
            const QByteArray before = m_lab.run("lab-amd", newestJob).out;

            if (id == "lumi")
                writeFile(path, profile.chopped(1));
            else
                QVERIFY(QFile::remove(path));
            for (const QStringList& command : {QStringList{"submit", "site", file}, QStringList{"notebook", "site"},
                                               QStringList{"check", "site", "--nodes", "nid002000", "--yes"},
                                               QStringList{"lint", file, "--cluster", "site"}}) {
                const Output refused = cli(command);
                QVERIFY2(refused.exitCode == 3 && refused.err.contains(id), refused.err);
            }
            const Output linted = cli({"lint", file, "--site", site});
            QCOMPARE(linted.exitCode, id == "lumi" ? 3 : 2);
            QVERIFY(linted.err.contains(id));
            QCOMPARE(m_lab.run("lab-amd", newestJob).out, before);
            QVERIFY(cli({"jobs", "site"}).out.contains("profiled"));
            QCOMPARE(json({"clusters"})[0]["site"], site);
            QCOMPARE(cli({"clusters", "--remove", "site"}).exitCode, 0);
        }
        QCOMPARE(queued("profiled", "%a"), "lab-gpu\nlab-gpu\n");
    }

    void printsTheCostAndAsksOnlyOnATerminal()
    {
        const QString file = script("#SBATCH -J dear -a 1-6 --gres=gpu:1 --exclusive --hold\ntrue");
        const QByteArrayList submit{"submit", "lab-amd", file.toUtf8()};
        const Output declined = onTerminal(submit, "no\n");
        QVERIFY2(declined.out.contains("152 GPU-hours") && declined.out.contains("(yes/no)"), declined.out);
        QCOMPARE(declined.exitCode, 3);
        QCOMPARE(queued("dear"), "");
        QCOMPARE(onTerminal(submit, "yes\n").exitCode, 0);
        QCOMPARE(onTerminal(submit + QByteArrayList{"--yes"}, "no\n").exitCode, 0);

        const Output unattended = cli({"submit", "lab-amd", file});
        QVERIFY2(unattended.err.contains("152 GPU-hours"), unattended.err);
        QVERIFY(unattended.out.trimmed().toInt() > 0);

        writeFile(configFile("settings.ini"), "askAboveGpuHours=1152\n");
        QCOMPARE(onTerminal(submit, "no\n").exitCode, 0);
        QCOMPARE(queued("dear").count('\n'), 4);
        QVERIFY(QFile::remove(configFile("settings.ini")));
    }

    void countsWhatTheLoginsVariablesAdd()
    {
        const QString setup = "export SBATCH_TIMELIMIT=3:00:00 SBATCH_ARRAY_INX=1-5 SBATCH_EXCLUSIVE=";
        QCOMPARE(cli({"clusters", "--add", "lab-rsa", "--name", "varied", "--setup", setup}).exitCode, 0);
        const Output sent = cli({"submit", "varied", script("#SBATCH -J varied -t 5 --gres=gpu:2 --hold\ntrue")});
        QVERIFY2(sent.err.contains("up to 120 GPU-hours"), sent.err);
        QCOMPARE(queued("varied", "%l,%K,%h"), "3:00:00,1-5,NO\n");
        QCOMPARE(cli({"clusters", "--remove", "varied"}).exitCode, 0);
    }

    void asksAboutAJobThatCannotWork()
    {
        for (const auto& [lines, reason] : {std::pair("#SBATCH -J futile", "no command"),
                                            std::pair("#SBATCH -J futile -o absent/%j.out\ntrue", "will fail")}) {
            if (reason == "will fail"_ba && slurmVersionOf(m_lab) >= QVersionNumber(23, 2))
                QSKIP("This Slurm creates a log's folder");
            const Output declined = onTerminal({"submit", "lab-amd", script(lines).toUtf8()}, "\n");
            QVERIFY2(declined.exitCode == 3 && declined.out.contains(reason), declined.out);
        }
        QCOMPARE(queued("futile"), "");
    }

    void warnsOfATokenWithoutRepeatingIt()
    {
        const Output sent = cli({"submit", "lab-amd", script("true"), "--", "--hub", "hf_" + QString(34, u'q')});
        QVERIFY2(sent.err.contains("Argument 2 looks like a token") && !sent.err.contains("qqq"), sent.err);
        QVERIFY(sent.out.trimmed().toInt() > 0);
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
