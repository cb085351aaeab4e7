#include "gui/experiments/comparisontable.h"
#include "gui/experiments/pipelinegraph.h"
#include "gui/projects/runtable.h"
#include "gui/support/window.h"
#include "gui/widgets/plot.h"
#include "services/clusterservices.h"
#include "support/projectfolder.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::gui;
using namespace outrigger::test;

class TestExperimentsWindow : public QObject
{
    Q_OBJECT

    /// The project counts as having run before, which saves the question about its files.
    void open(const ProjectFolder& project) const
    {
        VERIFY_OK(await(m_window.main().context().projects().change(
            project.folder(), [](projects::Project& each) { each.hasRun = true; })));
        m_window.main().openFiles({project.path()});
    }

    QList<RunRow> runs() const { return m_window.main().findChild<RunTable*>()->rows(); }
    ComparisonTable* table() const { return m_window.waitFor<ComparisonTable>("comparisonTable"); }

    int sectionOf(const QString& title) const
    {
        for (int section = 0; section < table()->model()->columnCount(); ++section) {
            if (table()->model()->headerData(section, Qt::Horizontal) == title)
                return section;
        }
        return -1;
    }

    QString column(const QString& title) const
    {
        QStringList cells;
        for (int row = 0; row < table()->model()->rowCount(); ++row)
            cells.append(table()->model()->index(row, sectionOf(title)).data().toString());
        return cells.join(u' ');
    }

    bool columnBecomes(const QString& title, const QString& expected) const
    {
        const bool isReached = m_window.refreshUntil([&] { return column(title) == expected; });
        if (!isReached)
            qWarning() << title << "is" << column(title);
        return isReached;
    }

    QString graph() const
    {
        QStringList states;
        for (const PipelineGraph::Node& node : m_window.waitFor<PipelineGraph>("pipelineGraph")->nodes())
            states.append(node.state.mid(2));
        return states.join(u' ');
    }

    Lab m_lab;
    Window m_window{m_lab};

private slots:
    void init() { m_window.reset({"lab-amd", "lab-nvidia"}); }
    void cleanup() { m_lab.cancelJobs("lab-amd"); }

    void aSweepIsComparedPrunedRepairedAndExtended()
    {
        const ProjectFolder project;
        project.writeJob("--gres=gpu:1 --time=60 --mem=100M",
                         "for step in 0 2 4 6; do [[ $1$step == 56 ]] && loss=nan || loss=$((9 - step)).$1; echo step "
                         "$step loss $loss; done\n"
                         "[[ $1 != 5 ]] || sleep 900\n"
                         "[[ $1 != 7 || $SLURM_MEM_PER_NODE != 100 ]] || { echo 'slurmstepd: error: Detected 1 "
                         "oom_kill event in StepId=1.batch.'; exit 137; }");
        open(project);
        m_window.click("startSweep");
        m_window.waitFor<QPlainTextEdit>("sweepGrid")->setPlainText("lr = 3, 5, 7, 1");
        EVENTUALLY(m_window.textOf("sweepSummary").contains("Neither the script nor the arguments use lr"));
        m_window.type("sweepArguments", "{lr}");
        EVENTUALLY_EQUAL(m_window.textOf("sweepSummary"), "4 tasks, each with a folder of its own.");
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to 4 GPU-hours");
        m_window.click("accept");
        QVERIFY(columnBecomes("State", "Done Running Failed Done"));
        QVERIFY(columnBecomes("last loss", "3.3 NaN 3.7 3.1"));
        QVERIFY(column("Details").contains("loss turned NaN at step 6"));

        const QHeaderView* header = table()->header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(sectionOf("lowest loss")) + 20, 8});
        QCOMPARE(column("lr"), "1 3 7 5");
        const Plot* plot = m_window.waitFor<Plot>("comparisonPlot");
        QCOMPARE(plot->lines().size(), 4);
        QCOMPARE(plot->lines().first().points, QList<QPointF>({{0, 9.1}, {2, 7.1}, {4, 5.1}, {6, 3.1}}));
        m_window.waitFor<QCheckBox>("logScale")->click();
        QCOMPARE(plot->lines().first().points.first().y(), std::log10(9.1));

        QVERIFY(m_window.refreshUntil([&] { return m_window.visible("repairTasksButton") != nullptr; }));
        m_window.click("repairTasksButton");
        m_window.click("accept");
        QVERIFY(columnBecomes("State", "Done Done Done Running"));
        QVERIFY(column("Details").contains("Run with a changed script"));
        m_window.click("selectAlarming");
        m_window.click("cancelTasksButton");
        m_window.click("accept");
        QVERIFY(columnBecomes("State", "Done Done Done Cancelled"));
        m_window.openTab("Log of task 1");
        EVENTUALLY(m_window.textOf("logText").contains("step 6 loss nan"));
        m_window.openTab("Metrics");

        m_window.click("addPointsButton");
        m_window.waitFor<QTabBar>("sweepKinds")->setCurrentIndex(1);
        m_window.waitFor<QPlainTextEdit>("sweepRows")->setPlainText("lr\n3\n2\n");
        m_window.click("accept");
        QVERIFY(columnBecomes("lowest loss", "3.1 3.2 3.3 3.7 5.5"));
        QCOMPARE(runs().size(), 1);
        QVERIFY(m_window.refreshUntil([&] { return runs().first().text(RunColumn::State) == "Done"; }));
        m_window.click("exportComparison");
        m_window.waitFor<QFileDialog>("exportDialog")->selectFile(project.path("table.csv"));
        static_cast<QDialog*>(m_window.waitFor<QFileDialog>("exportDialog"))->accept();
        EVENTUALLY(QFile::exists(project.path("table.csv")) && readFile(project.path("table.csv")).count('\n') == 6);

        m_lab.control("stop", "sshd");
        m_window.restart();
        m_window.click("show:projects");
        const bool isKept = eventually([&] { return !runs().isEmpty(); })
                            && m_window.waitFor<RunTable>("runTable")->selectRun(runs().first().run.id)
                            && eventually([&] { return column("last loss") == "3.3 NaN 3.7 3.1 3.2"; });
        m_lab.control("start", "sshd");
        QVERIFY(isKept);
    }

    void aPipelineIsPutTogetherAndResumed()
    {
        const ProjectFolder project(
            "for s in a b c; do printf '#!/bin/bash\\n#SBATCH -t 5\\ntrue\\n' >$s.sh; done; echo false >>b.sh");
        open(project);
        m_window.click("startPipeline");
        m_window.click("addStep");
        m_window.click("addStep");
        m_window.type("stepName1", "first");
        EVENTUALLY_EQUAL(m_window.textOf("pipelineSummary"), "It asks for no GPU.");
        m_window.waitFor<QCheckBox>("saveSteps")->click();
        m_window.click("accept");
        QVERIFY(m_window.refreshUntil([&] { return graph() == "Done Failed Blocked"; }));
        QCOMPARE(projects::Config::parse(readFile(project.path("outrigger.toml"))).valueOr({}).steps.size(), 3);
        project.shell("echo true >>b.sh");
        m_window.click("step:b");
        m_window.click("repeatRunButton");
        m_window.waitFor<QComboBox>("whichCode")->setCurrentIndex(1);
        EVENTUALLY(m_window.textOf("runAgainDialog").contains("cancelled: b, c."));
        m_window.click("accept");
        EVENTUALLY(!m_window.visible("runAgainDialog"));
        QVERIFY(m_window.refreshUntil([&] { return graph() == "Done Done Done"; }));
        QCOMPARE(runs().size(), 5);
    }

    void aLongRequestIsOfferedStretchesOrAnotherCluster()
    {
        const ProjectFolder project;
        project.writeJob("-p gpu --gres=gpu:mi250x:1 --time=3-0", "echo step 1 loss 0.${OUTRIGGER_STRETCH:-5}");
        m_lab.run("lab-amd", "../as-administrator sacctmgr -i modify account lab set GrpTRESMins=gres/gpu=60000");
        m_window.reset({"lab-amd", "lab-nvidia"});
        open(project);
        EVENTUALLY(m_window.textOf("stretchOffer").contains("4 stretches of 24 h"));
        m_window.click("askWhere");
        EVENTUALLY(m_window.textOf("whereChanges").contains("gpuq"));
        m_window.click("accept");
        EVENTUALLY(runs().size() == 1 && runs().first().cluster->name() == "lab-nvidia");

        m_window.waitFor("launchBar")->findChildren<QComboBox*>().last()->setCurrentText("lab-amd");
        m_window.click("offerStretches");
        EVENTUALLY_EQUAL(m_window.textOf("cost"), "Up to 96 GPU-hours · 1,000 GPU-hours left");
        m_window.click("accept");
        EVENTUALLY(!m_window.visible("stretchOffer"));
        m_window.click("runProject");
        QVERIFY(m_window.refreshUntil([&] {
            return runs().size() == 2 && runs().first().text(RunColumn::Details) == "Ended in stretch 1 of at most 4";
        }));
        m_window.waitFor<RunTable>("runTable")->selectAll();
        QVERIFY(columnBecomes("last loss", "0.5 0.1"));
        QCOMPARE(column("Cluster"), "lab-nvidia lab-amd");
    }

    void tensorBoardAdmitsOnlyItsOwner()
    {
        SKIP_WITHOUT_JUPYTER_AND_APPTAINER(m_lab);
        const ProjectFolder project;
        project.writeJob("", "module load tensorboard\npython3 -c 'from tensorboard.summary import Writer\n"
                             "writer = Writer(\"events\"); writer.add_scalar(\"mine\", 0.5, 1); writer.close()'");
        open(project);
        m_window.click("runProject");
        QVERIFY(m_window.refreshUntil(
            [&] { return !runs().isEmpty() && runs().first().text(RunColumn::State) == "Done"; }));
        m_window.openTab("Metrics");
        QDesktopServices::setUrlHandler("file", this, "openPage");
        m_window.click("startTensorBoardButton");
        QVERIFY2(m_window.refreshUntil([&] { return m_hasOpenedPage; }), qPrintable(m_window.textOf("notebooksPane")));
        QDesktopServices::unsetUrlHandler("file");

        const notebooks::Notebook* board =
            m_window.main().context().servicesOf(m_window.cluster("lab-amd")).notebooks().all().first();
        QVERIFY(board->isEncrypted() && !board->warning());
        const QByteArray token = board->url().query().mid(6).toLatin1();
        const QUrl tags = board->url().resolved(QUrl("data/plugin/scalars/tags"));
        notebooks::JupyterApi browser;
        QCOMPARE(await(browser.get(tags, {}))->status, 403);
        QCOMPARE(await(browser.get(tags, "wrong"))->status, 403);
        QCOMPARE(await(browser.get(board->url(), {}))->status, 302);
        EVENTUALLY(await(browser.get(tags, token))->body.contains("mine"));
        QVERIFY(!m_lab.run("lab-amd", "ps -e -ww -o args; cat .outrigger/notebooks/*.log").out.contains(token));
    }

public slots:
    void openPage(const QUrl&) { m_hasOpenedPage = true; }

private:
    bool m_hasOpenedPage = false;
};

QTEST_MAIN(TestExperimentsWindow)
#include "tst_experimentswindow.moc"
