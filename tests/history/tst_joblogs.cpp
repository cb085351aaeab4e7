#include "commandline.h"
#include "history/joblog.h"
#include "history/pastsubmission.h"

using namespace outrigger;
using namespace outrigger::test;

/// Finding a job's log, and running a job again, on real Slurm.
class TestJobLogs : public QObject
{
    Q_OBJECT

    static constexpr char failingBody[] = "echo own $SLURM_JOB_ID; python3 -c 'import absent_package'";

    /// `log` prints the job's own output, and `diagnose` finds its cause.
    static void verifyFound(const CommandLine& cli, const QString& id)
    {
        const Output log = cli.run("log", {id});
        QVERIFY2(log.out.startsWith("own " + id.toUtf8() + '\n'), log.out + log.err);
        const Output diagnosis = cli.run("diagnose", {id});
        QVERIFY2(diagnosis.out.contains("absent_package"), diagnosis.out + diagnosis.err);
    }

    /// Submits without Outrigger.
    static QString sbatch(const CommandLine& cli, const QString& options, const QString& body = failingBody)
    {
        return QString::fromUtf8(
            cli.shell("sbatch --parsable " + options + " <<'END'\n#!/bin/bash\n" + body + "\nEND"));
    }

    static history::Rerun rerunOf(CommandLine& cli, const QString& id)
    {
        const cluster::ClusterPtr cluster = cli.app();
        return await(history::findPastSubmission(std::make_shared<history::JobHistory>(cluster),
                                                 jobOnceItIs(cluster, id, "PENDING")))
            .valueOr({});
    }

    Lab m_lab;

private slots:
    void findsALogByAnySymbol_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("pattern");
        for (const char* host : {"lab-amd", "lab-nvidia"}) {
            for (const char* pattern : {"%N-%j.out", "on-%N.log", "%r-%3r-%S-%b-%3z-%j.out", "[a] *%N-%j.out"})
                QTest::addRow("%s %s", host, pattern) << host << pattern;
        }
    }

    void findsALogByAnySymbol()
    {
        QFETCH(QString, host);
        QFETCH(QString, pattern);
        const CommandLine cli(m_lab, host);
        const QString id = sbatch(cli, "-o '" + pattern + '\'');
        EVENTUALLY_EQUAL(cli.stateOf(id), "FAILED");
        verifyFound(cli, id);
    }

    void findsTheLogOfARenamedJob_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<bool>("isOurs");
        QTest::addColumn<bool>("isRenamedFirst");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("before, with its id") << "lab-amd" << false << true << "%x-%j.out";
        QTest::newRow("after, with its id") << "lab-nvidia" << false << false << "%x-%j.out";
        QTest::newRow("before, by name alone") << "lab-nvidia" << true << true << "%x.a";
        QTest::newRow("after, by name alone") << "lab-amd" << false << false << "%x.b";
    }

    void findsTheLogOfARenamedJob()
    {
        QFETCH(QString, host);
        QFETCH(bool, isOurs);
        QFETCH(bool, isRenamedFirst);
        QFETCH(QString, pattern);
        const CommandLine cli(m_lab, host);
        const QString options = "--hold -J first -o " + pattern;
        const QString body = "until [ -e go-$SLURM_JOB_ID ]; do sleep 0.2; done; " + QString(failingBody);
        const QString id = isOurs ? cli.submit(options.toUtf8(), body.toUtf8()) : sbatch(cli, options, body);
        // An old file that has the new name is not the log.
        cli.shell("echo stale | tee second.a second.b; touch -d yesterday second.a second.b");
        const QString rename = "scontrol update job=" + id + " name=second";
        cli.shell((isRenamedFirst ? rename : "true") + "; scontrol release " + id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "RUNNING");
        cli.shell(rename + "; touch go-" + id);
        const Output followed = cli.run("log", {id, "--follow"});
        QVERIFY2(followed.out.startsWith("own " + id.toUtf8()), followed.err);
        EVENTUALLY_EQUAL(cli.stateOf(id), "FAILED");
        verifyFound(cli, id);
    }

    void findsEachAttemptsLogWhereSlurmNumbersThem()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id = sbatch(cli, "--requeue -o again-%r-%S.out",
                                  "echo attempt ${SLURM_RESTART_COUNT:-0}; ((SLURM_RESTART_COUNT)) || sleep 600");
        EVENTUALLY_EQUAL(cli.run("log", {id}).out, "attempt 0\n");
        cli.shell("scontrol requeue " + id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "COMPLETED");
        QCOMPARE(cli.run("log", {id}).out, "attempt 1\n");
    }

    void choosesNoneOfTwoFilesThatFit()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id = sbatch(cli, "-o two-%N-%j", "echo a >two-a-$SLURM_JOB_ID; echo b >two-b-$SLURM_JOB_ID");
        EVENTUALLY_EQUAL(cli.stateOf(id), "COMPLETED");
        cli.shell("rm -f two-nid*");
        const Output log = cli.run("log", {id});
        QCOMPARE(log.out, QByteArray());
        QVERIFY2(log.err.contains("More than one file can be the log of job " + id.toUtf8()), log.err);
    }

    void aLaterJobOnTheSameHostOverwritesTheLog()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString first = sbatch(cli, "-w nid002003 -o shared-%N.txt", "exit 1");
        EVENTUALLY_EQUAL(cli.stateOf(first), "FAILED");
        const QString second = sbatch(cli, "-w nid002003 -o shared-%N.txt");
        EVENTUALLY_EQUAL(cli.stateOf(second), "FAILED");
        const Output log = cli.run("log", {first});
        QCOMPARE(log.out, QByteArray());
        QVERIFY2(log.err.contains("by the later job " + second.toUtf8()), log.err);
        QVERIFY(!cli.run("diagnose", {first}).out.contains("absent_package"));
        verifyFound(cli, second);
    }

    void findsTheLogOfAJobThatWasNeverSeenInTheQueue()
    {
        const Lab lab({"--only", "amd"});
        const CommandLine cli(lab, "lab-amd");
        cli.shell("mkdir -p run/logs");
        lab.run("lab-amd", "cat >run/train.sh",
                "#!/bin/bash\n#SBATCH -o logs/%x-%N-%j.out\n" + QByteArray(failingBody));
        const QString id = QString::fromUtf8(cli.shell("cd run && sbatch --parsable train.sh"));
        EVENTUALLY_EQUAL(cli.accountedStates(id), "FAILED");
        // The controller loses its jobs at once like this, whereas it would take a minute to forget one.
        lab.control("stop", "amd/slurmctld");
        QDir state(lab.path("amd/state"));
        for (const QString& name : state.entryList({"job_state*"}))
            state.remove(name);
        lab.control("start", "amd/slurmctld");
        QCOMPARE(cli.stateOf(id), QByteArray());
        verifyFound(cli, id);
    }

    void runningAgainKeepsOnlyOpenDependencies_data()
    {
        QTest::addColumn<bool>("isInScript");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("directive") << true << "afterok:DEAD" << "";
        QTest::newRow("option") << false << "afterok:DEAD" << "";
        QTest::newRow("directive, partly") << true << "afterok:DEAD:LIVE,singleton" << "afterok:LIVE,singleton";
        QTest::newRow("option, partly") << false << "afterok:DEAD?afterany:LIVE" << "afterany:LIVE";
        QTest::newRow("a colleague's job") << true << "afterok:DEAD,after:THEIRS+5" << "after:THEIRS+5";
    }

    void runningAgainKeepsOnlyOpenDependencies()
    {
        QFETCH(bool, isInScript);
        QFETCH(QString, before);
        QFETCH(QString, after);
        CommandLine cli(m_lab, "lab-amd");
        const QString dead = sbatch(cli, "--hold");
        const QString live = sbatch(cli, "--hold");
        const QString theirs = QString::fromUtf8(cli.shell("../sbatch-as-colleague --parsable --wrap true"));
        for (QString* text : {&before, &after})
            text->replace("DEAD", dead).replace("LIVE", live).replace("THEIRS", theirs);
        const QString id = isInScript ? cli.submit("--dependency=" + before.toUtf8(), "true")
                                      : sbatch(cli, "-d '" + before + '\'', "true");
        EVENTUALLY_EQUAL(cli.accountedStates(id), "PENDING");
        QCOMPARE(rerunOf(cli, id).effective().value("dependency"), before.toUtf8());

        cli.shell("scancel " + dead);
        const history::Rerun rerun = rerunOf(cli, id);
        QCOMPARE(rerun.effective().value("dependency"), after.toUtf8());
        QCOMPARE(rerun.caveats.value(0),
                 "--dependency=afterok:" + dead + " is left out, since job " + dead + " has ended or failed.");
        QCOMPARE(rerun.caveats.filter("--dependency").size(), 1);
    }

    void jobsSaysWhichJobsCannotStart()
    {
        const Lab lab({"--only", "amd"});
        const CommandLine cli(lab, "lab-amd");
        const QString held = sbatch(cli, "--hold");
        const QString failed = sbatch(cli, "--hold");
        const QString waiting = sbatch(cli, "-d afterok:" + held);
        const QString orphan = sbatch(cli, "-d afterok:" + failed);
        const QString tooLong = sbatch(cli, "--hold -p gpu-dev -t 200");
        const QString overQos = sbatch(cli, "--hold --qos high -t 10 -c 8");
        cli.shell("scancel " + failed + "; ../as-administrator scontrol update partition=gpu-dev MaxTime=60; "
                  + "../as-administrator sacctmgr -i modify qos high set MaxTRESPerJob=cpu=4");
        EVENTUALLY(cli.shell("scontrol show assoc_mgr flags=qos qos=high").contains("MaxTRESPJ=cpu=4"));
        cli.shell("scontrol release " + tooLong + ',' + overQos);
        EVENTUALLY_EQUAL(cli.shell("squeue -h -o %r | LC_ALL=C sort | xargs"),
                         "Dependency DependencyNeverSatisfied JobHeldUser PartitionTimeLimit QOSMaxCpuPerJobLimit");

        QMap<QString, QString> steps;
        for (const QJsonValue job : QJsonDocument::fromJson(cli.run("jobs", {"--json"}).out).array())
            steps.insert(job["id"].toString(), job["cannotStart"]["nextStep"].toString("none"));
        const QMap<QString, QString> expected{{held, "none"},
                                              {waiting, "none"},
                                              {orphan, "Cancel it, and run it again without that dependency."},
                                              {tooLong, "Lower its time limit, or change its partition."},
                                              {overQos, "Change its QOS, or cancel it and ask for less."}};
        QCOMPARE(steps, expected);
        const QByteArray table = cli.run("jobs").out;
        QCOMPARE(table.count("CANNOT START"), 3);
        QVERIFY2(table.contains("than the partition allows, so it cannot start. Lower its time limit"), table);
    }
};

QTEST_GUILESS_MAIN(TestJobLogs)
#include "tst_joblogs.moc"
