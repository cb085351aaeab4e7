// From starting the process to a painted table of 500 remembered jobs, beside an empty Qt window, on an X server.

#include "bench/contest.h"
#include "core/application.h"
#include "gui/jobs/jobtable.h"
#include "gui/mainwindow.h"
#include "support/clusters.h"

#include <QApplication>
#include <QProcess>

using namespace outrigger;
using namespace outrigger::test;

namespace {

constexpr int jobs = 500;

class PaintWatcher : public QObject
{
    bool eventFilter(QObject* viewport, QEvent* event) override
    {
        if (event->type() == QEvent::Paint
            && static_cast<QTreeView*>(viewport->parent())->model()->rowCount() == jobs) {
            QTimer::singleShot(0, [] {
                std::puts("usable");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

/// As the app's own main() does.
int runApp(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    gui::MainWindow window(Folders::from(QApplication::arguments()[1]), QApplication::arguments()[2]);
    PaintWatcher watcher;
    window.findChild<gui::JobTable*>()->viewport()->installEventFilter(&watcher);
    window.show();
    return QApplication::exec();
}

double timeToUsable(const QString& program, const QStringList& arguments)
{
    QProcess process;
    const Clock::time_point start = Clock::now();
    process.start(program, arguments);
    if (!process.waitForReadyRead())
        qFatal("%s showed no window: %s", qPrintable(program), process.readAllStandardError().constData());
    const double time = 1000 * secondsSince(start);
    process.kill();
    process.waitForFinished();
    QThread::msleep(500);
    return time;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc == 3)
        return runApp(argc, argv);
    const QCoreApplication application(argc, argv);
    const Lab lab({"--only", "nvidia"});
    lab.run("lab-nvidia", "seq " + QByteArray::number(jobs) + " | xargs -P 4 -I {} sbatch -Q -H -J run-{} --wrap true");
    Clusters clusters(lab);
    if (!await(clusters.logIn("lab-nvidia")->jobs().refresh()))
        qFatal("The queue could not be read");
    // So that the rows can only come from the store.
    lab.control("stop", "sshd");

    QProcess display;
    display.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24"});
    if (!display.waitForReadyRead())
        qFatal("Xvfb did not start");
    qputenv("DISPLAY", ':' + display.readAll().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const bool isMet = compareByTurns(
        {"start-up", "ms", "an empty window", 3, 11},
        [&] {
            return timeToUsable(QCoreApplication::applicationFilePath(), {clusters.folders().data, lab.sshConfig()});
        },
        [&] { return timeToUsable(programPath("empty-window"), {}); });
    display.terminate();
    display.waitForFinished();
    return isMet ? 0 : 1;
}
