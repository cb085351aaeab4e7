#include "core/settingskeys.h"
#include "gui/logs/logtext.h"
#include "gui/projects/runtable.h"
#include "gui/support/window.h"
#include "gui/terminal/terminalview.h"
#include "support/projectfolder.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTabBar>

using namespace outrigger;
using namespace outrigger::gui;
using namespace outrigger::test;

class TestProjectsWindow : public QObject
{
    Q_OBJECT

    void drop(const ProjectFolder& project) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(project.path())});
        QDragEnterEvent enter({20, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent release({20, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.main().windowHandle(), &enter);
        QApplication::sendEvent(m_window.main().windowHandle(), &release);
        Window::require(
            [&] {
                return m_window.visible("projects")
                       && m_window.visible<QComboBox>("projects")->currentText() == project.name();
            },
            "opening the project");
    }

    QList<RunRow> rows() const { return m_window.main().findChild<RunTable*>()->rows(); }
    void trigger(const QString& name) const
    {
        m_window.main().findChild<QWidget*>("runDetails")->findChild<QAction*>(name)->trigger();
    }

    /// Does `start`, and gives the run that comes of it.
    projects::Run runBy(const std::function<void()>& start) const
    {
        const qsizetype before = m_window.visible("projectsPane") ? rows().size() : 0;
        start();
        const auto isShown = [&] {
            return rows().size() > before && m_window.visible("runTable")
                   && m_window.visible<RunTable>("runTable")->currentIndex().row() == 0;
        };
        Window::require([&] { return isShown() && rows().first().run.job && !m_window.visible("cancelSending"); },
                        "starting a run");
        return rows().first().run;
    }

    projects::Run pressRun(bool isFirst = false) const
    {
        return runBy([&] {
            m_window.waitFor("runProject");
            m_window.main().activateWindow();
            Window::require([&] { return m_window.main().isActiveWindow(); }, "activating the window");
            QTest::keyClick(&m_window.main(), Qt::Key_F6);
            if (isFirst)
                m_window.click("accept");
        });
    }

    bool allHaveEnded() const
    {
        return m_window.refreshUntil(
            [&] { return std::ranges::none_of(rows(), [](const RunRow& row) { return row.group->isActive(); }); });
    }

    void download(const QString& filter, const QString& sizes, const QString& target) const
    {
        EVENTUALLY(m_window.textOf("resultChoice").contains("To download"));
        m_window.type("resultFilter", filter);
        QVERIFY2(m_window.textOf("resultChoice").contains(sizes), qPrintable(m_window.textOf("resultChoice")));
        if (!target.isEmpty())
            m_window.type("resultTarget", target);
        m_window.click("downloadResults");
        EVENTUALLY(m_window.textOf("resultStatus").contains("Copied 1 file."));
        m_window.click("reject");
    }

    Lab m_lab;
    Window m_window{m_lab};

private slots:
    void init() { m_window.reset({"lab-amd", "lab-nvidia"}); }

    void fiveEditsGiveFiveResults()
    {
        const ProjectFolder project(
            "echo .venv >.gitignore; mkdir .venv; touch .venv/big; echo KEY=1 >.env; echo 'value = 0' >model.py\n"
            "echo 'import model, sys; print(model.value, *sys.argv[1:], file=open(\"result.txt\", \"w\"))' >train.py");
        project.writeJob("--dependency=singleton -J edits", "python3 train.py \"$@\"; ls -A >listing");
        project.shell("commit");
        drop(project);
        EVENTUALLY(m_window.textOf("projectStatus").contains("4 files")
                   && m_window.textOf("projectStatus").contains("1 file not sent"));

        QList<projects::Run> runs;
        QString blocker;
        for (int edit = 1; edit <= 5; ++edit) {
            if (edit == 3)
                blocker = m_lab.sbatch("lab-amd", {"-J", "edits"}, "sleep 500");
            project.write("model.py", "value = " + QByteArray::number(edit) + '\n');
            m_window.type("arguments", "--seed " + QString::number(edit));
            runs.append(pressRun(edit == 1));
            QVERIFY(m_window.textOf("submitProblem").contains(edit == 1 ? u"Sent 4 files"_s : u"Sent 1 file"_s));
        }
        QCOMPARE(m_lab.run("lab-amd", "squeue -h -o %T -j " + runs[2].job->text().toLatin1()).out, "PENDING\n");
        m_lab.run("lab-amd", "scancel " + blocker.toLatin1());
        QVERIFY(allHaveEnded());

        for (int edit = 1; edit <= 5; ++edit) {
            QVERIFY(m_window.waitFor<RunTable>("runTable")->selectRun(runs[edit - 1].id));
            trigger("downloadWritten");
            download("*.txt", "1 file, 11 bytes", {});
            QCOMPARE(
                QString::fromUtf8(readFile(project.path("outrigger-results/" + runs[edit - 1].id + "/result.txt"))),
                u"%1 --seed %1\n"_s.arg(edit));
        }
        QVERIFY(!readFile(QString::fromUtf8(runs[0].folder + "/listing")).contains("env"));
        QCOMPARE(project.shell("git status --short"), "M model.py");

        auto* table = m_window.waitFor<RunTable>("runTable");
        table->selectionModel()->select(table->model()->index(4, 0),
                                        QItemSelectionModel::Select | QItemSelectionModel::Rows);
        m_window.openTab("Changes");
        EVENTUALLY(m_window.textOf("runChanges").contains("-value = 1\n+value = 5"));
        m_window.click("show:jobs");
        EVENTUALLY_EQUAL(m_window.jobCell("lab-amd", runs[3].job->text(), JobColumn::Arguments), "--seed 4");

        m_window.restart();
        m_window.click("show:projects");
        EVENTUALLY(rows().size() == 5 && m_window.waitFor<QLineEdit>("arguments")->text() == "--seed 5");
    }

    void aProjectWithoutAScriptGetsOneFromTheForm()
    {
        const ProjectFolder project("echo 'print(open(\".env\").read())' >main.py; echo wanted >.env");
        drop(project);
        m_window.click("makeScript");
        EVENTUALLY(m_window.textOf("newScriptText").contains("python3 main.py \"$@\""));
        m_window.click("accept");
        runBy([&] {
            m_window.click("runProject");
            m_window.waitFor<QListWidget>("heldBack")->item(0)->setCheckState(Qt::Checked);
            EVENTUALLY(m_window.textOf("sentSummary").contains("3 files"));
            m_window.click("accept");
        });
        QVERIFY(m_window.refreshUntil([&] { return m_window.textOf("logText").contains("wanted"); }));
    }

    void aScriptInTheEditorRunsAsPartOfItsProject()
    {
        const ProjectFolder project("mkdir jobs; echo sibling >value; printf '#!/bin/bash\\n#SBATCH -o logs/%%j\\ncat "
                                    "value\\n' >jobs/a.sh; commit");
        m_window.main().openFiles({project.path("jobs/a.sh")});
        EVENTUALLY(m_window.visible("workDir")
                   && m_window.visible<QLineEdit>("workDir")->placeholderText().contains(project.name()));
        runBy([&] {
            m_window.click("submit");
            m_window.waitFor("sentFiles");
            m_window.click("accept");
        });
        QVERIFY(m_window.refreshUntil([&] { return m_window.textOf("logText").contains("sibling"); }));
    }

    void aTracebackOpensTheLocalLine()
    {
        const ProjectFolder project("printf 'x = 1\\nraise ValueError\\n' >train.py");
        project.writeJob("", "python3 train.py");
        project.write("../editor", "echo \"$@\" >" + project.folder() + "/../opened\n");
        m_window.main().context().settings().setValue(setting::codeEditor,
                                                      "sh " + project.path("../editor") + " {file}:{line}");
        drop(project);
        pressRun(true);
        QVERIFY(m_window.refreshUntil([&] { return m_window.textOf("logText").contains("ValueError"); }));
        project.write("train.py", "x = 2\n");
        auto* log = m_window.waitFor<LogText>("logText");
        log->moveCursor(QTextCursor::Start);
        QVERIFY(log->find("train.py"));
        QTest::keyClick(log, Qt::Key_Return);
        EVENTUALLY(QFile::exists(project.path("../opened"))
                   && readFile(project.path("../opened")) == project.folder() + "/train.py:2\n");
        EVENTUALLY(m_window.textOf("sourceNotice").contains("train.py has changed since this run."));
    }

    void runsAgainNamesAndClears()
    {
        const ProjectFolder project("echo then >value");
        project.writeJob("--partition=gpu", "cat value");
        drop(project);
        const projects::Run first = pressRun(true);
        project.write("value", "today\n");
        for (const int code : {0, 1}) {
            runBy([&] {
                m_window.waitFor<RunTable>("runTable")->selectRun(first.id);
                m_window.click("repeatRunButton");
                m_window.waitFor<QComboBox>("whichCode")->setCurrentIndex(code);
                m_window.waitFor("runAgainDialog")
                    ->findChildren<QComboBox*>()
                    .last()
                    ->setCurrentText(code == 0 ? u"lab-nvidia"_s : u"lab-amd"_s);
                m_window.click("accept");
            });
            QCOMPARE(rows().first().cluster->name(), code == 0 ? u"lab-nvidia"_s : u"lab-amd"_s);
            QVERIFY(m_window.refreshUntil(
                [&] { return m_window.textOf("logText").contains(code == 0 ? u"then"_s : u"today"_s); }));
        }
        QVERIFY(allHaveEnded());
        QVERIFY(!m_window.visible("submitProblem"));
        trigger("renameRun");
        m_window.type("runName", "keeper");
        QTest::keyClick(m_window.waitFor("runName"), Qt::Key_Return);
        EVENTUALLY(readFile(QString::fromUtf8(rows().first().run.recordPath())).contains("keeper"));
        m_window.waitFor<RunTable>("runTable")->selectAll();
        m_window.waitFor<RunTable>("runTable")->selectRun(first.id);
        m_window.click("clearRunButton");
        EVENTUALLY(m_window.textOf("clearSummary").contains("1 file, 5 bytes"));
        m_window.click("accept");
        EVENTUALLY(rows().size() == 2 && !QFile::exists(QString::fromUtf8(first.folder)));
        QCOMPARE(rows().first().text(RunColumn::Name), "keeper");
    }

    void anyJobShowsItsArgumentsAndItsResults()
    {
        const QByteArray id = m_lab
                                  .run("lab-amd", "mkdir -p plain; cd plain; touch -d yesterday old.txt; printf "
                                                  "'#!/bin/sh\\necho new >new.txt\\n' >j.sh\n"
                                                  "sbatch --parsable --hold j.sh --lr 7")
                                  .out.trimmed();
        const QString job = QString::fromLatin1(id);
        EVENTUALLY(m_lab.run("lab-amd", "sacct -nX -o submitline%99 -j " + id).out.contains("--lr"));
        m_window.selectJob("lab-amd", job);
        EVENTUALLY_EQUAL(m_window.jobCell("lab-amd", job, JobColumn::Arguments), "--lr 7");
        m_lab.run("lab-amd", "scontrol release " + id);
        QVERIFY(m_window.refreshUntil([&] { return m_window.jobCell("lab-amd", job, JobColumn::State) == "Done"; }));

        const auto choose = [&](const QString& name) {
            m_window.waitFor("jobsPane")->findChild<QAction*>(name)->trigger();
        };
        const QTemporaryDir target;
        choose("downloadWritten");
        download("txt", "1 file, 4 bytes", target.path());
        QCOMPARE(readFile(target.filePath("new.txt")), "new\n");
        choose("openJobShell");
        EVENTUALLY(m_window.waitFor<TerminalView>("terminal")->screen().allText().contains(u'$'));
        QTest::keyClicks(m_window.waitFor("terminal"), "touch here\r");
        EVENTUALLY(QFile::exists(m_lab.path("amd/home/plain/here")));
    }
};

QTEST_MAIN(TestProjectsWindow)
#include "tst_projectswindow.moc"
