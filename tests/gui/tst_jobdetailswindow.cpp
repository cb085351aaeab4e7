#include "gui/editor/remotefiledialog.h"
#include "gui/support/window.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::test;
using gui::JobColumn;

/// What the window says about a job on real Slurm, and that nothing in it is hidden or cut off.
class TestJobDetailsWindow : public QObject
{
    Q_OBJECT

    QString cell(const QString& id, JobColumn column) const { return m_window->jobCell("lab-amd", id, column); }
    QString sbatch(const QByteArrayList& options, const QByteArray& body) const
    {
        return m_lab.sbatch("lab-amd", options, body);
    }
    bool reaches(const QString& id, const QString& state) const
    {
        return m_window->refreshUntil([&] { return cell(id, JobColumn::State) == state; });
    }

    /// Empty if the tab is hidden.
    QRect tabArea(const QString& title) const
    {
        const auto* tabs = m_window->waitFor<QTabBar>("jobTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title && tabs->isTabVisible(tab))
                return tabs->tabRect(tab);
        }
        return {};
    }

    void openTab(const QString& title) const
    {
        QTest::mouseClick(m_window->waitFor("jobTabs"), Qt::LeftButton, {}, tabArea(title).center());
    }

    /// Each key goes to whatever has the focus by then.
    static void typeInto(QWidget* dialog, const QString& text)
    {
        for (const QChar character : text)
            QTest::keyClicks(dialog->focusWidget(), QString(character));
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    }

    QRect areaOf(const QWidget* widget) const { return {widget->mapTo(&m_window->main(), QPoint()), widget->size()}; }

    Lab m_lab{{"--only", "amd"}};
    std::unique_ptr<Window> m_window;

private slots:
    void init() { m_window = std::make_unique<Window>(m_lab, QStringList{"lab-amd"}); }

    void cleanup()
    {
        m_window.reset();
        m_lab.run("lab-amd", "scancel --me");
    }

    void showsTheLogOfARenamedJobByItsHostsName()
    {
        const QString id = sbatch({"-J", "first", "-o", "%x-%N-%j.out"}, "echo hello; sleep 600");
        QVERIFY(reaches(id, "Running"));
        m_lab.run("lab-amd", "scontrol update job=" + id.toUtf8() + " name=second");
        QVERIFY(m_window->refreshUntil([&] { return cell(id, JobColumn::Name) == "second"; }));
        m_window->selectJob("lab-amd", id);
        EVENTUALLY_EQUAL(m_window->textOf("logText"), "hello\n");
        openTab("Overview");
        const QByteArray path = m_lab.run("lab-amd", "ls $PWD/first-*-" + id.toUtf8() + ".out").out.trimmed();
        QVERIFY(m_window->textOf("jobOverview").split(u'\n').contains(QString::fromUtf8(path)));
    }

    void showsNoLogThatALaterJobOverwrote()
    {
        const QString first = sbatch({"-o", "train.log"}, "echo FIRST; exit 1");
        QVERIFY(reaches(first, "Failed"));
        const QString second = sbatch({"-o", "train.log"}, "python3 -c 'import absent_package'");
        QVERIFY(reaches(second, "Failed"));
        // A fresh window has not diagnosed the first job while its log was still its own.
        init();
        m_window->selectJob("lab-amd", second);
        EVENTUALLY(cell(second, JobColumn::Details).contains("absent_package"));
        m_window->selectJob("lab-amd", first);
        EVENTUALLY(m_window->textOf("jobDetails").contains("by the later job " + second));
        EVENTUALLY(m_window->visible("scanAgain"));
        QVERIFY(!m_window->textOf("jobDetails").contains("absent_package"));
        QVERIFY(!cell(first, JobColumn::Details).contains("absent_package"));
    }

    void aNewArrayHasItsTasksTabAtOnce()
    {
        const QString single = sbatch({"-J", "same", "--hold"}, "true");
        const QString array = sbatch({"-J", "same", "--hold", "--array=0-3"}, "true");
        m_window->selectJob("lab-amd", single);
        QCOMPARE(tabArea("Tasks"), QRect());
        QCoreApplication::processEvents();
        m_window->selectJob("lab-amd", array);
        QCoreApplication::processEvents();
        QVERIFY(!tabArea("Tasks").isEmpty());
        QVERIFY(m_window->waitFor("jobTabs")->rect().contains(tabArea("Tasks")));
        openTab("Tasks");
        QCOMPARE(m_window->textOf("tasks"), "4 waiting");
    }

    void anArraysRowAndCardNameOneCause()
    {
        const QString id =
            sbatch({"--array=0-1"},
                   "((SLURM_ARRAY_TASK_ID)) || python3 -c 'import first_package' || exit\n"
                   "echo started; until [ -e go-on ]; do sleep 0.2; done; python3 -c 'import second_package'");
        QVERIFY(m_window->refreshUntil([&] { return cell(id, JobColumn::Time) == "1 running, 1 failed"; }));
        m_window->selectJob("lab-amd", id);
        EVENTUALLY_EQUAL(m_window->textOf("logText"), "started\n");
        m_lab.run("lab-amd", "touch go-on");
        QVERIFY(m_window->refreshUntil([&] { return cell(id, JobColumn::Details).contains("first_package"); }));
        EVENTUALLY(m_window->textOf("jobDetails").contains("_package"));
        EVENTUALLY(m_window->textOf("jobDetails").contains(cell(id, JobColumn::Details)));
        QVERIFY(!m_window->textOf("jobDetails").contains("second_package"));

        auto* tabs = m_window->waitFor("jobDetails")->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == "Usage")
                tabs->setCurrentIndex(tab);
        }
        EVENTUALLY(m_window->textOf("jobDetails").contains("These figures are for " + id + "_0 alone"));
        tabs->setCurrentIndex(0);
    }

    void aJobThatCannotStartStandsOutAndCanBeRunAgain()
    {
        const QString failed = sbatch({"-J", "prepare", "--hold"}, "exit 1");
        const QString waiting = sbatch({"--begin=now+3hours"}, "true");
        const QByteArray script = "#SBATCH --dependency=afterok:" + failed.toUtf8() + "\ntrue";
        const QString id = QString::fromUtf8(
            m_lab.run("lab-amd", "cat >next.sh && sbatch --parsable next.sh", "#!/bin/bash\n" + script + '\n')
                .out.trimmed());
        const QString array = sbatch({"--array=0-2", "--dependency=afterok:" + failed.toUtf8()}, "true");
        m_lab.run("lab-amd", "scontrol release " + failed.toUtf8());
        QVERIFY(reaches(id, "Cannot start") && reaches(array, "Cannot start"));
        QCOMPARE(cell(waiting, JobColumn::State), "Waiting");
        QCOMPARE(cell(id, JobColumn::Time), "Will not start");
        QCOMPARE(cell(array, JobColumn::Time), "3 cannot start");
        EVENTUALLY_EQUAL(m_window->waitFor("cluster:lab-amd")->accessibleDescription(), "4 cannot start, 1 waiting");

        m_window->selectJob("lab-amd", id);
        QCOMPARE(m_window->jobTable()->selectedJobs().first().tone(), gui::Tone::Bad);
        const QString words = "Will never start: it needed a different result from prepare\n"
                              "Cancel it, and run it again without that dependency.";
        QCOMPARE(m_window->textOf("cannotStart"), words);
        openTab("Overview");
        QVERIFY(m_window->textOf("jobOverview").contains(words));

        m_window->click("cancelButton");
        m_window->click("accept");
        QVERIFY(reaches(id, "Cancelled"));
        QVERIFY(!m_window->visible("cannotStart"));
        m_window->click("runAgainButton");
        EVENTUALLY(m_window->textOf("caveats").contains("--dependency=afterok:" + failed + " is left out"));
        m_window->click("accept");
        QVERIFY(reaches(QString::number(array.toInt() + 1), "Done"));
    }

    void aNoticeThatWaitsCoversNothing()
    {
        m_window->click("show:editor");
        m_window->type("script", "#!/bin/bash\n#SBATCH --tim=x\ntrue\n");
        const QWidget* problems = m_window->waitFor("problems");
        const QWidget* pane = m_window->main().panes().currentWidget();
        const QRect before = areaOf(pane);
        emit m_window->main().context().problemReported(Error("The disk is full.", "Free some space."));
        const QWidget* notice = m_window->waitFor("windowProblem");
        EVENTUALLY(notice->height() > 0 && areaOf(pane).bottom() < areaOf(notice).top());
        QVERIFY(problems->isVisible() && !areaOf(notice).intersects(areaOf(problems)));
        m_window->click("dismiss");
        EVENTUALLY_EQUAL(areaOf(pane), before);
    }

    void theOpenDialogTakesATypedPath_data()
    {
        QTest::addColumn<bool>("isListClicked");
        QTest::newRow("at once") << false;
        QTest::newRow("after a click in the list") << true;
    }

    void theOpenDialogTakesATypedPath()
    {
        QFETCH(bool, isListClicked);
        m_lab.run("lab-amd", "mkdir -p typed/runs && touch typed/run.sh typed/runs/train.sh");
        const QByteArray folder = m_lab.path("amd/home/typed").toUtf8();
        gui::RemoteFileDialog dialog(m_window->cluster("lab-amd"), gui::RemoteFileDialog::Purpose::Open, folder, {},
                                     &m_window->main());
        dialog.open();
        auto* list = m_window->waitFor<QListWidget>("remoteEntries");
        if (isListClicked)
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(2)).center());
        QCOMPARE(dialog.focusWidget() == list, isListClicked);
        typeInto(&dialog, "runs/train.sh");
        QCOMPARE(dialog.chosenPath(), folder + "/runs/train.sh");
    }

    void theNotebookFormFitsWithAPreset()
    {
        m_window->main().resize(1280, 720);
        m_window->click("show:notebooks");
        EVENTUALLY_EQUAL(m_window->waitFor<QComboBox>("partition")->currentText(), "gpu");
        m_window->click("savePreset");
        m_window->type("presetName", "Two GPUs with the large container for the long evaluation");
        m_window->click("accept");
        const QWidget* form = m_window->waitFor("deletePreset")->parentWidget();
        QCoreApplication::processEvents();
        QCOMPARE_LE(form->minimumSizeHint().width(), form->parentWidget()->width());
    }
};

QTEST_MAIN(TestJobDetailsWindow)
#include "tst_jobdetailswindow.moc"
