#include "projects/computer.h"

using namespace outrigger;
using namespace outrigger::test;

/// Outrigger is closed between any two of these commands.
class TestSweeps : public QObject
{
    Q_OBJECT

    Lab m_lab{{"--only", "amd"}};
    Computer m_computer{m_lab};

private slots:
    void failuresAndANanAreSeenAndRunAgain()
    {
        const ProjectFolder project("mkdir lib; echo code >lib/kept");
        project.writeJob(
            "--output=logs/train.log",
            "cd $SLURM_SUBMIT_DIR; [[ $2 == $lr && ! -e result ]] || exit 9; cat lib/kept >result\n"
            "for step in 0 2 4 6; do [[ $lr$step == 56 ]] && loss=nan || loss=$((9 - step)).$lr; echo step $step loss "
            "$loss; done\n"
            "echo \"{\\\"step\\\": 1, \\\"acc\\\": 0.$lr}\" >metrics.jsonl; [[ $lr != 7 || -e ~/mended ]]");
        const Started sweep = m_computer.run(project, {"--grid", "lr=1,5,7", "--", "--lr", "{lr}"});
        m_computer.waitForQueue();
        const auto field = [&](const QString& name) { return m_computer.fieldOfTasks(project, sweep.run, name); };
        QCOMPARE(field("state"), "COMPLETED COMPLETED FAILED");
        QCOMPARE(field("metrics.loss") + ", " + field("best.loss") + ", " + field("metrics.acc"),
                 "3.1 null 3.7, 3.1 5.5 3.7, 0.1 0.5 0.7");
        QVERIFY(m_computer.call({"table", sweep.run}).out.contains("loss turned NaN at step 6"));
        QCOMPARE(m_computer.there("cd " + sweep.folder.toUtf8() + "; find task-0 | sort | xargs; ls logs | wc -l"),
                 "task-0 task-0/metrics.jsonl task-0/result\n3");

        m_computer.there("touch mended");
        QVERIFY(m_computer.call({"rerun", sweep.run}).err.contains("Tasks submitted: 1"));
        QCOMPARE(m_computer.call({"rerun", sweep.run}).exitCode, 3);
        const Computer other(m_lab);
        QCOMPARE(other.runsOf(project).size(), 3);
        QVERIFY(other.call({"extend", sweep.run, "--grid", "lr=7,8"}).err.contains("Tasks submitted: 1"));
        m_computer.waitForQueue();
        m_computer.there("rm mended");
        QCOMPARE(field("state"), "COMPLETED COMPLETED COMPLETED COMPLETED");
        QCOMPARE(field("parameters.lr"), "1 5 7 8");
        QCOMPARE(other.fieldOfTasks(project, sweep.run, "job"), field("job"));
        QCOMPARE(m_computer.there("cat " + sweep.folder.toUtf8() + "/task-2.before-*/result"), "code");

        m_lab.control("stop", "sshd");
        const Output offline = m_computer.call({"table", sweep.run, "--sort", "acc", "--csv"});
        m_lab.control("start", "sshd");
        QVERIFY2(offline.exitCode == 1 && offline.out.split('\n').value(1).contains(",3,Done,8,3.8,3.8,0.8"),
                 offline.out + offline.err);
    }

    void valuesStayText()
    {
        const ProjectFolder project;
        project.writeJob("--export=NONE", "printf '[%s]' \"$@\" >seen; " + m_computer.there("command -v srun")
                                              + " /usr/bin/printenv folder >>seen");
        project.write("../points.csv", "folder,b\r\n\"$(touch ran) 'a', {b} & \"\"\\\",1e-3\r\n,007\r\n");
        const Started sweep =
            m_computer.run(project, {"--points", project.path("../points.csv"), "--", "{folder}{b}", "{{b}{c}"});
        m_computer.waitForQueue();
        QCOMPARE(readFile(sweep.folder + "/task-0/seen"),
                 "[$(touch ran) 'a', {b} & \"\\1e-3][{1e-3{c}]$(touch ran) 'a', {b} & \"\\\n");
        QCOMPARE(readFile(sweep.folder + "/task-1/seen"), "[007][{007{c}]\n");
        QCOMPARE(m_computer.runsOf(project)[1][u"arguments"].toVariant().toStringList(),
                 QStringList({"007", "{007{c}"}));
    }

    void aSweepIsSplitIntoArraysThatFit()
    {
        const SlurmSetting setting(m_lab, "amd", "MaxArraySize=3");
        m_lab.control("stop", "amd/slurmctld");
        m_lab.control("start", "amd/slurmctld");
        const ProjectFolder project;
        project.writeJob("--gres=gpu:1 --time=60",
                         "echo score=$n; [[ $n != 14 || -d ../task-4.before-${SLURM_ARRAY_JOB_ID}_1 ]]");
        const Output output = m_computer.tryRun(project, {"--json", "--grid", "n=10..16"});
        QVERIFY2(output.err.count("GPU-hours") == 1 && output.err.contains("up to 7 GPU-hours"), output.err);
        const QJsonDocument started = QJsonDocument::fromJson(output.out);
        QCOMPARE(started["jobs"].toArray().size(), 3);
        m_computer.waitForQueue();
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state").count("FAILED"), 1);
        QCOMPARE(m_computer.call({"rerun", started["run"].toString()}).exitCode, 0);
        m_computer.waitForQueue();
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "metrics.score"), "10 11 12 13 14 15 16");
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state").count("COMPLETED"), 7);
    }

    void whatIsOverTheSubmitLimitIsRefusedWhole()
    {
        const ProjectFolder project;
        project.writeJob("--hold", "true");
        m_computer.there("../as-administrator sacctmgr -i modify user researcher set MaxSubmit=5");
        const Started first = m_computer.run(project, {"--grid", "n=1..3"});
        const Output refused = m_computer.tryRun(project, {"--grid", "n=1..3"});
        const Output notAdded = m_computer.call({"extend", first.run, "--grid", "n=4..6"});
        m_computer.there("../as-administrator sacctmgr -i modify user researcher set MaxSubmit=-1");
        QVERIFY2(refused.err.contains("jobs in the queue to 5,") && refused.err.contains("at most 2 now"), refused.err);
        QCOMPARE(notAdded.exitCode, 3);
        QCOMPARE(m_computer.runsOf(project).size(), 3);
        m_lab.cancelJobs("lab-amd");
        project.writeJob("--array=1-2", "true");
        QVERIFY(m_computer.tryRun(project, {"--grid", "n=1"}).err.contains("--array of its own"));
    }

    void twoCommandsAtOnceNeitherDoubleNorMislabelTasks()
    {
        const ProjectFolder project;
        project.writeJob("", "echo score=$n; [[ -e ../mended ]]");
        const Started sweep = m_computer.run(project, {"--grid", "n=1,2"});
        const Computer other(m_lab);
        m_computer.waitForQueue();
        other.runsOf(project);
        m_computer.there("touch " + sweep.folder.toUtf8() + "/mended");
        const auto successesOf = [&](const QStringList& mine, const QStringList& theirs) {
            auto running = other.start(theirs);
            const int own = m_computer.call(mine).exitCode;
            return int(own == 0) + int(await(std::move(running))->exitCode == 0);
        };
        QCOMPARE(successesOf({"rerun", sweep.run}, {"rerun", sweep.run}), 1);
        const int added = successesOf({"extend", sweep.run, "--grid", "n=10"}, {"extend", sweep.run, "--grid", "n=20"});
        m_computer.waitForQueue();
        QVERIFY(added > 0);
        QCOMPARE(other.runsOf(project).size(), 2 + added);
        QCOMPARE(other.fieldOfTasks(project, {}, "metrics.score"),
                 m_computer.fieldOfTasks(project, {}, "parameters.n"));
    }

    void aJobThatTheRecordLacksIsNotDoubled()
    {
        const ProjectFolder project;
        project.writeJob("--hold", "true");
        const Started sweep = m_computer.run(project, {"--grid", "n=1,2"});
        m_lab.cancelJobs("lab-amd");
        QCOMPARE(m_computer.call({"rerun", sweep.run, "--tasks", "0-1"}).exitCode, 0);
        // This is what a command leaves that was killed just after it had submitted.
        m_computer.there("sed -i '$d' " + sweep.folder.toUtf8() + "/../.outrigger/runs/" + sweep.run.toLatin1());
        const Computer other(m_lab);
        other.runsOf(project);
        QVERIFY(other.call({"rerun", sweep.run, "--tasks", "0-1"}).err.contains("belongs to this sweep"));
        const QString jobs = m_computer.fieldOfTasks(project, {}, "job");
        QCOMPARE(other.fieldOfTasks(project, {}, "job"), jobs);
        QCOMPARE(m_computer.there("squeue -hr | wc -l"), "2");
        m_lab.cancelJobs("lab-amd");
    }

    void aRunningTasksCodeIsNoResult()
    {
        const ProjectFolder project("echo 1 >code");
        project.writeJob("-o /dev/null", "touch made; sleep 500");
        const Started sweep = m_computer.run(project, {"--grid", "n=1,2", "--at-once", "1"});
        EVENTUALLY(QFile::exists(sweep.folder + "/task-0/made"));
        const QJsonDocument files =
            QJsonDocument::fromJson(m_computer.call({"fetch", sweep.run, "none", "--dry-run", "--json"}).out);
        QCOMPARE(m_computer.fieldOfTasks(project, sweep.run, "state"), "RUNNING PENDING");
        m_lab.cancelJobs("lab-amd");
        QCOMPARE(files.array().size(), 1);
        QCOMPARE(files[0][u"path"].toString(), "task-0/made");
    }
};

QTEST_GUILESS_MAIN(TestSweeps)
#include "tst_sweeps.moc"
