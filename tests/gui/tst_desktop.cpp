#include "gui/editor/scripttabs.h"
#include "gui/history/historytable.h"
#include "gui/support/audit.h"
#include "gui/support/window.h"
#include "gui/widgets/resourceform.h"
#include "support/paths.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace outrigger;
using namespace outrigger::test;
using gui::Pane;

class TestDesktop : public QObject
{
    Q_OBJECT

    void trigger(const QString& action) const { m_window.main().findChild<QAction*>(action)->trigger(); }

    QString activity() const
    {
        QString text;
        for (const QTreeWidgetItem* row : m_window.waitFor<QTreeWidget>("commands")->findItems({}, Qt::MatchContains))
            text += row->text(2) + ": " + row->text(3) + u'\n';
        return text;
    }

    Lab m_lab{{"--only", "nvidia"}};
    Window m_window{m_lab};
    QString m_job = m_lab.sbatch("lab-nvidia", {"--hold", "--job-name=private-name"}, "true");

private slots:
    void init() { m_window.reset({"lab-nvidia"}); }

    void everyPaneSuitsKeyboardAndScreenReader()
    {
        m_window.selectJob("lab-nvidia", m_job);
        for (int kind = 0; kind < Pane::kindCount; ++kind) {
            m_window.click("show:" + Pane::nameOf(Pane::Kind(kind)));
            // Controls that come with the cluster's answers are checked too, if they come soon.
            QTest::qWait(500);
            EVENTUALLY_EQUAL(unnamedControls(&m_window.main()).join("; "), "");
            EVENTUALLY_EQUAL(backwardTabStops(&m_window.main()).join("; "), "");
        }
    }

    void thePaletteRunsMenusAndThePanesButtons()
    {
        const auto run = [this](const QString& words) {
            trigger("openPalette");
            m_window.type("commandQuery", words + u'\n');
        };
        const QString job = m_lab.sbatch("lab-nvidia", {"--hold"}, "true");
        m_window.selectJob("lab-nvidia", job);
        m_window.waitFor("releaseButton");
        m_window.click("show:files");
        run("view JOBS");
        EVENTUALLY_EQUAL(m_window.main().panes().current(), Pane::Kind::Jobs);
        run("jobs release");
        QVERIFY(m_window.refreshUntil(
            [&] { return m_window.jobCell("lab-nvidia", job, gui::JobColumn::State) == "Done"; }));
        run("no such command");
        QVERIFY(m_window.visible("commandQuery"));
        QTest::keyClick(m_window.visible("commandQuery"), Qt::Key_Escape);
    }

    void thePaletteFindsJobsNodesAndOtherPanesButtons()
    {
        const auto find = [this](const QString& words, const QString& title) {
            trigger("openPalette");
            m_window.type("commandQuery", words);
            const auto* list = m_window.waitFor<QTreeWidget>("commandList");
            EVENTUALLY_EQUAL(list->currentItem() ? list->currentItem()->text(0) : QString(), title);
            QTest::keyClick(m_window.visible("commandQuery"), Qt::Key_Return);
        };
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobIndex("lab-nvidia", m_job).isValid(); }));
        find("gpu001", "Node: gpu001");
        EVENTUALLY(m_window.textOf("nodeDetails").contains("gpu001"));
        find(m_job, "Job " + m_job + ": private-name");
        EVENTUALLY_EQUAL(m_window.textOf("jobTitle"), "private-name");
        const QString oldest = m_lab.sbatch("lab-nvidia", {"--hold", "-J", "held-1"}, "true");
        m_lab.run("lab-nvidia", "for n in {10..29}; do sbatch --hold -J held-1$n --wrap true; done");
        const QString array = m_lab.sbatch("lab-nvidia", {"--hold", "-J", "many", "--array=0-99"}, "true");
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobIndex("lab-nvidia", array).isValid(); }));
        find("held-1", "Job " + oldest + ": held-1");
        find(array + "_50", "Job " + array + "_[0-99]: many");
        m_lab.run("lab-nvidia", "scancel --state=PENDING --me");
        for (int count = 1; count <= 2; ++count) {
            find("login shell", "Terminal: Login shell");
            EVENTUALLY_EQUAL(m_window.waitFor<QTabBar>("terminalTabs")->count(), count);
        }
        QCOMPARE(m_window.waitFor<QTabBar>("terminalTabs")->tabText(1), "lab-nvidia (2)");
    }

    void aJobItsNodeAndItsPastAreOneClickApart()
    {
        const QString job =
            m_lab.sbatch("lab-nvidia", {"-J", "linked", "-p", "gpuq", "-q", "gpu", "--gres=gpu:1"}, "sleep 600");
        m_window.selectJob("lab-nvidia", job);
        QVERIFY(m_window.refreshUntil([&] { return m_window.visible("goToNodes"); }));
        QCOMPARE(m_window.jobCell("lab-nvidia", job, gui::JobColumn::Details), "");
        QVERIFY(!m_window.jobTable()->isColumnHidden(int(gui::JobColumn::Submitted)));
        m_window.click("goToNodes");
        m_window.click("gpuUse:" + job);
        const auto* tabs = m_window.waitFor<QTabBar>("jobTabs");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "GPU use");
        m_window.click("goToHistory");
        QCOMPARE(m_window.waitFor<QLineEdit>("historySearch")->text(), "linked");
        m_lab.run("lab-nvidia", "scancel " + job.toUtf8());
    }

    void historyGroupsAnArrayAndOpensItOnItsFailure()
    {
        const QString array = m_lab.sbatch("lab-nvidia", {"-J", "trio", "--array=0-2"},
                                           "[ $SLURM_ARRAY_TASK_ID != 1 ] || python3 -c 'import absent_package'");
        m_window.click("show:history");
        auto* table = m_window.main().findChild<gui::HistoryTable*>();
        const QAbstractItemModelTester tester(table->model());
        const auto cell = [&](gui::HistoryColumn column) {
            return table->model()->index(0, int(column)).data().toString();
        };
        m_window.type("historySearch", "trio");
        QVERIFY(m_window.refreshUntil([&] { return cell(gui::HistoryColumn::Time) == "2 done, 1 failed"; }));
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(cell(gui::HistoryColumn::Id), array);
        QCOMPARE(table->model()->rowCount(table->model()->index(0, 0)), 3);
        QVERIFY(table->isColumnHidden(int(gui::HistoryColumn::Gpu)));
        table->setCurrentIndex(table->model()->index(0, 0));
        EVENTUALLY(m_window.textOf("diagnosis").contains("absent_package"));
        table->sortByColumn(int(gui::HistoryColumn::Id), Qt::AscendingOrder);
        EVENTUALLY_EQUAL(
            table->model()->index(0, int(gui::HistoryColumn::Id), table->model()->index(0, 0)).data().toString(),
            array + "_0");
        QVERIFY(table->currentIndex().isValid() && !table->currentIndex().parent().isValid());
    }

    void theFormFoldsItsRarerFieldsAndExplainsThemAll()
    {
        for (const QString& command : QStringList{"python3 train.py", "python3 train.py --fast"}) {
            m_window.click("show:jobs");
            m_window.click("newJob");
            m_window.type("firstCommand", command);
            m_window.click("accept");
            EVENTUALLY(m_window.textOf("script").contains(command));
        }
        const auto* tabs = m_window.waitFor<gui::ScriptTabs>("scriptTabs");
        QCOMPARE(QStringList({tabs->tabText(0), tabs->tabText(1)}), QStringList({"train.sh", "train.sh (2)"}));
        QCOMPARE(m_window.waitFor<QComboBox>("gpuCount")->currentText(), "1");
        QVERIFY(!m_window.visible("qos"));
        m_window.click("moreOptions");
        for (QWidget* field : tabs->current()->findChild<gui::ResourceForm*>()->fields()) {
            if (!field->isVisible() || !field->isEnabled() || field->objectName() == "moreOptions")
                continue;
            QFocusEvent focusing(QEvent::FocusIn);
            QApplication::sendEvent(field, &focusing);
            QVERIFY2(field->toolTip().endsWith(u'.'), qPrintable(field->objectName()));
            QCOMPARE(m_window.textOf("fieldExplanation"), field->toolTip());
        }
    }

    void aScriptIsLegibleAndNeverRed()
    {
        const QByteArray script =
            "#!/bin/bash\n#SBATCH -t 5\nmodule load x\na=$(mktemp -d ~/*) >${b:-1} && echo \\$ 1.5\n";
        emit m_window.main().context().editorRequested({}, {script});
        const QTextDocument* text = m_window.waitFor<QPlainTextEdit>("script")->document();
        EVENTUALLY(text->findBlockByNumber(3).layout()->formats().size() > 3);
        for (QTextBlock block = text->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
                const QColor colour = range.format.foreground().color();
                QVERIFY2(colour.alpha() == 255 && (colour.hue() > 15 || colour.hue() < 0) && colour.hue() < 340,
                         qPrintable(block.text().mid(range.start, range.length)));
            }
        }
    }

    void theManualCanBeSearched()
    {
        trigger("openManual");
        const auto* text = m_window.waitFor<QTextBrowser>("manualText");
        const auto* pages = m_window.waitFor<QListWidget>("manualPages");
        for (int row = 0; row < pages->count(); ++row)
            QVERIFY(!pages->item(row)->text().isEmpty());
        m_window.type("manualSearch", "1g.10gb");
        QCOMPARE(text->textCursor().selectedText(), "1g.10gb");
        QVERIFY(pages->isRowHidden(0) && !pages->isRowHidden(pages->currentRow()));
        m_window.type("manualSearch", "out of memory");
        QCOMPARE(text->textCursor().selectedText().toLower(), "out of memory");
        m_window.type("manualSearch", "zzyzx");
        QCOMPARE(text->toPlainText(), "No page holds all these words.");
        m_window.waitFor("manual")->close();
    }

    void theHelpIsTranslated()
    {
        const QStringList words{"LANGUAGE=de", "LC_ALL=de_DE.UTF-8",    programPath("outrigger"),
                                "--data-dir",  m_window.folders().data, "--help"};
        const QByteArray help = await(runLocal("env", words)).valueOr({}).out;
        QVERIFY2(help.contains("--new-window") && help.contains("Fenster") && !help.contains(" the "), help);
    }

    void activityAndDiagnosticsHoldNoSecrets()
    {
        const QString job = m_lab.sbatch("lab-nvidia", {"--hold", "--job-name=private-name"}, "true");
        m_window.selectJob("lab-nvidia", job);
        VERIFY_OK(await(m_window.cluster("lab-nvidia")->jobs().act(slurm::Action::Release, {job})));
        cluster::Connection& connection = m_window.cluster("lab-nvidia")->connection();
        auto command = ssh::Command::program({"false", "https://me:hunter2@git.invalid", "HF_TOKEN=two hunter2"});
        command.input = "hunter2";
        VERIFY_OK(await(connection.run(command)));
        trigger("openActivity");
        QVERIFY2(activity().contains("Exit code 1: false"), qPrintable(activity()));
        QVERIFY(activity().contains("Done: scontrol release " + job) && !activity().contains("hunter2"));
        VERIFY_OK(await(connection.slurm({"sinfo", "--summarize"})));
        EVENTUALLY(activity().contains("Done: sinfo --summarize"));
        // The newest comes first, but the app's own queries can come at any time.
        QCOMPARE_LT(activity().indexOf("Done: sinfo --summarize"), activity().indexOf("Exit code 1: false"));
        m_window.waitFor("activity")->close();

        trigger("copyDiagnostics");
        const QString report = QApplication::clipboard()->text();
        QVERIFY2(report.contains("Slurm 24.11") && report.contains("false: exit code 1"), qPrintable(report));
        for (const char* secret : {"hunter2", "researcher", "lab-nvidia", "private-name", "/tmp"})
            QVERIFY2(!report.contains(QLatin1StringView(secret)), secret);
    }

    void settingsAndLayoutOutliveARestart()
    {
        trigger("openSettings");
        m_window.waitFor<QComboBox>("theme")->setCurrentText("Dark");
        QVERIFY(gui::colours().isDark);
        m_window.click("reject");
        m_window.selectJob("lab-nvidia", m_job);
        auto* split = m_window.waitFor<QSplitter>("jobsSplit");
        QTest::mousePress(split->handle(1), Qt::LeftButton);
        QTest::mouseMove(split->handle(1), split->handle(1)->rect().center() + QPoint(0, 100));
        QTest::mouseRelease(split->handle(1), Qt::LeftButton);
        const int dragged = split->sizes().first();
        QVERIFY(dragged > split->height() / 2);
        m_window.click("show:files");
        m_window.main().close();

        gui::Theme::instance().apply(gui::Theme::Mode::Light);
        m_window.restart();
        QVERIFY(gui::colours().isDark && m_window.main().panes().current() == Pane::Kind::Files);
        m_window.selectJob("lab-nvidia", m_job);
        QCoreApplication::processEvents();
        EVENTUALLY(std::abs(m_window.waitFor<QSplitter>("jobsSplit")->sizes().first() - dragged) < 20);
    }

    void followsTheSystemsColoursOnlyWhenAskedTo()
    {
        gui::Theme& theme = gui::Theme::instance();
        theme.apply(gui::Theme::Mode::Light);
        theme.setSystemPreference(true);
        QVERIFY(!gui::colours().isDark);
        theme.apply(gui::Theme::Mode::System);
        QVERIFY(gui::colours().isDark);
        theme.setSystemPreference(false);
        QVERIFY(!gui::colours().isDark);
    }

    void aClickBeforeThePanesAreMadeIsNotLost()
    {
        const QTemporaryDir data;
        gui::MainWindow fresh(Folders::from(data.path()), m_lab.sshConfig());
        fresh.show();
        QVERIFY(!fresh.panes().isComplete());
        QTest::mouseClick(fresh.findChild<QWidget*>("newJob"), Qt::LeftButton);
        QVERIFY(fresh.findChild<QDialog*>("startDialog"));
    }
};

QTEST_MAIN(TestDesktop)
#include "tst_desktop.moc"
