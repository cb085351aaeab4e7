#include "commandline.h"
#include "diagnosis/diagnosisstore.h"
#include "gpuuse/allocation.h"
#include "history/jobhistory.h"
#include "history/pastsubmission.h"
#include "logs/logfollower.h"
#include "slurm/logpath.h"
#include "support/slurmversion.h"
#include "tunnels/forwardlist.h"

using namespace outrigger;
using namespace outrigger::test;
using cluster::ClusterPtr;

/// Jobs that have one id, on real Slurm: after the controller has lost its state, or on two Slurm clusters.
class TestIdentity : public QObject
{
    Q_OBJECT

    /// Makes the controller lose its jobs, and count from this number.
    QString countFrom(const QString& cluster, int number)
    {
        m_lab.control("stop", cluster + "/slurmctld");
        QDir state(m_lab.path(cluster + "/state"));
        for (const QString& name : state.entryList({"job_state*"}))
            state.remove(name);
        QFile config(m_lab.path(cluster + "/slurm.conf"));
        // Slurm 20.11 starts one after the number that it is given.
        const int setting = slurmVersionOf(m_lab) < QVersionNumber(21, 8) ? number - 1 : number;
        if (config.open(QIODevice::Append))
            config.write("FirstJobId=" + QByteArray::number(setting) + '\n');
        config.close();
        // A submit time is in whole seconds.
        QTest::qWait(1000);
        m_lab.control("start", cluster + "/slurmctld");
        return QString::number(number);
    }

    /// A number that no job has had yet.
    int freshNumber() { return m_number += 1000; }

    static QStringList describe(const QJsonArray& jobs)
    {
        QStringList rows;
        for (const QJsonValue job : jobs)
            rows.append(job["id"].toString() + u' ' + job["name"].toString() + u' ' + job["state"].toString());
        rows.sort();
        return rows;
    }

    Lab m_lab;
    int m_number = 0;

private slots:
    void initTestCase() { m_lab.control("start", "second"); }

    void cleanup()
    {
        m_lab.run("lab-amd", "scancel --me; scancel -M second --me");
        m_lab.run("lab-nvidia", "scancel --me");
    }

    void jobsWithOneIdShareNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("with accounting") << "amd";
        QTest::newRow("without") << "nvidia";
    }

    void jobsWithOneIdShareNothing()
    {
        QFETCH(QString, name);
        CommandLine cli(m_lab, "lab-" + name);
        const int number = freshNumber();
        const QString id = countFrom(name, number);
        QCOMPARE(cli.submit("-J twin-old -a 0-2", "python3 -c 'import absent_package'"), id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "FAILED");
        if (name == u"amd")
            EVENTUALLY_EQUAL(cli.accountedStates(id), "FAILED FAILED FAILED");
        QVERIFY(cli.run("diagnose", {id + "_0"}).out.contains("absent_package"));

        countFrom(name, number);
        QCOMPARE(m_lab.sbatch("lab-" + name, {"-Jtwin-new", "-a0-1"}, "echo NEW"), id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "COMPLETED");
        QCOMPARE(describe(cli.history({"--name", "twin"})),
                 QStringList({id + "_0 twin-new COMPLETED", id + "_0 twin-old FAILED", id + "_1 twin-new COMPLETED",
                              id + "_1 twin-old FAILED", id + "_2 twin-old FAILED"}));
        QCOMPARE(cli.run("log", {id + "_0"}).out, "NEW\n");
        QVERIFY(cli.run("log", {id + "_2"}).err.contains("no record"));
        QCOMPARE(cli.run("diagnose", {id}).out, "No known error was found.\n");
        QVERIFY(cli.history({"--name", "twin-new"}).at(0)["cause"].isNull());
        QVERIFY(cli.run("history", {"--name", "twin-old"}).out.contains("absent_package"));

        const ClusterPtr cluster = cli.app();
        VERIFY_OK(await(cluster->jobs().refresh()));
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        const slurm::Job now = *queue->find(id + "_0");
        const slurm::Job old = *std::ranges::find(queue->earlier, id + "_0", &slurm::Job::id);
        const auto jobHistory = std::make_shared<history::JobHistory>(cluster);
        VERIFY_OK(await(jobHistory->load()));
        QVERIFY(await(history::findPastSubmission(jobHistory, old))->script.contains("absent_package"));
        QVERIFY(await(history::findPastSubmission(jobHistory, now))->script.contains("echo NEW"));
        const history::HistorySnapshot historySnapshot = jobHistory->historySnapshot();
        QCOMPARE(historySnapshot.group(old.identity()).total(), 3);
        QCOMPARE(historySnapshot.group(now.identity()).total(), 2);
        const auto oldLog = await(logs::readLogChunk(cluster, old, slurm::logPath(old, slurm::Stream::Output), 0, 99));
        QVERIFY(!oldLog && oldLog.error().cause.contains("twin-new"));
    }

    void aLostJobDoesNotGetALaterOnesOutcome()
    {
        CommandLine cli(m_lab, "lab-amd");
        const int number = freshNumber();
        const QString id = countFrom("amd", number);
        QCOMPARE(cli.submit("-J lost-first -H", "true"), id);
        countFrom("amd", number);
        QCOMPARE(m_lab.sbatch("lab-amd", {"-Jlost-second", "-osecond-%j.out"}, "echo SECOND"), id);
        EVENTUALLY(cli.accountedStates(id).endsWith("COMPLETED"));
        countFrom("amd", freshNumber());

        // The accounting of Slurm 20.11 keeps nothing that names the log.
        if (slurmVersionOf(m_lab) >= QVersionNumber(21, 8))
            QCOMPARE(cli.run("log", {id}).out, "SECOND\n");
        const QStringList rows = describe(cli.history({"--name", "lost-"}));
        QCOMPARE(rows.size(), 2);
        QVERIFY2(rows[0].startsWith(id + " lost-first") && !rows[0].endsWith("COMPLETED"), qPrintable(rows[0]));
        QCOMPARE(rows[1], id + " lost-second COMPLETED");
    }

    void whatWasMeantForOneJobNeverReachesALaterOne()
    {
        CommandLine cli(m_lab, "lab-nvidia");
        const int number = freshNumber();
        const QString id = countFrom("nvidia", number);
        QCOMPARE(cli.submit("-J meant -H", "true"), id);
        const ClusterPtr cluster = cli.app();
        VERIFY_OK(await(cluster->jobs().refresh()));
        const cluster::SnapshotPtr stale = cluster->jobs().snapshot();
        tunnels::ForwardList forwards(cluster);
        const Result<tunnels::Forward*> forward = forwards.add({id, 8000});
        VERIFY_OK(forward);
        const tunnels::SavedTunnel saved = await(tunnels::loadTunnels(*cluster))->first();

        countFrom("nvidia", number);
        QCOMPARE(m_lab.sbatch("lab-nvidia", {"-Jbystander", "-H", "-t9"}, "true"), id);
        QCOMPARE(await(cluster->jobs().act(slurm::Action::Cancel, {id}, stale)).error().kind, Error::Kind::NotFound);
        QVERIFY(!await(cluster->jobs().change({.timeLimit = 1min}, {id}, stale)));
        QCOMPARE(cli.shell("squeue -h -o '%T %l' -j " + id), "PENDING 9:00");
        EVENTUALLY((*forward)->state() == tunnels::Tunnel::State::Closed);
        // The same after a restart.
        QVERIFY(!tunnels::Forward(cluster, saved, nullptr).job());

        VERIFY_OK(await(cluster->jobs().act(slurm::Action::Cancel, {id}, cluster->jobs().snapshot())));
        QCOMPARE(cli.stateOf(id), "CANCELLED");
    }

    void followsAJobOnItsOwnSlurmCluster()
    {
        CommandLine cli(m_lab, "lab-amd");
        const int number = freshNumber();
        const QString id = countFrom("amd", number);
        countFrom("second", number);
        QCOMPARE(m_lab.sbatch("lab-amd", {"-Jbystander", "-H"}, "true"), id);
        QCOMPARE(cli.submit("--clusters=second -J faraway --gres=gpu:1", "echo far; sleep 600"), id);
        const QString far = id + "@second";
        EVENTUALLY_EQUAL(cli.run("log", {far}).out, "far\n");
        QVERIFY(cli.run("jobs").out.contains(far.toUtf8()));

        const Output unclear = cli.run("cancel", {id});
        QCOMPARE(unclear.exitCode, 3);
        QVERIFY2(unclear.err.contains(QString(id + "@lab-amd (bystander) or " + far + " (faraway)").toUtf8()),
                 unclear.err);

        const ClusterPtr cluster = cli.app();
        const slurm::Job job = jobOnceItIs(cluster, far, "RUNNING");
        QVERIFY(await(cluster->jobs().script(job.identity()))->contains("echo far"));
        // The step that sampling starts.
        const QByteArray step = gpuuse::stepCommand(job, {"far001"}, *cluster->connection().facts().slurmVersion);
        QCOMPARE(m_lab.run("lab-amd", step + " < <(printf 'echo $SLURMD_NODENAME\\0')").out, "far001\n");

        QCOMPARE(cli.run("cancel", {id + ";second"}).exitCode, 0);
        EVENTUALLY_EQUAL(cli.shell("squeue -M second -h -t all -o %T -j " + id + " | tail -1"), "CANCELLED");
        QCOMPARE(cli.stateOf(id), "PENDING");
        EVENTUALLY_EQUAL(cli.history({"--name", "faraway"}).at(0)["account"].toString(), "lab");
        EVENTUALLY(cli.history({"--name", "faraway"}).at(0)["cpuSeconds"].isDouble());
        QCOMPARE(cli.history({"--name", "faraway"}).at(0)["slurmCluster"].toString(), "second");
        QCOMPARE(cli.run("cancel", {id + "@lab-amd"}).exitCode, 0);
        QCOMPARE(cli.stateOf(id), "CANCELLED");
    }

    void theNumberAloneWillDoWhereOnlyOneJobHasIt()
    {
        CommandLine cli(m_lab, "lab-amd");
        const ClusterPtr open = cli.app();
        VERIFY_OK(await(open->jobs().refresh()));
        const QString id = countFrom("second", freshNumber());
        QCOMPARE(cli.submit("--clusters=second -H", "true"), id);
        // An app that was already open learns of it too.
        QCOMPARE(jobOnceItIs(open, id + "@second", "PENDING").state, "PENDING");
        QCOMPARE(cli.run("cancel", {id}).exitCode, 0);
        QCOMPARE(cli.shell("squeue -M second -h -t all -o %T -j " + id + " | tail -1"), "CANCELLED");

        // Naming the default one makes no second job of it.
        cli.submit("--clusters=lab-amd -H -J near", "true");
        const QByteArray listed = cli.run("jobs").out;
        QVERIFY2(listed.count("near") == 1 && !listed.contains('@'), listed);
    }

    void aSlurmClusterThatIsAwayEndsNoJob()
    {
        CommandLine cli(m_lab, "lab-amd",
                        "squeue() { [[ ! -e ~/away || $1 != --clusters=second ]] && command squeue \"$@\"; }");
        const QString far = cli.submit("--clusters=second -H", "true") + "@second";
        cli.shell("touch away");
        const ClusterPtr cluster = cli.app();
        VERIFY_OK(await(cluster->jobs().refresh()));
        QCOMPARE(cluster->jobs().snapshot()->find(far)->state, "PENDING");
        QVERIFY(cluster->jobs().snapshot()->staleBecause);
    }

    void anOpenAppLearnsWhichTasksACommandCancelled()
    {
        CommandLine cli(m_lab, "lab-amd");
        const ClusterPtr open = cli.app();
        VERIFY_OK(await(open->jobs().refresh()));
        const QString id = cli.submit("-J parts -H -a 0-19", "hostname");
        const auto counts = [&] {
            const bool isRead = await(open->jobs().refresh()).ok();
            return isRead ? cluster::countsInWords(*open->jobs().snapshot()->group(id.toLongLong())) : QString();
        };
        QCOMPARE(cli.run("cancel", {id + "_[0-4]"}).exitCode, 0);
        QCOMPARE(counts(), "15 waiting, 5 cancelled");
        // Two of these tasks have gone already.
        QCOMPARE(cli.run("cancel", {id + "_[3-8]"}).exitCode, 0);
        cli.shell("scancel " + id + "_10");
        QCOMPARE(counts(), "10 waiting, 9 cancelled, 1 unknown");
        QCOMPARE(cli.run("cancel", {"0"}).exitCode, 2);

        const Output partly = cli.run("cancel", {id + "_11", "999999"});
        QCOMPARE(partly.exitCode, 3);
        QVERIFY2(partly.err.contains("Cancelled " + id.toLatin1() + "_11, but not all of 999999."), partly.err);
        QCOMPARE(counts(), "9 waiting, 10 cancelled, 1 unknown");
        cli.shell("scancel " + id);
    }

    void aNodeThatIsAvoidedHereStopsNoJobElsewhere()
    {
        const CommandLine cli(m_lab, "lab-amd");
        QCOMPARE(cli.run("avoid", {"--add", "nid002002"}).exitCode, 0);
        const QString id = countFrom("second", freshNumber());
        QCOMPARE(cli.submit("--clusters=second -H", "hostname"), id);
        QCOMPARE(cli.run("cancel", {id + "@second"}).exitCode, 0);
        const QString near = cli.submit("--clusters=lab-amd -H", "hostname");
        QCOMPARE(cli.shell("squeue -h -o %x -j " + near + "; scancel " + near), "nid002002");

        // A later job on that Slurm cluster is found, though Outrigger did not submit it.
        cli.shell("sbatch -M second -H -J later --wrap true");
        QVERIFY(cli.run("jobs").out.contains("later"));
        cli.shell("scancel -M second -n later");
    }

    void aCancelledArrayHasEachTaskOnce()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id = cli.submit("-J halted -a 0-9%2", "sleep 600");
        EVENTUALLY_EQUAL(cli.run("jobs").out.count("RUNNING"), 2);
        QCOMPARE(cli.run("cancel", {id + "_5"}).exitCode, 0);
        QCOMPARE(cli.run("cancel", {id + "_*"}).exitCode, 0);
        EVENTUALLY_EQUAL(cli.stateOf(id), "CANCELLED");
        EVENTUALLY_EQUAL(cli.accountedStates(id), "CANCELLED CANCELLED CANCELLED");
        const auto tasks = [&] {
            slurm::Tasks all;
            for (const QJsonValue job : cli.history({"--name", "halted"}))
                std::ranges::copy(slurm::tasksOf(job["id"].toString()), std::back_inserter(all));
            std::ranges::sort(all);
            return all;
        };
        const slurm::Tasks each{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        QCOMPARE(tasks(), each);
        countFrom("amd", freshNumber());
        cli.run("log", {id + "_7"});
        QCOMPARE(tasks(), each);
    }

    void everyWayToNameAJobWorks()
    {
        const CommandLine cli(m_lab, "lab-amd");
        const QString id =
            cli.submit("-a 0-4", "echo task $SLURM_ARRAY_TASK_ID; srun --overlap sleep 600 2>/dev/null; sleep 600");
        EVENTUALLY_EQUAL(cli.shell("squeue -h -s -o %i | grep -c '\\.0$'"), "5");
        const QString raw = QString::fromUtf8(cli.shell("squeue -h -o %A -j " + id + "_1"));
        for (const QString& name : QStringList{raw, id + "_[1]", id + "_1.batch", id + "_1;lab-amd"})
            QCOMPARE(cli.run("log", {name}).out, "task 1\n");

        QCOMPARE(cli.run("cancel", {id + "_0.0"}).exitCode, 0);
        EVENTUALLY_EQUAL(cli.shell("squeue -h -s -o %i | grep -c '\\.0$'"), "4");
        QCOMPARE(cli.run("cancel", {raw + ',' + id + "_[4,2]"}).exitCode, 0);
        EVENTUALLY_EQUAL(cli.shell("squeue -h -r -o %K -j " + id + " | sort | xargs"), "0 3");

        // Accounting alone knows the task's own number.
        EVENTUALLY_EQUAL(cli.accountedStates(raw), "CANCELLED");
        cli.shell("scancel " + id);
        EVENTUALLY_EQUAL(cli.stateOf(id), "CANCELLED");
        countFrom("amd", freshNumber());
        QVERIFY(CommandLine(m_lab, "lab-amd").run("log", {raw}).out.startsWith("task 1\n"));
    }

    void aLogThatALaterJobOverwroteIsNotTheEarlierOnes()
    {
        CommandLine cli(m_lab, "lab-amd");
        const QString first = cli.submit("-o train.log", "echo FIRST; exit 1");
        EVENTUALLY_EQUAL(cli.stateOf(first), "FAILED");
        QCOMPARE(cli.run("log", {first}).out, "FIRST\n");
        const QString second = m_lab.sbatch("lab-amd", {"-otrain.log"}, "python3 -c 'import absent_package'");
        EVENTUALLY_EQUAL(cli.stateOf(second), "FAILED");

        const Output log = cli.run("log", {first});
        QCOMPARE(log.out, QByteArray());
        QVERIFY2(log.err.contains("by the later job " + second.toUtf8()), log.err);
        QVERIFY(!cli.run("diagnose", {first}).out.contains("absent_package"));
        QVERIFY(cli.run("diagnose", {second}).out.contains("absent_package"));

        // What the window shows.
        const ClusterPtr cluster = cli.app();
        const slurm::Job job = jobOnceItIs(cluster, first, "FAILED");
        logs::LogFollower follower(cluster, slurm::logPath(job, slurm::Stream::Output));
        follower.setJob(job);
        follower.setVisible(true);
        EVENTUALLY(follower.problem() || follower.isOpen());
        QVERIFY(!follower.isOpen());
    }
};

QTEST_GUILESS_MAIN(TestIdentity)
#include "tst_identity.moc"
