#include "core/application.h"
#include "core/tr.h"
#include "gui/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using namespace outrigger;
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("One window for all your Slurm clusters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(locationOptions());
    parser.process(application);

    gui::MainWindow window(Folders::from(parser.value("data-dir")), parser.value("ssh-config"));
    window.show();
    return QApplication::exec();
}
