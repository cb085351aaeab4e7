#include "core/system.h"

#include "core/shellwords.h"

#include <QFile>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace outrigger::native {

QString userName()
{
    static const QString name = [] {
        const passwd* entry = getpwuid(getuid());
        return entry ? QString::fromLocal8Bit(entry->pw_name) : qEnvironmentVariable("USER");
    }();
    return name;
}

QString runtimeFolder()
{
    // Qt's own choice prints a warning on every run without the variable.
    const auto isPrivate = [](const QString& path) {
        struct stat facts = {};
        return lstat(QFile::encodeName(path).constData(), &facts) == 0 && S_ISDIR(facts.st_mode)
               && facts.st_uid == getuid() && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0;
    };
    if (const QString usual = qEnvironmentVariable("XDG_RUNTIME_DIR"); isPrivate(usual))
        return usual;
    const QString own = "/tmp/outrigger-" + QString::number(getuid());
    mkdir(QFile::encodeName(own).constData(), S_IRWXU);
    return isPrivate(own) ? own : QString();
}

QString commandLine(const QStringList& words)
{
    QByteArrayList bytes;
    for (const QString& word : words)
        bytes.append(word.toUtf8());
    return QString::fromUtf8(shellJoin(bytes));
}

} // namespace outrigger::native
