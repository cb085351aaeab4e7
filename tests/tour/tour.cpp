// tour FOLDER LANGUAGE: pictures every pane of the real window on the demo's lab, and prints what the audits find.

#include "core/application.h"
#include "core/tr.h"
#include "gui/gpus/mapview.h"
#include "gui/projects/runtable.h"
#include "gui/support/audit.h"
#include "gui/support/window.h"
#include "services/clusterservices.h"
#include "support/paths.h"
#include "support/projectfolder.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>

using namespace outrigger;
using namespace outrigger::test;
using gui::Pane;

namespace {

void picture(const QString& name, QWidget* widget)
{
    for (const auto mode : {gui::Theme::Mode::Dark, gui::Theme::Mode::Light}) {
        gui::Theme::instance().apply(mode);
        QTest::qWait(100);
        widget->grab().save(QApplication::arguments()[1] + u'/' + name
                            + (gui::colours().isDark ? u"-dark.png"_s : u"-light.png"_s));
    }
    const auto report = [&](const char* kind, const QStringList& faults) {
        for (const QString& fault : faults)
            std::printf("%s: %s: %s\n", qPrintable(name), kind, qPrintable(fault));
    };
    report("clipped", clippedTexts(widget));
    report("unnamed", unnamedControls(widget));
    report("tab order", backwardTabStops(widget));
    if (widget->width() > 1280 || widget->height() > 720)
        report("too large", {QString::number(widget->width()) + " x " + QString::number(widget->height())});
}

void picturePanes(const Window& window, const QString& state)
{
    for (int kind = 0; kind < Pane::kindCount; ++kind) {
        window.click("show:" + Pane::nameOf(Pane::Kind(kind)));
        QTest::qWait(state == "empty" ? 100 : 1500);
        const auto isSettled = [&] { return !window.textOf("runDetails").contains("Opening the log"); };
        if (state == "busy")
            Window::require(isSettled, "opening a run's log");
        picture(state + u'-' + Pane::nameOf(Pane::Kind(kind)), &window.main());
    }
}

void pictureDialog(const Window& window, const QString& name)
{
    QTest::qWait(800);
    auto* dialog = window.main().findChildren<QDialog*>().last();
    picture("dialog-" + name, dialog);
    dialog->close();
    QTest::qWait(50);
}

void putToWork(const Window& window, const Lab& lab, const ProjectFolder& project)
{
    const cluster::ClusterPtr amd = window.cluster("lab-amd");
    window.click("show:gpus");
    emit window.main().context().checkNodesRequested(amd, {"nid002001", "nid002002", "nid002003"});
    QTest::qWait(1500);
    picture("dialog-check", QApplication::activeModalWidget());
    window.click("accept");
    window.waitFor<gui::MapView>("nodeMap")->select({"nid002002"});

    project.shell("cp -R " + shellQuote(sourcePath("tests/lab/demo/spirals").toUtf8())
                  + " .; cd spirals; commit; echo '# An edit.' >>model.py");
    window.main().openFiles({project.path("spirals")});
    window.click("runProject");
    QTest::qWait(1000);
    picture("dialog-first-run", QApplication::activeModalWidget());
    window.click("accept");
    for (const char* arguments : {"--lr 50", "--lr 0.01"}) {
        window.waitFor("runTable");
        window.waitFor("runProject");
        window.type("arguments", QString::fromLatin1(arguments));
        window.click("runProject");
    }

    window.click("show:notebooks");
    window.click("startNotebook");
    window.click("show:terminal");
    window.click("loginShell");
    QTest::qWait(2000);
    QTest::keyClicks(window.waitFor("terminal"), "squeue --me\r");
    window.click("show:environment");
    window.click("examine");
    const QByteArray script = readFile(lab.path("amd/home/demo/train.sh")).replace("--time=", "-time=");
    emit window.main().context().editorRequested(amd, {script, "train.sh", "demo"});

    const auto map = window.main().findChild<gui::MapView*>();
    window.click("show:gpus");
    window.refreshUntil([&] { return map->map().find("nid002002") && map->map().find("nid002002")->hasFinding(); });
    const cluster::SnapshotPtr queue = amd->jobs().snapshot();
    for (const cluster::JobGroup& group : queue->mine) {
        if (group.phase() == slurm::Phase::Failed && !group.first().isGpuCheck())
            return window.selectJob("lab-amd", group.id.text());
    }
}

void pictureGuard(const Window& window, const Lab& lab)
{
    const cluster::ClusterPtr amd = window.cluster("lab-amd");
    health::GuardFiles& files = window.main().context().servicesOf(amd).faults().guardFiles();
    Window::require([&] { return await(files.install(health::GuardFiles::Build::Now)).ok(); }, "building the guard");
    emit window.main().context().editorRequested(
        amd, {readFile(sourcePath("tests/lab/demo/guarded.sh")), "guarded.sh", "demo"});
    window.waitFor("guard");
    picture("editor-guard", &window.main());
    window.click("submit");
    window.refreshUntil([&] { return window.textOf("faultyGpu").contains("8"); });
    window.openTab("Overview");
    const QByteArray isDone = "squeue -h -t cd -n vit-pretrain";
    Window::require([&] { return !lab.run("lab-amd", isDone).out.isEmpty(); }, "waiting for the guarded job");
    std::ignore = await(amd->jobs().refresh());
    QTest::qWait(1500);
    picture("guard", &window.main());
    window.openTab("Log");
}

void pictureExperiments(const Window& window)
{
    window.click("show:projects");
    for (const QString& name : QStringList{"chooseStretches", "startPipeline", "askWhere"}) {
        window.click(name);
        QTest::qWait(2000);
        pictureDialog(window, name);
    }
    window.click("startSweep");
    window.waitFor<QPlainTextEdit>("sweepGrid")->setPlainText("lr = 0.003, 0.03, 0.3\nwidth = 8, 32");
    window.type("sweepArguments", "--lr {lr} --width {width}");
    QTest::qWait(800);
    picture("dialog-sweep", QApplication::activeModalWidget());
    window.click("accept");
    const auto* runs = window.waitFor<gui::RunTable>("runTable");
    window.refreshUntil(
        [&] { return !runs->rows().first().run.sweep.isEmpty() && !runs->rows().first().group->isActive(); });
    window.click("dismiss");
    QTest::qWait(3000);
    picture("sweep", &window.main());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    useLanguage(QApplication::arguments().value(2));
    const Lab lab({"--demo"});
    {
        const Window window(lab);
        pictureDialog(window, "add-cluster");
        picturePanes(window, "empty");
    }
    const Window window(lab, {"lab-amd", "lab-nvidia"});
    const ProjectFolder project;
    pictureGuard(window, lab);
    putToWork(window, lab, project);
    picturePanes(window, "busy");
    pictureExperiments(window);
    for (const QString& name : QStringList{"Settings", "Palette", "Activity", "Manual"}) {
        window.main().findChild<QAction*>("open" + name)->trigger();
        pictureDialog(window, name.toLower());
    }
    lab.control("stop", "sshd");
    picturePanes(window, "failed");
    return 0;
}
