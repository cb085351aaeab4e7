#include "gui/support/window.h"
#include "support/paths.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextDocumentFragment>

using namespace outrigger;
using namespace outrigger::test;
using gui::JobColumn;

/// Adding clusters, and the Jobs pane.
class TestJobsWindow : public QObject
{
    Q_OBJECT

    QString state(const QString& cluster, const QString& id) const
    {
        return m_window.jobCell(cluster, id, JobColumn::State);
    }

    bool reaches(const QString& cluster, const QString& id, const QString& wanted) const
    {
        return m_window.refreshUntil([&] { return state(cluster, id) == wanted; });
    }

    void openTab(const QString& title) const
    {
        auto* tabs = m_window.waitFor<QTabBar>("jobTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }

    void submitTyped(const QString& cluster, const QString& script) const
    {
        m_window.click("show:editor");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText(cluster);
        m_window.type("script", script);
        m_window.click("submit");
    }

    void chooseFromMenu(const QString& cluster, const QString& action) const
    {
        m_window.click("cluster:" + cluster);
        auto* menu = m_window.waitFor("cluster:" + cluster)->findChildren<QMenu*>().last();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(action)).center());
    }

    void openWith(const QStringList& hosts)
    {
        m_window.reset(hosts);
        new QAbstractItemModelTester(m_window.jobTable()->model(), m_window.jobTable());
    }

    /// Ends the user's jobs on the cluster "amd" or "nvidia", and has Slurm forget them.
    void forgetJobs(const QString& cluster) const
    {
        const auto isEmpty = [&] { return m_lab.run("lab-" + cluster, "squeue -h -t all -u $USER").out.isEmpty(); };
        if (isEmpty())
            return;
        m_lab.cancelJobs("lab-" + cluster);
        const SlurmSetting forgetful(m_lab, cluster, "MinJobAge=2");
        EVENTUALLY(isEmpty());
    }

    Lab m_lab;
    Window m_window{m_lab};

private slots:
    void init() { openWith({"lab-amd", "lab-nvidia"}); }

    void firstRunLeadsToAddingACluster()
    {
        forgetJobs("amd");
        openWith({});
        EVENTUALLY(m_window.waitFor<QComboBox>("host")->findText("lab-nvidia") >= 0);
        const auto restore = qScopeGuard(
            [this, known = readFile(m_lab.path("known_hosts"))] { writeFile(m_lab.path("known_hosts"), known); });
        writeFile(m_lab.path("known_hosts"), {});
        m_window.type("host", "lab-amd");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("loginPrompt").contains("SHA256:"));
        m_window.click("accept");
        EVENTUALLY_EQUAL(m_window.textOf("step5"), "Ports can be forwarded.");
        QCOMPARE(m_window.textOf("step2"), "Slurm 22.05 answers.");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("siteSummary").contains("mi250x in gpu, gpu-dev"));
        m_window.click("accept");
        EVENTUALLY_EQUAL(m_window.cluster("lab-amd")->profile().scratch.path, "$SCRATCH");
        EVENTUALLY(m_window.textOf("noJobs").contains("No jobs here"));

        m_window.click("addCluster");
        m_window.type("host", "lab-nvidia");
        m_window.click("accept");
        m_window.waitFor("loginPrompt");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("step3").contains("no accounting"));
        EVENTUALLY_EQUAL(m_window.textOf("step5"), "Ports can be forwarded.");
        m_window.click("accept");
        m_window.waitFor("siteSummary");
        m_window.click("reject");
        QCOMPARE(m_window.cluster("lab-nvidia")->profile().id, "generic");
        QVERIFY(m_window.cluster("lab-nvidia")->connection().isConnected());
    }

    void submitsWatchesAndCancels_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::newRow("Slurm 22.05") << "lab-amd";
        QTest::newRow("Slurm 24.11") << "lab-nvidia";
    }

    void submitsWatchesAndCancels()
    {
        QFETCH(QString, cluster);
        const QString other = m_lab.sbatch(cluster, {"-J", "bystander"}, "sleep 600");
        QSignalSpy notifications(&m_window.main().context(), &gui::Context::notificationRequested);
        m_lab.run(cluster, "mkdir 'my run'");
        m_window.click("show:editor");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText(cluster);
        m_window.type("workDir", "my run");
        m_window.type("arguments", "'a b' c");
        submitTyped(cluster,
                    "#!/bin/bash\n#SBATCH -J typed --gres=gpu:2 -t 10 -o %x-%j.log\n"
                    "printf 'got %s\\n10%%\\r99%%\\n' \"$1\"\nuntil [ -e go ]; do sleep 0.2; done; echo bye\n");

        EVENTUALLY_EQUAL(m_window.textOf("jobTitle"), "typed");
        const QString id = m_window.jobTable()->selectedJobs().first().id();
        EVENTUALLY_EQUAL(state(cluster, id), "Running");
        QVERIFY(m_window.jobCell(cluster, id, JobColumn::Gpus).startsWith('2'));
        EVENTUALLY(m_window.textOf("logText").endsWith("got a b\n99%\n"));
        const QString time = m_window.jobCell(cluster, id, JobColumn::Time);
        QVERIFY(time.endsWith("of 10 min"));
        EVENTUALLY(m_window.jobCell(cluster, id, JobColumn::Time) != time);

        m_lab.run(cluster, "touch 'my run/go'");
        EVENTUALLY(m_window.textOf("logText").endsWith("bye\n"));
        QVERIFY(reaches(cluster, id, "Done"));
        const auto wasTold = [&](const QString& title) {
            return std::ranges::any_of(notifications, [&](const QVariantList& call) { return call.first() == title; });
        };
        EVENTUALLY(wasTold("typed started") && wasTold("typed finished"));

        m_window.selectJob(cluster, other);
        m_window.click("cancelButton");
        m_window.waitFor("confirmation");
        QVERIFY(m_window.textOf("confirmation").contains("bystander (" + other + " on " + cluster + ")"));
        m_window.click("reject");
        QCOMPARE(m_lab.run(cluster, "squeue -h -o %T -j " + other.toLatin1()).out, "RUNNING\n");
        m_window.click("cancelButton");
        m_window.click("accept");
        EVENTUALLY_EQUAL(state(cluster, other), "Cancelled");
    }

    void refusalAppearsBesideTheKeptScript()
    {
        // Nothing but the controller can know that this licence does not exist.
        const QString script = "#!/bin/bash\n#SBATCH --licenses=matlab:1\ntrue\n";
        submitTyped("lab-amd", script);
        EVENTUALLY(m_window.textOf("submitProblem").contains("Invalid license"));
        QCOMPARE(m_window.waitFor<QPlainTextEdit>("script")->toPlainText(), script);
    }

    void foldsArraysAndActsOnOneTask()
    {
        const QString id =
            m_lab.sbatch("lab-amd", {"-J", "sweep", "--array=0-9%2"}, "echo task $SLURM_ARRAY_TASK_ID; sleep 600");
        const auto counts = [&] { return m_window.jobCell("lab-amd", id, JobColumn::Time); };
        QVERIFY(m_window.refreshUntil([&] { return counts() == "2 running, 8 waiting"; }));
        m_window.selectJob("lab-amd", id + "_1");
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "task 1\n");
        m_window.click("cancelButton");
        m_window.click("accept");
        QVERIFY(m_window.refreshUntil([&] { return counts() == "2 running, 7 waiting, 1 cancelled"; }));
        QVERIFY(m_window.jobTable()->isExpanded(m_window.jobIndex("lab-amd", id)));
        QCOMPARE(m_window.jobTable()->selectedJobs().first().id(), id + "_1");

        m_window.selectJob("lab-amd", id);
        m_window.click("cancelButton");
        m_window.waitFor("confirmation");
        QVERIFY(m_window.textOf("confirmation").contains("the whole array, with 2 running, 7 waiting"));
        m_window.click("accept");
        QVERIFY(m_window.refreshUntil([&] { return counts() == "10 cancelled"; }));
    }

    void holdsChangesAndReleasesASelection()
    {
        const QString first = m_lab.sbatch("lab-amd", {"-J", "later", "--begin=now+3hours", "-t", "60"}, "true");
        const QString second = m_lab.sbatch("lab-amd", {"--dependency=afterok:" + first.toLatin1()}, "true");
        QVERIFY(m_window.refreshUntil(
            [&] { return m_window.jobCell("lab-amd", second, JobColumn::Details) == "Waits for later"; }));
        QVERIFY(m_window.jobCell("lab-amd", first, JobColumn::Time).startsWith("Starts about"));

        m_window.selectJob("lab-amd", first);
        m_window.click("changeButton");
        m_window.type("partition", "nowhere");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("changeProblem").contains("Invalid partition"));
        m_window.type("partition", "gpu-dev");
        m_window.type("time", "30m");
        m_window.type("qos", "high");
        m_window.click("accept");
        EVENTUALLY_EQUAL(m_window.jobCell("lab-amd", first, JobColumn::Qos), "high");
        QCOMPARE(m_lab.run("lab-amd", "squeue -h -o '%P %l' -j " + first.toLatin1()).out, "gpu-dev 30:00\n");

        m_window.selectJob("lab-amd", second, Qt::ControlModifier);
        QCOMPARE(m_window.textOf("jobTitle"), "2 jobs selected");
        m_window.click("holdButton");
        EVENTUALLY(state("lab-amd", first) == "Held" && state("lab-amd", second) == "Held");
        m_window.click("releaseButton");
        EVENTUALLY(state("lab-amd", first) == "Waiting" && state("lab-amd", second) == "Waiting");
    }

    void filtersSortsAndShowsEveryone()
    {
        m_window.selectJob("lab-nvidia", m_lab.sbatch("lab-nvidia", {"-J", "sorted-last", "--hold"}, "true"));
        for (const char* name : {"sorted-last", "sorted-first", "sorted-in-between"})
            m_window.selectJob("lab-amd", m_lab.sbatch("lab-amd", {"-J", name, "--hold"}, "true"));
        const QAbstractItemModel* model = m_window.jobTable()->model();
        const auto cell = [&](int row, JobColumn column) { return model->index(row, int(column)).data().toString(); };
        m_window.type("jobFilter", "SORTED nvidia");
        EVENTUALLY_EQUAL(model->rowCount(), 1);
        m_window.type("jobFilter", "sorted");
        EVENTUALLY_EQUAL(model->rowCount(), 4);
        m_window.jobTable()->sortByColumn(int(JobColumn::Name), Qt::DescendingOrder);
        EVENTUALLY(cell(0, JobColumn::Name) == "sorted-last"
                   && cell(model->rowCount() - 1, JobColumn::Name) == "sorted-first");
        m_window.type("jobFilter", "");

        const QByteArray submit = m_lab.path("amd/sbatch-as-colleague").toUtf8() + " --parsable --wrap true";
        const QString theirs = QString::fromLatin1(m_lab.run("lab-amd", submit).out.trimmed());
        auto* users = m_window.waitFor<QComboBox>("users");
        QTest::keyClick(users, Qt::Key_Down);
        EVENTUALLY_EQUAL(m_window.jobCell("lab-amd", theirs, JobColumn::User), "colleague");
        m_window.selectJob("lab-amd", theirs);
        QVERIFY(!m_window.visible("cancelButton"));

        m_window.click("show:editor");
        VERIFY_OK(await(m_window.cluster("lab-amd")->jobs().refresh()));
        QVERIFY(m_window.cluster("lab-amd")->jobs().snapshot()->others.isEmpty());
        m_window.click("show:jobs");
        QTest::keyClick(users, Qt::Key_Up);
    }

    void showsMarkupInNamesAsText()
    {
        const QString id = m_lab.sbatch("lab-amd", {"-J", "<b>a</b>|$(id)\nb\xff", "--hold"}, "true");
        const QString shown = QString::fromUtf8("<b>a</b>|$(id)␊b�");
        m_window.selectJob("lab-amd", id);
        QCOMPARE(m_window.textOf("jobTitle"), shown);
        const QString tip =
            m_window.jobIndex("lab-amd", id).siblingAtColumn(int(JobColumn::Name)).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), shown);
        m_window.click("cancelButton");
        m_window.waitFor("confirmation");
        for (const QLabel* label : m_window.main().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>a") || label->textFormat() == Qt::PlainText);
        m_window.click("accept");
    }

    void opensALongLogAtItsTailAndSearchesAllOfIt()
    {
        const QString id = m_lab.sbatch("lab-nvidia", {"-e", "err-%j"}, "echo NEEDLE; seq 200000; echo oops >&2");
        QVERIFY(reaches("lab-nvidia", id, "Done"));
        m_window.selectJob("lab-nvidia", id);
        EVENTUALLY(m_window.textOf("logText").endsWith("200000\n"));
        auto* log = m_window.waitFor<QPlainTextEdit>("logText");
        EVENTUALLY_EQUAL(log->verticalScrollBar()->value(), log->verticalScrollBar()->maximum());
        const int lines = log->blockCount();
        QVERIFY(lines < 20000);

        m_window.click("loadEarlier");
        EVENTUALLY(log->blockCount() > lines);
        QCOMPARE(log->toPlainText().section('\n', 0, 0).toInt(), 200000 - log->blockCount() + 2);

        m_window.type("logSearch", "needle\n");
        EVENTUALLY(m_window.textOf("logText").startsWith("NEEDLE\n1\n"));
        QCOMPARE(m_window.textOf("logSearchStatus"), "1 of 1");
        m_window.click("goToEnd");
        EVENTUALLY(m_window.textOf("logText").endsWith("200000\n"));
        QTest::keyClick(m_window.waitFor("logStream"), Qt::Key_Down);
        EVENTUALLY_EQUAL(m_window.textOf("logText"), "oops\n");
    }

    void oneClustersFailureLeavesStaleRowsAndSparesTheOther()
    {
        const QString id = m_lab.sbatch("lab-amd", {}, "sleep 600");
        QVERIFY(reaches("lab-amd", id, "Running"));
        m_lab.control("stop", "amd/slurmctld");
        const QString fresh = m_lab.sbatch("lab-nvidia", {}, "sleep 600");
        QVERIFY(reaches("lab-nvidia", fresh, "Running"));
        EVENTUALLY(m_window.textOf("notice:lab-amd").contains("controller cannot be reached"));
        QCOMPARE(state("lab-amd", id), "Running");
        EVENTUALLY(m_window.jobIndex("lab-amd", id).data(Qt::ToolTipRole).toString().contains("Out of date"));
        QVERIFY(!m_window.visible("notice:lab-nvidia"));
        m_lab.control("start", "amd/slurmctld");
        QVERIFY(m_window.refreshUntil([&] { return !m_window.visible("notice:lab-amd"); }));
    }

    void remembersAJobThatSlurmHasForgotten()
    {
        m_lab.run("lab-nvidia", "mkdir 'old run'");
        m_window.click("show:editor");
        m_window.waitFor<QComboBox>("clusterChoice")->setCurrentText("lab-nvidia");
        m_window.type("workDir", "old run");
        submitTyped("lab-nvidia", "#!/bin/bash\n#SBATCH -J typed -o %x-%j.log\nprintf '10%%\\r99%%\\nbye\\n'\n");
        EVENTUALLY_EQUAL(m_window.textOf("jobTitle"), "typed");
        const QString id = m_window.jobTable()->selectedJobs().first().id();
        QVERIFY(reaches("lab-nvidia", id, "Done"));

        const SlurmSetting forgetful(m_lab, "nvidia", "MinJobAge=2");
        EVENTUALLY(m_lab.run("lab-nvidia", "squeue -h -t all -j " + id.toLatin1()).err.contains("Invalid job id"));
        m_window.restart();
        EVENTUALLY(m_window.cluster("lab-nvidia")
                   && m_window.cluster("lab-nvidia")->jobs().snapshot()->updatedAt.isValid());
        m_window.selectJob("lab-nvidia", id);
        QCOMPARE(state("lab-nvidia", id), "Done");
        EVENTUALLY(m_window.textOf("logText").endsWith("99%\nbye\n"));
        openTab("Script");
        EVENTUALLY(m_window.textOf("jobScript").contains("#SBATCH -J typed"));
        openTab("Overview");
        QVERIFY(m_window.textOf("jobOverview").contains("/old run/typed-" + id + ".log"));
    }

    void aClusterThatNeedsACodeWaitsForAClick()
    {
        const auto answerCode = [this] {
            EVENTUALLY(m_window.textOf("loginPrompt").contains("Verification code:"));
            auto* field = m_window.waitFor("loginPrompt")->findChild<QLineEdit*>();
            QCOMPARE(field->echoMode(), QLineEdit::Password);
            QTest::keyClicks(field, m_lab.secret("code"));
            m_window.click("accept");
        };
        chooseFromMenu("lab-amd", "editCluster");
        m_window.type("host", "lab-2fa");
        m_window.type("name", "guarded");
        m_window.click("accept");
        EVENTUALLY(!m_window.textOf("loginPrompt").isEmpty());
        if (m_window.textOf("loginPrompt").contains("SHA256:"))
            m_window.click("accept");
        answerCode();
        EVENTUALLY(!m_window.textOf("step5").isEmpty());
        m_window.click("accept");
        EVENTUALLY(m_window.visible("cluster:guarded"));
        QVERIFY(m_window.cluster("guarded")->connection().isConnected());

        m_lab.control("cut");
        EVENTUALLY_EQUAL(m_window.waitFor("cluster:guarded")->accessibleDescription(), "Click to log in");
        EVENTUALLY(m_window.cluster("lab-nvidia")->connection().isConnected());
        QVERIFY(!QApplication::activeModalWidget());
        m_window.click("cluster:guarded");
        answerCode();
        EVENTUALLY(m_window.cluster("guarded")->connection().isConnected());
    }

    void removingAClusterLeavesItsJobsRunning()
    {
        const QString id = m_lab.sbatch("lab-amd", {}, "sleep 600");
        QVERIFY(reaches("lab-amd", id, "Running"));
        chooseFromMenu("lab-amd", "removeCluster");
        m_window.click("accept");
        EVENTUALLY(!m_window.cluster("lab-amd"));
        QCOMPARE(m_lab.run("lab-amd", "squeue -h -o %T -j " + id.toLatin1()).out, "RUNNING\n");
        m_window.restart();
        m_window.waitFor("cluster:lab-nvidia");
        QVERIFY(!m_window.visible("cluster:lab-amd"));
    }
};

QTEST_MAIN(TestJobsWindow)
#include "tst_jobswindow.moc"
