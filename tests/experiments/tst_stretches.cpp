#include "projects/computer.h"

using namespace outrigger;
using namespace outrigger::test;

/// Only Slurm and the job decide what happens between stretches. Outrigger is closed meanwhile.
class TestStretches : public QObject
{
    Q_OBJECT

    Started start(const ProjectFolder& project, const QByteArray& options, const QByteArray& body,
                  const QStringList& more) const
    {
        project.write("trainer.py", readFile(sourcePath("tests/experiments/trainer.py")));
        project.writeJob(options, body);
        return m_computer.run(project, more);
    }

    static bool isReady(const Started& run, int stretch, int rank = 0)
    {
        return eventually([&] { return QFile::exists(run.folder + u"/ready-%1-%2"_s.arg(stretch).arg(rank)); });
    }

    /// Sends what Slurm sends before the limit, which saves waiting up to half a minute for it.
    void warn(const Started& run) const
    {
        m_computer.there("scancel --batch --signal=URG $(squeue -h -t R -o '%i %Z' | grep " + run.run.toLatin1()
                         + " | cut -d ' ' -f 1)");
    }

    QByteArray logOf(const Started& run) const
    {
        return m_computer.there("cat " + run.folder.toUtf8() + "/slurm-*.out");
    }

    Lab m_lab{{"--only", "amd"}};
    Computer m_computer{m_lab};

private slots:
    void cleanup() { m_lab.cancelJobs("lab-amd"); }

    void threeDaysRunInThreeStretchesOfOne()
    {
        const ProjectFolder project;
        project.writeJob("--time=3-0", "true");
        QVERIFY(m_computer.tryRun(project).err.contains("add --continue 3"));
        const Started run = start(project, "--time=3-0 --gres=gpu:1",
                                  "trap 'echo tidy' EXIT; python3 trainer.py 3 | tee copy", {"--continue", "3"});
        QVERIFY2(run.said.contains("up to 96 GPU-hours") && run.said.contains("its own checkpoint"), run.said);
        const ProjectFolder later;
        later.writeJob("", "grep -c loss $OUTRIGGER_AFTER/slurm-*.out");
        const Started awaiting = m_computer.run(later, {"--after", run.run});
        for (const int stretch : {1, 2}) {
            QVERIFY(isReady(run, stretch));
            m_computer.there("scontrol update job=" + run.job + " EndTime=now+200");
        }
        QCOMPARE(m_computer.logOf(awaiting), "9");
        QVERIFY2(logOf(run).contains("step 9 loss") && logOf(run).count("tidy") == 3, logOf(run));
        QCOMPARE(readFile(run.folder + "/signals"), "1:0\n2:0\n");
        for (const auto& [field, value] : {std::pair(u"state"_s, "COMPLETED"),
                                           {u"stretch"_s, "3"},
                                           {u"startsOver"_s, "false"},
                                           {u"metrics.loss"_s, "0.111"}})
            QCOMPARE(m_computer.fieldOfTasks(project, run.run, field), QLatin1StringView(value));
    }

    void theSignalReachesTheProgramOnce_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* title, const QByteArray& options, const QByteArray& body,
                            const QByteArray& expected) { QTest::newRow(title) << options << body << expected; };
        row("srun", "", "srun bash -c 'python3 trainer.py 2; true'", "1:0");
        row("two nodes", "-N 2", "srun python3 trainer.py 2", "1:0 1:1");
        row("a container", "", "module load pytorch-container; python3 trainer.py 2", "1:0");
        row("the script's own trap", "--signal=B:USR1@60",
            "python3 trainer.py 2 & trap \"kill -USR1 $!\" USR1; wait; wait", "1:0");
    }

    void theSignalReachesTheProgramOnce()
    {
        QFETCH(QByteArray, options);
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, expected);
        const ProjectFolder project;
        const Started run = start(project, options, body, {"--continue", "1"});
        QVERIFY2(isReady(run, 1) && isReady(run, 1, int(expected.count(' '))), logOf(run));
        warn(run);
        EVENTUALLY(logOf(run).contains("stretch 2 of"));
        QVERIFY2(m_computer.there("sort " + run.folder.toUtf8() + "/signals | xargs") == expected, logOf(run));
    }

    void itStopsWhenGoingOnIsOfNoUse()
    {
        const std::array<ProjectFolder, 4> projects;
        const Started capped = start(projects[0], "", "python3 trainer.py 9", {"--continue", "1"});
        const Started forgetful = start(projects[1], "", "python3 trainer.py 9 --forgets", {"--continue", "5"});
        const Started failing = start(projects[2], "", "python3 trainer.py 2; [[ $OUTRIGGER_STRETCH == 1 ]] || exit 4",
                                      {"--continue", "5"});
        const Started cancelled = start(projects[3], "", "python3 trainer.py 9", {"--continue", "5"});
        QVERIFY(isReady(cancelled, 1));
        m_computer.there("scancel " + cancelled.job);
        for (const Started& run : {capped, forgetful, failing}) {
            QVERIFY(isReady(run, 1));
            warn(run);
        }
        for (const Started& run : {capped, forgetful}) {
            QVERIFY(isReady(run, 2));
            warn(run);
        }
        m_computer.waitForQueue();
        QVERIFY(m_computer.call({"table", capped.run}).out.contains("Unfinished after all 2 stretches"));
        QCOMPARE(m_computer.fieldOfTasks(projects[0], {}, "state"), "FAILED");
        const QByteArray table = m_computer.call({"table", forgetful.run}).out;
        QVERIFY2(table.contains("stretch 2 made no progress") && table.contains("Training seems to have started over"),
                 table);
        QVERIFY(m_computer.call({"table", failing.run}).out.contains("Exit code 4 · Ended in stretch 2 of at most 6"));
        QCOMPARE(m_computer.fieldOfTasks(projects[3], {}, "state")
                     + m_computer.fieldOfTasks(projects[3], {}, "stretch"),
                 "CANCELLED1");

        QFile::remove(capped.folder + "/ready-1-0");
        QCOMPARE(m_computer.call({"rerun", capped.run}).exitCode, 0);
        QVERIFY(isReady(capped, 1));
        QCOMPARE(m_computer.fieldOfTasks(projects[0], {}, "state")
                     + m_computer.fieldOfTasks(projects[0], {}, "metrics.loss"),
                 "RUNNING0.111");
        QCOMPARE(m_computer.there("grep -c loss " + capped.folder.toUtf8() + "/slurm-*"), "9");
    }

    void aProgramWithoutAHandlerGoesOnAfterTheLimit()
    {
        const SlurmSetting usualWait(m_lab, "amd", "KillWait=30");
        const ProjectFolder project;
        const Started run = start(
            project, "", "echo step $OUTRIGGER_STRETCH; touch ready-1-0; [[ $OUTRIGGER_STRETCH == 2 ]] || sleep 900",
            {"--continue", "2"});
        QVERIFY(isReady(run, 1));
        warn(run);
        EVENTUALLY(logOf(run).contains("No program here handles SIGUSR1"));
        m_computer.there("scontrol update job=" + run.job + " EndTime=now+2");
        m_computer.waitForQueue();
        QVERIFY2(logOf(run).contains("TIME LIMIT") && logOf(run).endsWith("step 2"), logOf(run));
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state"), "COMPLETED");
    }

    void itGoesOnAfterAPreemption_data()
    {
        QTest::addColumn<QByteArray>("mode");
        QTest::newRow("requeued") << "REQUEUE"_ba;
        QTest::newRow("cancelled") << "CANCEL"_ba;
    }

    void itGoesOnAfterAPreemption()
    {
        QFETCH(QByteArray, mode);
        const SlurmSetting setting(m_lab, "amd",
                                   "KillWait=30\nPreemptType=preempt/partition_prio\nPreemptMode=" + mode
                                       + "\nPartitionName=urgent Nodes=nid002000 PriorityTier=9");
        m_lab.control("stop", "amd/slurmctld");
        m_lab.control("start", "amd/slurmctld");
        const ProjectFolder project;
        const Started run = start(project, "-w nid002000 --gres=gpu:8", "python3 trainer.py 2", {"--continue", "2"});
        QVERIFY(isReady(run, 1));
        m_lab.sbatch("lab-amd", {"-p", "urgent", "--gres=gpu:8", "--exclusive"}, "true");
        EVENTUALLY(logOf(run).contains("stretch 2 of"));
        m_computer.waitForQueue();
        QVERIFY2(logOf(run).contains("PREEMPTION"), logOf(run));
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state"), "COMPLETED");
    }

    void withoutRequeueingItUsesDependencies()
    {
        const SlurmSetting setting(m_lab, "amd", "JobRequeue=0");
        const std::array<ProjectFolder, 3> projects;
        const Started run = start(projects[0], "", "python3 trainer.py 2", {"--continue", "3"});
        const Started sweep =
            start(projects[1], "", "python3 trainer.py $last", {"--continue", "2", "--grid", "last=1,2"});
        projects[2].writeJob("", "echo after");
        const Started awaiting = m_computer.run(projects[2], {"--after", run.run});
        QVERIFY(isReady(run, 1));
        warn(run);
        EVENTUALLY(QFile::exists(sweep.folder + "/task-1/ready-1-0"));
        EVENTUALLY_EQUAL(m_computer.fieldOfTasks(projects[1], {}, "state"), "COMPLETED RUNNING");
        warn(sweep);
        QCOMPARE(m_computer.logOf(awaiting), "after");
        m_computer.waitForQueue();
        QCOMPARE(m_computer.there("squeue -h"), "");
        QCOMPARE(m_computer.there("cd " + run.folder.toUtf8() + "; ls slurm-*; grep -c loss slurm-*"),
                 "slurm-" + run.job + ".out\n6");
        QCOMPARE(m_computer.fieldOfTasks(projects[0], {}, "state")
                     + m_computer.fieldOfTasks(projects[0], {}, "stretch"),
                 "COMPLETED2");
        QCOMPARE(m_computer.fieldOfTasks(projects[1], {}, "state"), "COMPLETED COMPLETED");
        QCOMPARE(m_computer.fieldOfTasks(projects[1], {}, "metrics.loss"), "0.333 0.167");
    }
};

QTEST_GUILESS_MAIN(TestStretches)
#include "tst_stretches.moc"
