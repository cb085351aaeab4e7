#include "core/application.h"
#include "core/logging.h"
#include "core/settingskeys.h"
#include "core/system.h"
#include "core/tr.h"
#include "gui/desktop/singleinstance.h"
#include "gui/mainwindow.h"
#include "gui/widgets/basics.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFileOpenEvent>

namespace {

/// The Finder sends the files to open as events, and not as arguments.
class OpenedFiles : public QObject
{
public:
    explicit OpenedFiles(outrigger::gui::MainWindow* window)
        : QObject(window)
        , m_window(window)
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window->openFiles({static_cast<QFileOpenEvent*>(event)->file()});
        return false;
    }

private:
    outrigger::gui::MainWindow* m_window;
};

} // namespace

int main(int argc, char* argv[])
{
    using namespace outrigger;
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setDesktopFileName("outrigger");

    // The help is in the language of the settings, and an option says where those are.
    QCommandLineParser early;
    early.addOptions(sharedOptions());
    std::ignore = early.parse(QApplication::arguments());
    const Folders folders = Folders::from(early.value("data-dir"));
    useLanguage(QSettings(folders.settingsFile(), QSettings::IniFormat).value(setting::language).toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(outrigger::Tr::tr("One window for all your Slurm clusters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(sharedOptions());
    parser.addOption({"new-window", outrigger::Tr::tr("Open a window even if Outrigger is already running.")});
    parser.addPositionalArgument(
        "PATH", outrigger::Tr::tr("Job scripts to open in the editor, or folders to open as projects."), "[PATH...]");
    parser.process(application);
    startLogging(parser.isSet("verbose"));

    QStringList files;
    for (const QString& file : parser.positionalArguments())
        files.append(QDir::cleanPath(QDir().absoluteFilePath(file)));
    gui::SingleInstance instance(folders.data);
    if (!parser.isSet("new-window") && instance.handOver(files)) {
        if (parser.isSet("verbose"))
            qWarning().noquote() << outrigger::Tr::tr(
                "Outrigger is already running. To see its steps, quit it first or add --new-window.");
        return 0;
    }

    native::adoptUsersEnvironment();
    gui::MainWindow window(folders, parser.value("ssh-config"));
    QObject::connect(&instance, &gui::SingleInstance::startedAgain, &window, [&window](const QStringList& more) {
        window.openFiles(more);
        gui::bringToFront(&window);
    });
    if (native::thisSystem() == native::System::MacOs)
        new OpenedFiles(&window);
    window.show();
    window.openFiles(files);
    return QApplication::exec();
}
