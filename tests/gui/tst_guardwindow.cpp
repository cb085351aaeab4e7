#include "gui/gpus/mapview.h"
#include "gui/support/window.h"
#include "health/support.h"

#include <QCheckBox>

using namespace outrigger;
using namespace outrigger::test;
using namespace Qt::StringLiterals;
using gui::JobColumn;

/// What the window says of the guard, and the checks that it offers after a NaN.
class TestGuardWindow : public QObject
{
    Q_OBJECT

    QByteArray amd(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }

    void edit(const QByteArray& request, const QByteArray& body) const
    {
        const cluster::Submission job{"#!/bin/bash\n#SBATCH --time=5 " + request + '\n' + body + '\n'};
        emit m_window.main().context().editorRequested(m_window.cluster("lab-amd"), job);
    }

    QString submit() const
    {
        const QByteArray newest = "squeue -h -t all -o %A | sort -n | tail -n 1";
        const QByteArray before = amd(newest);
        m_window.click("submit");
        Window::require([&] { return amd(newest) != before; }, "submitting");
        const QString job = QString::fromLatin1(amd(newest));
        m_window.selectJob("lab-amd", job);
        return job;
    }

    bool shows(const QString& widget, const QString& text) const
    {
        return m_window.refreshUntil([&] { return m_window.textOf(widget).contains(text); });
    }

    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab};

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(emulatedProbe(), m_lab.path("amd/home/probe")));
        amd("echo export OUTRIGGER_PROBE_BINARY=$HOME/probe >>.bashrc");
    }

    void init()
    {
        m_lab.cancelJobs("lab-amd");
        amd("rm -rf .outrigger/guard; until [[ $(sinfo -h -o %T -p gpu) == idle ]]; do sleep 0.2; done");
        m_window.reset({"lab-amd"});
    }

    void tellsOfAJobThatMoved()
    {
        edit("-p gpu-dev --gres=gpu:8", "echo trained");
        QVERIFY(m_window.waitFor<QCheckBox>("guard")->isChecked());
        const QString job = submit();
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobCell("lab-amd", job, JobColumn::State) == "Done"; }));
        m_window.openTab("Overview");
        const QString move = "Moved from nid002002: GPU 5 gave wrong results (emulated)";
        QVERIFY(shows("jobOverview", move + "\n8 GPUs checked before the start (emulated)"));
        QVERIFY(m_window.textOf("faultyGpu").contains("Your script had not started there."));
        QVERIFY(m_window.jobCell("lab-amd", job, JobColumn::Details).startsWith(move));
        QCOMPARE(m_window.cluster("lab-amd")->avoided().names(), QStringList{"nid002002"});
        m_window.click("show:gpus");
        const auto* map = m_window.waitFor<gui::MapView>("nodeMap");
        EVENTUALLY(map->map().find("nid002002") && map->map().find("nid002002")->hasFinding());

        // Another computer has only Slurm's copy of the script.
        m_window.reset({"lab-amd"});
        m_window.selectJob("lab-amd", job);
        m_window.openTab("Script");
        QVERIFY(shows("jobDetails", "--gres=gpu:8\necho trained"));
    }

    void aJobThatCouldNotMoveIsSubmittedAgainElsewhere()
    {
        edit("-p gpu-dev --gres=gpu:8 -w nid002002", "echo $SLURM_JOB_NODELIST >where");
        submit();
        QVERIFY(shows("diagnosis", "The guard found a faulty GPU on nid002002"));
        m_window.click("reviewFix");
        m_window.click("accept");
        EVENTUALLY_EQUAL(amd("cat where"), "nid002003");
    }

    void theBoxShowsOnlyForGpuJobsAndSwitchesOneOfThem()
    {
        edit("--gres=gpu:1", "true");
        m_window.waitFor<QCheckBox>("guard")->click();
        const QString job = submit();
        QVERIFY(!amd("scontrol write batch_script " + job.toLatin1() + " -").contains("guard"));
        edit("--gres=gpu:2", "true");
        EVENTUALLY(m_window.waitFor<QCheckBox>("guard")->isChecked());
        edit("-n 1", "true");
        EVENTUALLY(!m_window.visible("guard"));
    }

    void saysWhatToSuspectAfterANan_data()
    {
        QTest::addColumn<QByteArray>("node");
        QTest::addColumn<bool>("runs");
        QTest::addColumn<QString>("answer");
        QTest::newRow("running, sound") << "nid002003"_ba << true << "Likely cause: the code";
        QTest::newRow("running, faulty") << "nid002002"_ba << true << "Likely cause: the node. Runs on faulty GPU 5";
        QTest::newRow("ended, sound") << "nid002003"_ba << false << "Likely cause: the code";
    }

    void saysWhatToSuspectAfterANan()
    {
        QFETCH(const QByteArray, node);
        QFETCH(const bool, runs);
        QFETCH(const QString, answer);
        const QString job =
            m_lab.sbatch("lab-amd", {"-w", node, "--gres=gpu:6"},
                         "echo 'step 1 loss=2.5'; echo 'step 2 loss=nan'; "_ba + (runs ? "sleep 600" : "exit 1"));
        m_window.selectJob("lab-amd", job);
        const QString state = QString::fromLatin1(runs ? "Running" : "Failed");
        QVERIFY(m_window.refreshUntil([&] {
            return m_window.visible("checkJobGpus") && m_window.jobCell("lab-amd", job, gui::JobColumn::State) == state;
        }));
        m_window.waitFor("checkPrecision");
        QVERIFY2(!m_window.textOf("diagnosis").contains("Likely cause:"), qPrintable(m_window.textOf("diagnosis")));
        m_window.click("checkJobGpus");
        if (!runs) {
            m_window.click("accept");
            m_window.click("show:jobs");
        }
        QVERIFY2(shows("diagnosis", answer), qPrintable(m_window.textOf("diagnosis")));
    }
};

QTEST_MAIN(TestGuardWindow)
#include "tst_guardwindow.moc"
