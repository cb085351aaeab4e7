#include "cli/commandline.h"
#include "cli/output.h"
#include "core/application.h"

#include <QTimer>

namespace {

outrigger::Task<> runAndExit(QByteArrayList words)
{
    const int status = co_await outrigger::cli::runCommandLine(words);
    QTimer::singleShot(0, qApp, [status] { QCoreApplication::exit(status); });
}

} // namespace

int main(int argc, char* argv[])
{
    const QByteArrayList words(argv + 1, argv + argc);
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, argv);
    outrigger::setUpApplication();
    outrigger::useLanguage({});
    runAndExit(words);
    return outrigger::cli::finishOutput(QCoreApplication::exec());
}
