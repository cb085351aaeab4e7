#include "gui/support/audit.h"
#include "gui/support/window.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSplitter>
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
        QCOMPARE(fresh.panes().current(), Pane::Kind::Editor);
    }
};

QTEST_MAIN(TestDesktop)
#include "tst_desktop.moc"
