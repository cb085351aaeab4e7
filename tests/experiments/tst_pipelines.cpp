#include "projects/computer.h"
#include "projects/projectlist.h"

using namespace outrigger;
using namespace outrigger::test;

/// Outrigger is closed between any two of these commands.
class TestPipelines : public QObject
{
    Q_OBJECT

    /// Prepares, trains as a sweep, and reports.
    static void describe(const ProjectFolder& project, const QByteArray& training)
    {
        project.write(
            "outrigger.toml",
            "[steps.prepare]\nscript = 'prepare.sh'\n"
            "[steps.train]\nscript = 'train.sh'\nafter = ['prepare']\ngrid = ['n=1,2']\n"
            "[steps.report]\nscript = 'report.sh'\nafter = ['train']\narguments = ['outrigger-steps/train']\n");
        project.write("prepare.sh", "#!/bin/bash\n#SBATCH -t 60 --gres=gpu:1\necho data >set\n");
        project.write(
            "train.sh",
            "#!/bin/bash\n#SBATCH -t 60 --gres=gpu:1\necho $(cat outrigger-steps/prepare/set version) $n >model\n"
                + training);
        project.write("report.sh",
                      "#!/bin/bash\n#SBATCH -t 60\ncat outrigger-steps/prepare/set $1/task-?/model >report\n");
    }

    QJsonArray submit(const QStringList& arguments) const
    {
        const Output output = m_computer.call(arguments + QStringList{"--json"});
        if (output.exitCode != 0)
            QTest::qFail(output.err.constData(), __FILE__, __LINE__);
        return QJsonDocument::fromJson(output.out).array();
    }

    static QByteArray reportOf(const QJsonArray& steps)
    {
        return readFile(steps.last()[u"folder"].toString() + "/report");
    }

    Lab m_lab{{"--only", "amd"}};
    Computer m_computer{m_lab};

private slots:
    void cleanup() { m_lab.cancelJobs("lab-amd"); }

    void aFailureInTheMiddleIsMendedAndResumed()
    {
        const ProjectFolder project("echo old >version");
        describe(project, "false\n");
        const Output output = m_computer.call({"pipeline", "lab-amd", "--project", project.path(), "--json"});
        QVERIFY2(output.err.count("GPU-hours") == 1 && output.err.contains("up to 3 GPU-hours"), output.err);
        const QJsonArray first = QJsonDocument::fromJson(output.out).array();
        const QString training = first[1][u"run"].toString();
        m_computer.waitForQueue();
        QCOMPARE(m_computer.there("ls " + first[0][u"folder"].toString().toUtf8() + "/../.outrigger/snapshots | wc -l"),
                 "1");
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state"), "COMPLETED FAILED FAILED PENDING");
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "blockedBy"), "null null null " + training);
        QVERIFY(m_computer.call({"clear-runs", "lab-amd", first[0][u"run"].toString(), "--yes"})
                    .err.contains("Runs that stay"));

        describe(project, "true\n");
        project.write("version", "new\n");
        const QJsonArray again = submit({"rerun", training, "--todays-code"});
        QCOMPARE(again.size(), 2);
        m_computer.waitForQueue();
        QCOMPARE(reportOf(again), "data\ndata new 1\ndata new 2\n");
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "step"), "prepare train train report train train report");
        QCOMPARE(m_computer.fieldOfTasks(project, first[2][u"run"].toString(), "state"), "CANCELLED");
    }

    void withTheSameCodeASweepKeepsWhatSucceeded()
    {
        const ProjectFolder project("echo old >version");
        describe(project, "echo $n >>../started; [[ $n == 1 || -e ../mended ]]\n");
        const QJsonArray first = submit({"pipeline", "lab-amd", "--project", project.path()});
        m_computer.waitForQueue();
        const QByteArray sweep = first[1][u"folder"].toString().toUtf8();
        m_computer.there("touch " + sweep + "/mended");
        project.write("version", "new\n");
        // Running again from the blocked step takes in the failed one that it needs.
        const Computer other(m_lab);
        other.runsOf(project);
        const QJsonArray again =
            QJsonDocument::fromJson(other.call({"rerun", first[2][u"run"].toString(), "--json"}).out).array();
        QCOMPARE(again[0][u"run"], first[1][u"run"]);
        m_computer.waitForQueue();
        QCOMPARE(reportOf(again), "data\ndata old 1\ndata old 2\n");
        QCOMPARE(m_computer.there("sort " + sweep + "/started | xargs"), "1 2 2");
    }

    void aMistakeInALaterStepSubmitsNothing()
    {
        const ProjectFolder project;
        describe(project, "");
        project.write("report.sh", "#!/bin/bash\n#SBATCH --time=soon\ntrue\n");
        const Output output = m_computer.call({"pipeline", "lab-amd", "--project", project.path()});
        QVERIFY2(output.exitCode == 3 && output.err.contains("report: Not submitted"), output.err);
        QCOMPARE(m_computer.runsOf(project).size(), 0);
        QCOMPARE(m_computer.there("squeue -h"), "");
    }

    void runningAgainLeavesTheUsualArguments()
    {
        const ProjectFolder project;
        project.writeJob("--hold", "true");
        const Started old = m_computer.run(project, {"--", "old"});
        m_computer.run(project, {"--", "new"});
        QCOMPARE(submit({"rerun", old.run, "--todays-code"}).size(), 1);
        QCOMPARE(await(projects::loadProject(m_computer.clusters().list().store(), project.folder()))
                     ->scripts["job.sh"]
                     .arguments,
                 "new");
    }

    void aRunWaitsOnlyForWhatCanSucceed()
    {
        const ProjectFolder project;
        project.writeJob("", "exit $1");
        const Started good = m_computer.run(project, {"--name", "good", "--", "0"});
        const Started bad = m_computer.run(project, {"--after", "good", "--", "1"});
        m_computer.waitForQueue();
        QVERIFY(m_computer.tryRun(project, {"--after", bad.run}).err.contains("would never start"));
        QCOMPARE(m_computer.tryRun(project, {"--after", good.run, "--follow", "--", "0"}).exitCode, 0);
        QCOMPARE(m_computer.fieldOfTasks(project, {}, "state"), "COMPLETED FAILED COMPLETED");
    }
};

QTEST_GUILESS_MAIN(TestPipelines)
#include "tst_pipelines.moc"
