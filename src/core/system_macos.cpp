#include "core/system.h"

#include "core/nativefile.h"

#include <QProcess>

#include <sys/resource.h>
#include <sys/syslimits.h>

namespace outrigger::native {

System thisSystem()
{
    return System::MacOs;
}

void prepareProcess()
{
    // The mask can only be read by setting it, which is safe while there is one thread.
    creationMask();
    // The usual 256 open files are too few for a browser's connections to a notebook.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, OPEN_MAX));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void adoptUsersEnvironment()
{
    constexpr int longestProfile = 5000;
    if (qEnvironmentVariableIsSet("TERM"))
        return;
    // The Finder gives a program neither Homebrew's PATH nor the agent that the user's profile names.
    QProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start(qEnvironmentVariable("SHELL", "/bin/zsh"),
                {"-i", "-l", "-c", "/usr/bin/printf '\\0'; /usr/bin/env -0"});
    if (!shell.waitForFinished(longestProfile))
        return;
    for (const QByteArray& entry : shell.readAllStandardOutput().split('\0').mid(1)) {
        const QByteArray name = entry.left(entry.indexOf('='));
        if (name == "PATH" || name == "SSH_AUTH_SOCK" || name.startsWith("KRB5"))
            qputenv(name.constData(), entry.mid(name.size() + 1));
    }
}

} // namespace outrigger::native
