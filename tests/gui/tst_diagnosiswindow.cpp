#include "gui/environment/doctorview.h"
#include "gui/gpus/mapview.h"
#include "gui/history/historytable.h"
#include "gui/history/weekchart.h"
#include "gui/support/window.h"
#include "gui/widgets/plot.h"
#include "services/clusterservices.h"
#include "support/paths.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextBlock>
#include <QWindow>

using namespace outrigger;
using namespace outrigger::test;
using gui::HistoryColumn;
using gui::JobColumn;

/// Real jobs fail on real Slurm.
class TestDiagnosisWindow : public QObject
{
    Q_OBJECT

    QString sbatch(const QByteArray& options, const QByteArray& body) const
    {
        return m_lab.sbatch(m_amd, options.split(' '), body);
    }

    QByteArray shell(const QByteArray& script) const { return m_lab.run(m_amd, script).out.trimmed(); }

    bool reaches(const QString& id, const QString& state) const
    {
        return m_window.refreshUntil([&] { return m_window.jobCell(m_amd, id, JobColumn::State) == state; });
    }

    bool showsCard(const QString& id, const QString& title) const
    {
        m_window.selectJob(m_amd, id);
        openTab("jobTabs", "Log");
        return m_window.refreshUntil([&] { return m_window.textOf("diagnosis").startsWith(title); });
    }

    void openTab(const QString& bar, const QString& title) const
    {
        auto* tabs = m_window.waitFor<QTabBar>(bar);
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }

    QString markedLine() const
    {
        const auto* log = m_window.visible<QPlainTextEdit>("logText");
        return log && !log->extraSelections().isEmpty() ? log->extraSelections().first().cursor.block().text() : "";
    }

    /// Clicks the open dialog's button, and gives the id of the job that comes of it.
    QString submitFromDialog() const
    {
        const QSignalSpy shown(&m_window.main().context(), &gui::Context::jobRequested);
        m_window.click("accept");
        Window::require([&] { return !shown.isEmpty(); }, "submitting");
        return shown.first().last().toString();
    }

    /// Runs what is on the clipboard in some other folder, and gives the script that Slurm then holds.
    QByteArray scriptOfPastedCommand() const
    {
        const QByteArray answer = shell("cd /tmp\n" + QApplication::clipboard()->text().toUtf8());
        return m_lab.run(m_amd, "scontrol write batch_script " + answer.split(' ').last() + " -").out;
    }

    /// A script that fails for a module which the cluster has in another version.
    static QByteArray outdated(const QByteArray& version = "5.4.3")
    {
        return "#!/bin/bash\nset -e\nmodule load rocm/" + version + "\ntrue\n";
    }

    void reviewModuleFix(const QString& id) const
    {
        Window::require([&] { return showsCard(id, "The module rocm/5.4.3 does not exist"); }, "diagnosing " + id);
        m_window.click("reviewFix");
        m_window.waitFor("fileRepair");
    }

    QStringList historyColumn(HistoryColumn column) const
    {
        const QAbstractItemModel* model = m_window.main().findChild<gui::HistoryTable*>()->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells.append(model->index(row, int(column)).data().toString());
        return cells;
    }

    const QString m_amd = "lab-amd";
    Lab m_lab{{"--only", "amd"}};
    Window m_window{m_lab, {m_amd}};
    QString m_slow;

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // Slurm looks for overdue jobs twice a minute, so this one waits for that during the other tests.
        m_slow = sbatch("-J slow -t 1 -w nid002000", "sleep 600");
        EVENTUALLY_EQUAL(m_lab.run(m_amd, "scontrol update EndTime=now+2 JobId=" + m_slow.toUtf8()).exitCode, 0);
    }

    void init() { m_window.waitForCluster(m_amd); }

    void joinsTheLogWithLintAndTheLastSuccess()
    {
        shell("mkdir -p beside; cd beside; echo true >helper.sh");
        const auto submit = [this](const QByteArray& line) {
            return QString::fromUtf8(shell("cd beside; printf '%s\\n' '#!/bin/bash' '#SBATCH -J beside -t 5' '" + line
                                           + "' >job.sh; sbatch --parsable job.sh"));
        };
        const QString good = submit("source helper.sh");
        QVERIFY(reaches(good, "Done"));
        QVERIFY(await(m_window.cluster(m_amd)->jobs().script(
                          m_window.cluster(m_amd)->jobs().snapshot()->find(good)->identity()))
                    .ok());
        const QString failed = submit("source \"$(dirname \"$0\")/helper.sh\" 2>/dev/null");
        QVERIFY(reaches(failed, "Failed"));
        QVERIFY(showsCard(failed, "Line 3 of the job script has a mistake"));
        QVERIFY(m_window.textOf("diagnosis").contains("Changed since job " + good));
        QVERIFY(m_window.textOf("diagnosis").contains("− source helper.sh"));
    }

    void saysWhoCancelledAJob()
    {
        const QString id = sbatch("-J given-up -t 5 --hold", "true");
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobIndex(m_amd, id).isValid(); }));
        shell("scancel " + id.toUtf8());
        QVERIFY(reaches(id, "Cancelled"));
        QVERIFY(showsCard(id, "You cancelled this job"));
    }

    void warnsOfAJobThatHasGoneSilent()
    {
        const QString id = sbatch("-J silent -t 5 -o silent.out", "seq 200000; sleep 250");
        QVERIFY(reaches(id, "Running"));
        EVENTUALLY_EQUAL(shell("tail -n 1 silent.out"), "200000");
        // The job is taken to have written for two hours, and then nothing for one.
        shell("touch -d '1 hour ago' silent.out");
        slurm::Job job = *m_window.cluster(m_amd)->jobs().snapshot()->find(id);
        job.startTime = QDateTime::currentSecsSinceEpoch() - 3 * 3600;
        diagnosis::DiagnosisStore& store = m_window.main().context().servicesOf(m_window.cluster(m_amd)).diagnoses();
        const QSignalSpy warned(&store, &diagnosis::DiagnosisStore::warned);
        const auto look = [](diagnosis::DiagnosisStore* diagnoses, slurm::Job running) -> Task<bool> {
            co_await diagnoses->scanLogTails(running);
            co_return true;
        };
        for (int looks = 0; looks < 3; ++looks)
            await(look(&store, job));
        QCOMPARE(store.reports().causeOf(job), "The job may have hung");
        QCOMPARE(warned.size(), 1);
        shell("echo more >>silent.out");
        await(look(&store, job));
        QCOMPARE(store.reports().causeOf(job), "");
        shell("scancel " + id.toUtf8());
    }

    void takesAMissingPackageToTheDoctor()
    {
        shell("python3 -m venv --without-pip envs/bare; echo 'import nothing_here' >uses.py");
        const QString id = sbatch("-J lacking -t 5",
                                  "module load rocm\nENV=$HOME/envs\nsource $ENV/bare/bin/activate\npython3 uses.py");
        QVERIFY(reaches(id, "Failed"));
        QVERIFY(showsCard(id, "Python cannot find the package nothing_here"));
        QVERIFY(m_window.textOf("diagnosis").contains("line 1 of "));
        m_window.click("examineEnvironment");
        QVERIFY(eventually([&] { return m_window.textOf("doctor").contains("This venv has no pip."); }));
        const environment::PythonSetup choice = m_window.visible<gui::DoctorView>("doctor")->choice();
        QCOMPARE(choice.folder, shell("echo ~/envs/bare"));
        QCOMPARE(choice.modules, QByteArrayList{"rocm"});
        emit m_window.main().context().jobRequested(m_window.cluster(m_amd), id);
    }

    void failuresAreMendedAndKeptInTheHistory()
    {
        runSteps(this,
                 {&TestDiagnosisWindow::takesMiopenFromFailureToSuccessOnTheSameNode,
                  &TestDiagnosisWindow::mendsAMissingModule, &TestDiagnosisWindow::searchesPlotsAndExportsTheHistory});
    }

private:
    // The steps of the test above. QTest does not run them by itself.

    void takesMiopenFromFailureToSuccessOnTheSameNode()
    {
        m_lab.run(m_amd, "cat >convolution.py", readFile(sourcePath("tests/diagnosis/convolution.py")));
        shell("cd ../tmp/nid002001 && touch gfx90a6e.ukdb && chmod 444 gfx90a6e.ukdb");
        shell("printf '#!/bin/bash\\n#SBATCH --gres=gpu:1\\npython3 convolution.py \"$@\"\\n' >resnet.sh");
        const auto runOn = [&](const QByteArray& node) {
            return QString::fromUtf8(shell("sbatch --parsable -e err-%j.txt -w " + node + " resnet.sh amp"));
        };
        const QString elsewhere = runOn("nid002002");
        const QString first = runOn("nid002001");
        const QString failed = runOn("nid002001");
        QVERIFY(reaches(elsewhere, "Done") && reaches(first, "Failed"));

        QVERIFY(showsCard(failed, "MIOpen could not write its kernel cache on nid002001"));
        EVENTUALLY_EQUAL(m_window.jobCell(m_amd, failed, JobColumn::Details),
                         "MIOpen could not write its kernel cache");
        EVENTUALLY(markedLine().endsWith("attempt to write a readonly database"));
        // The card is drawn anew when this note arrives.
        EVENTUALLY(
            m_window.textOf("diagnosis").contains("2 of 2 jobs on nid002001. Similar jobs on other nodes: 1 of 1"));
        QVERIFY(!m_window.visible("consequence"));
        m_window.click("consequences");
        m_window.click("consequence");
        EVENTUALLY_EQUAL(markedLine(), "RuntimeError: miopenStatusInternalError");
        m_window.click("evidence");
        EVENTUALLY(markedLine().startsWith("MIOpen Error"));

        const auto markedNodes = [&] {
            return m_window.main().context().servicesOf(m_window.cluster(m_amd)).failures().evidenceByNode().keys();
        };
        EVENTUALLY_EQUAL(markedNodes(), QStringList{"nid002001"});
        m_window.click("show:gpus");
        auto* map = m_window.main().findChild<gui::MapView*>();
        EVENTUALLY(map->rectOf("nid002001").isValid());
        map->select({"nid002001"});
        EVENTUALLY(m_window.textOf("failingHere").contains("2 of 2 jobs on nid002001"));
        m_window.click("show:history");
        EVENTUALLY(m_window.textOf("suspects:lab-amd")
                       .contains("2 of 2 jobs on nid002001. Similar jobs on other nodes: 1 of 1"));

        // A short job's end can reach accounting seconds before the rest of its record.
        EVENTUALLY(shell("sacct -nXP -o submitline -j " + failed.toUtf8()).startsWith("sbatch"));
        m_window.click("show:jobs");
        m_window.click("reviewFix");
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("+ export MIOPEN_USER_DB_PATH="));
        QCOMPARE(shell("sacct -nX -S now-1hours -o jobid --name resnet.sh").count('\n') + 1, 3);
        const QString fixed = submitFromDialog();
        QVERIFY(reaches(fixed, "Done"));
        QCOMPARE(shell("cat slurm-" + fixed.toUtf8() + ".out"),
                 "Stand-in for MIOpen on nid002001 with ['amp']\nconvolution finished");
        QVERIFY(!m_window.visible("diagnosis"));
        EVENTUALLY(markedNodes().isEmpty());
    }

    void mendsAMissingModule()
    {
        const QString id = sbatch("-J stale", "set -e\nmodule load rocm/5.4.3\ntrue");
        QVERIFY(showsCard(id, "The module rocm/5.4.3 does not exist"));
        QVERIFY(!m_window.visible("avoidNode"));
        m_window.click("reviewFix");
        EVENTUALLY(m_window.textOf("diffExplanation").startsWith("This loads rocm/5.7.3, the nearest"));
        QVERIFY(!m_window.visible("diff"));
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("+ module load rocm/5.7.3"));
        QVERIFY(reaches(submitFromDialog(), "Done"));
    }

    void searchesPlotsAndExportsTheHistory()
    {
        const QByteArray mended = "sacct -nXP -S now-1hours --name resnet.sh,stale -o state,submitline";
        EVENTUALLY_EQUAL(shell(mended).count("COMPLETED|sbatch"), 3);
        new QAbstractItemModelTester(m_window.main().findChild<gui::HistoryTable*>()->model(), this);
        m_window.click("show:history");
        m_window.click("refreshHistory");
        m_window.type("historySearch", "resnet nid002001");
        EVENTUALLY_EQUAL(historyColumn(HistoryColumn::State), QStringList({"Done", "Failed", "Failed"}));
        m_window.waitFor<QComboBox>("historyState")->setCurrentText("Any failure");
        EVENTUALLY_EQUAL(historyColumn(HistoryColumn::State).size(), 2);

        shell("echo old >kept.csv; ln kept.csv twin.csv");
        QVERIFY(QFile::link(m_lab.path("amd/home/kept.csv"), m_lab.path("jobs.csv")));
        m_window.click("exportCsv");
        m_window.waitFor<QFileDialog>("exportDialog")->setOption(QFileDialog::DontConfirmOverwrite);
        // Typing would open the completer, which takes the Return.
        m_window.waitFor<QLineEdit>("fileNameEdit")->setText(m_lab.path("jobs.csv"));
        m_window.waitFor<QDialog>("exportDialog")->accept();
        EVENTUALLY(readFile(m_lab.path("amd/home/twin.csv")).endsWith("\r\n"));
        QCOMPARE(readFile(m_lab.path("amd/home/twin.csv")).count(",MIOpen could not write its kernel cache\r\n"), 2);

        openTab("historyTabs", "Trends");
        const QList<gui::WeekChart::Layer> outcomes = m_window.waitFor<gui::WeekChart>("outcomesChart")->layers();
        QCOMPARE(outcomes.size(), 1);
        QCOMPARE(std::reduce(outcomes.first().values.begin(), outcomes.first().values.end()), 2);
        openTab("historyTabs", "Allocation and priority");
        EVENTUALLY(m_window.textOf("standing").contains("lab-gpu"));

        openTab("historyTabs", "Jobs");
        m_window.waitFor<QComboBox>("historyState")->setCurrentIndex(0);
        m_window.type("historySearch", "stale");
        EVENTUALLY_EQUAL(historyColumn(HistoryColumn::State), QStringList({"Done", "Failed"}));
        auto* table = m_window.waitFor<gui::HistoryTable>("historyTable");
        table->setCurrentIndex(table->model()->index(0, 0));
        EVENTUALLY(m_window.textOf("suggestion").startsWith("15 min would have been enough"));
        m_window.click("rightSize");
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("--time=00:15:00"));
        m_window.click("reject");
    }

private slots:
    void copiesAndSavesAFixOnTheCluster()
    {
        m_lab.run(m_amd, "cat >old.sh; chmod 600 old.sh; setfacl -m u:12345:rw old.sh; ln old.sh twin.sh", outdated());
        const QByteArray permissions = shell("getfacl -cn old.sh");
        reviewModuleFix(QString::fromUtf8(shell("sbatch --parsable old.sh")));
        QVERIFY(m_window.textOf("fileRepair").endsWith("/home/old.sh on lab-amd"));
        m_window.click("copyCommand");
        QCOMPARE(scriptOfPastedCommand(), outdated("5.7.3"));
        QCOMPARE(m_lab.run(m_amd, "cat old.sh").out, outdated());

        // Enter goes to the button that has the focus, and not to Submit.
        QWidget* save = m_window.waitFor("saveFix");
        save->activateWindow();
        save->setFocus();
        QTest::keyClick(save, Qt::Key_Return);
        EVENTUALLY(m_window.textOf("fileRepair").startsWith("The change is saved"));
        QCOMPARE(m_lab.run(m_amd, "cat old.sh twin.sh").out, outdated("5.7.3").repeated(2));
        QVERIFY(permissions.contains("user:12345:rw-\ngroup::---"));
        QCOMPARE(shell("getfacl -cn old.sh"), permissions);
        m_window.click("reject");
    }

    void savesNoFixOverLaterChanges()
    {
        m_lab.run(m_amd, "cat >edited.sh", outdated());
        const QString id = QString::fromUtf8(shell("sbatch --parsable edited.sh"));
        reviewModuleFix(id);
        shell("echo later >>edited.sh");
        m_window.click("saveFix");
        EVENTUALLY(m_window.textOf("fileRepair").startsWith("The change was not saved"));
        m_window.click("reject");
        reviewModuleFix(id);
        QVERIFY(m_window.textOf("fileRepair").contains("edited.sh on lab-amd differs from the script of this job"));
        QVERIFY(!m_window.visible("saveFix"));
        QCOMPARE(m_lab.run(m_amd, "cat edited.sh").out, outdated() + "later\n");
        m_window.click("reject");
    }

    void savesAFixToTheFileThatTheCommandLineSent()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("sent.sh");
        writeFile(file, outdated());
        const QStringList arguments{"--ssh-config",
                                    m_lab.sshConfig(),
                                    "--data-dir",
                                    m_window.folders().data,
                                    "submit",
                                    m_amd,
                                    QDir().relativeFilePath(file)};
        const QString id =
            QString::fromUtf8(await(runLocal(programPath("outrigger-cli"), arguments, {}, 90s))->out.trimmed());
        reviewModuleFix(id);
        QVERIFY(m_window.textOf("fileRepair").endsWith(file + " on this computer"));
        writeFile(file, "changed meanwhile");
        m_window.click("saveFix");
        EVENTUALLY(m_window.textOf("fileRepair").startsWith("The change was not saved"));
        QCOMPARE(readFile(file), "changed meanwhile");
        m_window.click("reject");

        writeFile(file, outdated());
        reviewModuleFix(id);
        m_window.click("saveFix");
        EVENTUALLY(m_window.textOf("fileRepair").startsWith("The change is saved"));
        QCOMPARE(readFile(file), outdated("5.7.3"));
        m_window.click("reject");
    }

    void copiesAndMendsAScriptFromTheEditor()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("opened.sh");
        writeFile(file, outdated());
        m_window.main().openFiles({file});
        EVENTUALLY(m_window.textOf("script").contains("rocm/5.4.3"));
        m_window.main().findChild<QAction*>("copyCommand")->trigger();
        QCOMPARE(scriptOfPastedCommand(), outdated());

        const QSignalSpy shown(&m_window.main().context(), &gui::Context::jobRequested);
        m_window.click("submit");
        EVENTUALLY(!shown.isEmpty());
        reviewModuleFix(shown.first().last().toString());
        m_window.click("saveFix");
        EVENTUALLY(m_window.textOf("fileRepair").startsWith("The change is saved"));
        QCOMPARE(readFile(file), outdated("5.7.3"));
        m_window.click("reject");
    }

    void namesAMissingPackageAndOffersNoFixThatCannotHelp()
    {
        const QString id = sbatch("-J lacking", "python3 -c 'import absent_package'");
        QVERIFY(showsCard(id, "Python cannot find the package absent_package"));
        EVENTUALLY(m_window.textOf("diagnosis").contains("No module of this cluster seems to provide absent_package"));
        QVERIFY(!m_window.visible("reviewFix"));
    }

    void namesALostNode()
    {
        const QString id = sbatch("-J stranded --no-requeue -w nid002003", "sleep 600");
        QVERIFY(reaches(id, "Running"));
        m_lab.control("stop", "amd/nid002003");
        const auto restore = qScopeGuard([this] {
            m_lab.control("start", "amd/nid002003");
            shell("../as-administrator scontrol update nodename=nid002003 state=resume");
            VERIFY_OK(await(m_window.cluster(m_amd)->avoided().remove({"nid002003"})));
        });
        // The controller would notice by itself after five minutes.
        shell("../as-administrator scontrol update nodename=nid002003 state=down reason=lost");
        QVERIFY(showsCard(id, "A node failed while the job was running on nid002003"));
        m_window.click("reviewFix");
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("--exclude=nid002003"));
        m_window.click("reject");
        const QRect panes = m_window.main().panes().geometry();
        m_window.click("avoidNode");
        EVENTUALLY_EQUAL(m_window.cluster(m_amd)->avoided().names(), QStringList{"nid002003"});

        const QWidget* notice = m_window.waitFor("avoidanceNotice");
        EVENTUALLY(notice->visibleRegion().boundingRect().height() >= notice->minimumSizeHint().height());
        QCOMPARE(m_window.main().panes().geometry(), panes);
    }

    void ignoresAClickOnANoticeThatHasJustAppeared()
    {
        emit m_window.main().context().problemReported(Error("Something failed."));
        const QWidget* dismiss = m_window.waitFor("windowProblem")->findChild<QWidget*>("dismiss");
        const auto clickWithThePointer = [&] {
            QCoreApplication::sendPostedEvents();
            const QPoint spot = dismiss->mapTo(&m_window.main(), dismiss->rect().center());
            QTest::mouseClick(m_window.main().windowHandle(), Qt::LeftButton, {}, spot);
            return !dismiss->isVisible();
        };
        QVERIFY(!clickWithThePointer());
        EVENTUALLY(clickWithThePointer());
    }

    void runsAgainAndKeepsTheOldLog()
    {
        const QString id = sbatch("-J buggy -o run.log", "echo run $SLURM_JOB_ID; python3 -c '{}[1]'");
        QVERIFY(showsCard(id, "KeyError: 1"));
        m_window.click("runAgainButton");
        EVENTUALLY(m_window.textOf("overwriting").contains("overwrite its old log, run.log"));
        QVERIFY(m_window.textOf("caveats").contains("are unknown"));

        m_window.type("options", "-o run.log --gres=gpu:8 -t 10:00:00 --array=1-20");
        EVENTUALLY(m_window.textOf("cost").remove(u',').contains("1600 GPU-hours"));
        m_window.click("accept");
        m_window.waitFor("confirmation");
        m_window.click("reject");
        m_window.waitFor("options");
        QVERIFY(!m_window.visible("resubmitProblem"));

        m_window.type("options", "-o run.log -A nobody");
        m_window.click("accept");
        EVENTUALLY(m_window.textOf("resubmitProblem").startsWith("You cannot use this account"));
        m_window.type("options", "-o run.log -J 'buggy");
        QVERIFY(!m_window.visible("accept")->isEnabled());
        m_window.type("options", "-o run.log -J buggy");
        const QByteArray again = submitFromDialog().toUtf8();
        EVENTUALLY_EQUAL(shell("head -qn1 run.log run-" + again + ".log"), "run " + id.toUtf8() + "\nrun " + again);
    }

    void warnsOfARunningJobAndPlotsItsLoss()
    {
        const QString id = sbatch("-J diverging", "for l in 0.9 0.5 0.41; do echo step loss=$l; done\n"
                                                  "until [ -e diverge ]; do sleep 0.2; done\n"
                                                  "echo step loss=7.5; echo step loss=nan\n"
                                                  "until [ -e stop ]; do sleep 0.2; done");
        const QSignalSpy notified(&m_window.main().context(), &gui::Context::notificationRequested);
        QVERIFY(reaches(id, "Running"));
        m_window.selectJob(m_amd, id);
        openTab("jobTabs", "Log");
        const gui::Plot* plot = m_window.waitFor<gui::Plot>("curvePlot");
        EVENTUALLY_EQUAL(plot->lines().first().points, QList<QPointF>({{1, 0.9}, {2, 0.5}, {3, 0.41}}));
        QVERIFY(!m_window.visible("diagnosis") && !m_window.visible("firstNan"));

        shell("touch diverge");
        m_window.click("firstNan");
        QCOMPARE(plot->lines().first().points.last(), QPointF(4, 7.5));
        EVENTUALLY_EQUAL(markedLine(), "step loss=nan");
        EVENTUALLY(m_window.textOf("diagnosis").startsWith("The loss turned NaN"));
        EVENTUALLY(std::ranges::any_of(
            notified, [](const QVariantList& call) { return call.first() == "diverging: The loss turned NaN"; }));
        shell("touch stop");
        QVERIFY(reaches(id, "Done"));
        EVENTUALLY_EQUAL(m_window.jobCell(m_amd, id, JobColumn::Details), "⚠ The loss turned NaN");
    }

    void resubmitsTheFailedTasksOfAnArray()
    {
        const QString id = sbatch("-J sweep --array=0-5%3", "[ -e mended ] || ((SLURM_ARRAY_TASK_ID % 3 != 1))");
        QVERIFY(
            m_window.refreshUntil([&] { return m_window.jobCell(m_amd, id, JobColumn::Time) == "4 done, 2 failed"; }));
        m_window.selectJob(m_amd, id);
        openTab("jobTabs", "Tasks");
        auto* grid = m_window.waitFor<QListView>("taskGrid");
        QCOMPARE(grid->model()->rowCount(), 6);
        const QModelIndex cell = grid->model()->index(4, 0);
        QCOMPARE(cell.data().toString(), "✕ 4");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(cell).center());
        EVENTUALLY_EQUAL(m_window.textOf("jobTitle"), "sweep · Task 4");

        shell("touch mended");
        openTab("jobTabs", "Tasks");
        m_window.click("resubmitFailed");
        EVENTUALLY(m_window.textOf("command").contains("--array=1,4%3"));
        const QString again = submitFromDialog();
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobCell(m_amd, again, JobColumn::Time) == "2 done"; }));
    }

    void offersMoreTimeAfterTheLimit()
    {
        QVERIFY(showsCard(m_slow, "The job reached its time limit"));
        EVENTUALLY(markedLine().contains("DUE TO TIME LIMIT"));
        m_window.click("reviewFix");
        m_window.click("showDiff");
        EVENTUALLY(m_window.textOf("diff").contains("+ #SBATCH --time=00:10:00"));
        m_window.click("reject");
    }

    void remembersHistoryAndCausesOffline()
    {
        const QString id = sbatch("-J remembered", "python3 -c 'import lost_package'");
        QVERIFY(showsCard(id, "Python cannot find the package lost_package"));
        QVERIFY(reaches(id, "Failed"));
        EVENTUALLY_EQUAL(m_window.jobCell(m_amd, id, JobColumn::Details),
                         "Python cannot find the package lost_package");
        const auto restore = qScopeGuard([this] {
            m_lab.control("start", "sshd");
            m_window.restart();
        });
        m_lab.control("stop", "sshd");
        m_window.restart();
        m_window.click("show:history");
        m_window.type("historySearch", "lost_package");
        EVENTUALLY_EQUAL(historyColumn(HistoryColumn::Name), QStringList{"remembered"});
        EVENTUALLY(m_window.textOf("historyProblem:lab-amd").contains("remembers"));
        auto* table = m_window.waitFor<gui::HistoryTable>("historyTable");
        table->setCurrentIndex(table->model()->index(0, 0));
        EVENTUALLY(m_window.textOf("diagnosis").startsWith("Python cannot find the package lost_package"));
    }
};

QTEST_MAIN(TestDiagnosisWindow)
#include "tst_diagnosiswindow.moc"
