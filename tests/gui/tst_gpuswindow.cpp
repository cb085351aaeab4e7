#include "gui/gpus/mapview.h"
#include "gui/support/window.h"
#include "health/support.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

using namespace outrigger;
using namespace outrigger::test;
using health::Verdict;

/// The GPUs pane, and what its findings do to jobs.
class TestGpusWindow : public QObject
{
    Q_OBJECT

    QByteArray amd(const QByteArray& script) const { return m_lab.run("lab-amd", script).out.trimmed(); }
    gui::MapView* map() const { return m_window.main().findChild<gui::MapView*>(); }

    QStringList nodesWhere(const std::function<bool(const health::NodeTile&)>& test) const
    {
        QStringList names;
        for (const health::NodeTile& tile : map()->map().tiles) {
            if (test(tile))
                names.append(tile.node.name);
        }
        return names;
    }

    void clickNode(const QString& name) const
    {
        Window::require([&] { return map()->isVisible() && map()->rectOf(name).isValid(); }, "finding " + name);
        QTest::mouseClick(map()->viewport(), Qt::LeftButton, {}, map()->rectOf(name).topLeft() + QPoint(4, 4));
    }

    void submitFromEditor(const QByteArray& directives) const
    {
        const cluster::Submission job{"#!/bin/bash\n#SBATCH --time=5\n" + directives
                                      + "\necho $SLURM_JOB_NODELIST >>where\n"};
        emit m_window.main().context().editorRequested(m_window.cluster("lab-amd"), job);
        m_window.click("submit");
    }

    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab};

private slots:
    void init()
    {
        m_lab.cancelJobs("lab-amd");
        m_window.reset({"lab-amd"});
    }

    void findsBadNodesAndKeepsJobsOffThem()
    {
        runSteps(this,
                 {&TestGpusWindow::asksSlurmOnlyWhileVisible,
                  &TestGpusWindow::checksAcrossARestartAndFindsTheTwoBadNodes,
                  &TestGpusWindow::explainsEachFindingAndOffersItsRemedy,
                  &TestGpusWindow::avoidsThemAndUpdatesAWaitingJob, &TestGpusWindow::theNextJobRunsElsewhere,
                  &TestGpusWindow::asksWhenTooFewNodesRemain, &TestGpusWindow::asksBeforeAJobThatNamesAnAvoidedNode,
                  &TestGpusWindow::marksAJobOnTheFaultyGpuWithoutThePane,
                  &TestGpusWindow::aRequeuedJobLeavesTheFaultyNode, &TestGpusWindow::checksAnAvoidedNodeAndCancels});
    }

private:
    // The steps of the test above. QTest does not run them by itself.

    void asksSlurmOnlyWhileVisible()
    {
        const QString job =
            m_lab.sbatch("lab-amd", {"-J", "<b>mine</b>", "-w", "nid002003", "--gres=gpu:2"}, "sleep 600");
        amd("../as-administrator scontrol update nodename=nid002000 state=drain reason='<i>bad fan</i>'");
        QVERIFY(m_window.refreshUntil(
            [&] { return m_window.jobCell("lab-amd", job, gui::JobColumn::State) == "Running"; }));
        QCOMPARE(amd("../as-administrator sdiag --reset >/dev/null; sleep 2; sdiag | grep -c REQUEST_NODE_INFO"), "0");

        m_window.click("show:gpus");
        EVENTUALLY_EQUAL(m_window.textOf("freeGpus"), "Free on lab-amd: 22 of 32 mi250x");
        QCOMPARE(amd("sdiag | grep -c REQUEST_NODE_INFO"), "1");
        clickNode("nid002000");
        QVERIFY(m_window.textOf("nodeDetails").contains("Unavailable (drained): <i>bad fan</i>"));
        clickNode("nid002003");
        QVERIFY(m_window.textOf("nodeDetails").contains("6 of 8 GPUs free, 2 yours\nNot checked"));
        m_window.waitFor("job:" + job);

        m_window.type("nodeFilter", "mine");
        EVENTUALLY(map()->rectOf("nid002001").isNull() && map()->rectOf("nid002003").isValid());
        m_window.type("nodeFilter", "nothing");
        m_window.click("emptyStateButton");
        amd("scancel --me; ../as-administrator scontrol update nodename=nid002000 state=resume");
        EVENTUALLY_EQUAL(amd("sinfo -h -o %T -p gpu"), "idle");
    }

    void checksAcrossARestartAndFindsTheTwoBadNodes()
    {
        // Another test builds the probe on the cluster; this one brings it along.
        const QString probe = m_lab.path("amd/home/probe");
        QVERIFY(QFile::copy(emulatedProbe(), probe));
        m_window.click("checkGpus");
        m_window.click("moreOptions");
        m_window.type("setup", "export OUTRIGGER_PROBE_BINARY=" + probe);
        m_window.type("mostQueued", "2");
        m_window.type("hosts", "nid[002000-");
        EVENTUALLY(m_window.textOf("checkCost").contains("not a node name"));
        m_window.waitFor<QComboBox>("whichNodes")->setCurrentText("Partition gpu");
        EVENTUALLY(m_window.textOf("checkCost").contains("At worst 2.7 GPU-hours: 4 jobs"));
        QVERIFY(m_window.textOf("checkCost").contains("8 of 8 GPUs"));
        m_window.click("accept");
        m_window.waitFor("cancelChecks");

        m_window.restart();
        m_window.click("show:gpus");
        m_window.waitFor("avoidFound");
        EVENTUALLY_EQUAL(nodesWhere([](const health::NodeTile& tile) { return tile.health.gpusChecked() == 8; }).size(),
                         4);
        QCOMPARE(nodesWhere(&health::NodeTile::hasFinding), (QStringList{"nid002001", "nid002002"}));
        QCOMPARE(amd("squeue -h -t all -o %j | grep -c outrigger-check"), "4");
        QVERIFY(m_window.visible("emulated"));
        const auto faultyGpus = [&](const QString& node) {
            return std::ranges::count(map()->map().find(node)->cells, std::optional(Verdict::Fault),
                                      &health::GpuCell::verdict);
        };
        QCOMPARE(faultyGpus("nid002001"), 0);
        QCOMPARE(faultyGpus("nid002002"), 1);
        EVENTUALLY_EQUAL(nodesWhere(&health::NodeTile::isAvoided), QStringList{"nid002002"});
        QCOMPARE(m_window.waitFor<QAbstractButton>("avoidFound")->text(), "Avoid nid002001");
    }

    void explainsEachFindingAndOffersItsRemedy()
    {
        clickNode("nid002002");
        EVENTUALLY(m_window.textOf("finding").contains("GPU 5: One compute unit gives wrong results (emulated)"));
        QVERIFY(m_window.textOf("checkResult").contains("8 of 8 tested"));
        m_window.click("copyReport");
        QVERIFY(QApplication::clipboard()->text().contains("--nodelist=nid002002"));

        QTest::keyClick(map(), Qt::Key_Left);
        EVENTUALLY(m_window.textOf("finding").contains("MIOpen cannot write its database here"));
        QMenu* scripts = m_window.waitFor("fixScript")->findChild<QMenu*>();
        scripts->popup({});
        QVERIFY(scripts->actions().first()->text().startsWith("<b>mine</b>"));
        scripts->actions().first()->trigger();
        scripts->close();
        EVENTUALLY(m_window.textOf("script").contains("MIOPEN_CUSTOM_CACHE_DIR"));
        QVERIFY(m_window.textOf("script").contains("sleep 600"));
    }

    void avoidsThemAndUpdatesAWaitingJob()
    {
        const QByteArray waiting = m_lab.sbatch("lab-amd", {"--hold"}, "true").toLatin1();
        m_window.click("show:gpus");
        m_window.click("avoidFound");
        m_window.waitFor("updateWaiting");
        // The news of another job does not replace the question.
        const cluster::Submission other{"#!/bin/bash\n#SBATCH --hold --time=1 --job-name=other\nhostname\n"};
        VERIFY_OK(await(m_window.cluster("lab-amd")->submitter().submit(other)));
        amd("scancel -n other");
        QCOMPARE(amd("squeue -h -o %x -j " + waiting), "");
        m_window.click("updateWaiting");
        EVENTUALLY_EQUAL(amd("squeue -h -o %x -j " + waiting), "nid[002001-002002]");
        EVENTUALLY_EQUAL(nodesWhere(&health::NodeTile::isAvoided), (QStringList{"nid002001", "nid002002"}));
    }

    void theNextJobRunsElsewhere()
    {
        // Left to itself, Slurm would take the first node that the script allows.
        submitFromEditor("#SBATCH --exclude=nid002000");
        EVENTUALLY(m_window.textOf("avoidanceNotice").contains("--exclude=nid[002000-002002]"));
        EVENTUALLY_EQUAL(amd("cat where"), "nid002003");
    }

    void asksWhenTooFewNodesRemain()
    {
        submitFromEditor("#SBATCH --nodes=4");
        EVENTUALLY(m_window.textOf("confirmation").contains("too few nodes"));
        m_window.click("accept");
        EVENTUALLY_EQUAL(amd("tail -n 1 where"), "nid[002000-002003]");
    }

    void asksBeforeAJobThatNamesAnAvoidedNode()
    {
        submitFromEditor("#SBATCH --nodelist=nid002002");
        EVENTUALLY(m_window.textOf("confirmation").contains("You avoid nid002002"));
        QCOMPARE(amd("tail -n 1 where"), "nid[002000-002003]");
        m_window.click("accept");
        EVENTUALLY_EQUAL(amd("tail -n 1 where"), "nid002002");
    }

    void marksAJobOnTheFaultyGpuWithoutThePane()
    {
        m_window.click("show:jobs");
        m_window.restart();
        const QByteArray body = "until [ -e finish ]; do sleep 0.2; done";
        const QString job = m_lab.sbatch("lab-amd", {"-w", "nid002002", "--gres=gpu:6"}, body);
        const auto details = [&] { return m_window.jobCell("lab-amd", job, gui::JobColumn::Details); };
        QVERIFY(m_window.refreshUntil([&] { return details() == "Runs on faulty GPU 5 of nid002002 (emulated)"; }));
        amd("touch finish");
        QVERIFY(m_window.refreshUntil([&] { return details().startsWith("Ran on faulty GPU 5"); }));
        m_window.selectJob("lab-amd", job);
        EVENTUALLY(m_window.textOf("faultyGpu").contains("results may be wrong"));

        m_window.click("show:history");
        m_window.type("historySearch", "faulty");
        // The job that took all four nodes had no GPUs.
        auto* table = m_window.waitFor<QTreeView>("historyTable");
        EVENTUALLY_EQUAL(table->model()->rowCount(), 1);
        table->setCurrentIndex(table->model()->index(0, 0));
        EVENTUALLY(m_window.textOf("faultyGpu").contains("Ran on faulty GPU 5"));
    }

    void aRequeuedJobLeavesTheFaultyNode()
    {
        const QString job = m_lab.sbatch("lab-amd", {"-p", "gpu-dev", "--gres=gpu:1"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %N -j " + job.toLatin1()), "nid002002");
        m_window.click("show:jobs");
        m_window.selectJob("lab-amd", job);
        QAction* requeue = m_window.main().findChild<QAction*>("requeue");
        QVERIFY(m_window.refreshUntil([&] { return requeue->isEnabled(); }));
        requeue->trigger();
        m_window.click("accept");
        EVENTUALLY_EQUAL(amd("squeue -h -o %N -j " + job.toLatin1()), "nid002003");
        amd("scancel " + job.toLatin1());
    }

    void checksAnAvoidedNodeAndCancels()
    {
        const QString blocker = m_lab.sbatch("lab-amd", {"-w", "nid002002", "--gres=gpu:8"}, "sleep 600");
        EVENTUALLY_EQUAL(amd("squeue -h -o %T -j " + blocker.toLatin1()), "RUNNING");
        emit m_window.main().context().checkNodesRequested(m_window.cluster("lab-amd"), {"nid002002"});
        EVENTUALLY(m_window.textOf("checkCost").contains("Must wait for other jobs: nid002002"));
        m_window.click("accept");
        EVENTUALLY_EQUAL(amd("squeue -h -n outrigger-check-nid002002 -o %T%x"), "PENDING");
        m_window.click("cancelChecks");
        EVENTUALLY(m_window.textOf("checks:lab-amd").contains("Not checked: nid002002"));
        QCOMPARE(amd("squeue -h -n outrigger-check-nid002002"), "");
        QVERIFY(map()->map().find("nid002002")->hasFinding());
    }

private slots:
    void aCheckCarriesItsConstraint()
    {
        amd("../as-administrator scontrol update nodename=nid002003 availablefeatures=big activefeatures=big");
        emit m_window.main().context().checkNodesRequested(m_window.cluster("lab-amd"), {"nid002000", "nid002003"});
        // They are open already if an earlier check used one.
        m_window.waitFor("moreOptions");
        if (!m_window.visible("constraint"))
            m_window.click("moreOptions");
        auto* constraint = m_window.waitFor<QLineEdit>("constraint");
        QTest::keyClicks(constraint, "big");
        EVENTUALLY(m_window.textOf("checkCost").contains("nid002000. It lacks the feature big"));
        m_window.click("copyCommands");
        QVERIFY(QGuiApplication::clipboard()->text().contains("--constraint=big"));
        qobject_cast<QDialog*>(constraint->window())->reject();
    }

    void findsItsWayAmongTenThousandNodes()
    {
        health::NodeMap::Sources sources;
        for (int number = 0; number < 10'000; ++number) {
            sources.nodes.append({.name = "n" + QString::number(number),
                                  .state = "idle",
                                  .partitions = {"gpu"},
                                  .gpus = {{"mi250x", 8}}});
        }
        gui::MapView view;
        view.resize(700, 500);
        view.show();
        view.setMap(std::make_shared<health::NodeMap>(health::NodeMap::build(sources)));
        QTest::keyClick(&view, Qt::Key_End);
        for (int zoom = gui::TileStyle::closestZoom; zoom >= 0; --zoom) {
            view.setZoom(zoom);
            QVERIFY(view.viewport()->rect().contains(view.rectOf("n9999")));
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf("n9998").center());
            QCOMPARE(view.selection(), QStringList{"n9998"});
        }
        const int scrolled = view.verticalScrollBar()->value();
        view.setMap(std::make_shared<health::NodeMap>(health::NodeMap::build(sources)));
        QCOMPARE(view.verticalScrollBar()->value(), scrolled);
        QCOMPARE(view.selection(), QStringList{"n9998"});
    }
};

QTEST_MAIN(TestGpusWindow)
#include "tst_gpuswindow.moc"
