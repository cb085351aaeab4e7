#include "core/system.h"

#include "core/nativefile.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fcntl.h>
#include <io.h>
#include <winsock2.h>

namespace outrigger::native {

System thisSystem()
{
    return System::Windows;
}

void prepareProcess()
{
    // In text mode, a log's bytes and an SSH stream would be changed on their way.
    for (FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    static const UINT usualPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usualPage); });
    WSADATA sockets;
    WSAStartup(MAKEWORD(2, 2), &sockets);
    // Windows' own OpenSSH is not always on the PATH. Nothing may be run from the current folder, which can be a
    // stranger's project.
    qputenv("PATH", qgetenv("SystemRoot") + "\\System32\\OpenSSH;" + qgetenv("PATH"));
    qputenv("NoDefaultCurrentDirectoryInExePath", "1");
}

void adoptUsersEnvironment()
{
    // On Windows every program gets the same variables.
}

QString userName()
{
    return qEnvironmentVariable("USERNAME");
}

QString runtimeFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/outrigger-run";
    return makePrivateFolder(folder) ? folder : QString();
}

QString commandLine(const QStringList& words)
{
    static const QRegularExpression beforeQuote(R"((\\*)("|$))");
    QStringList quoted;
    for (QString word : words) {
        word.replace(beforeQuote, R"(\1\1\2)").replace(u'"', R"(\")");
        quoted.append(u'"' + word + u'"');
    }
    return quoted.join(u' ');
}

} // namespace outrigger::native
