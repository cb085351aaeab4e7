#include "ssh/loginoptions.h"

#include "core/system.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

namespace outrigger::ssh {

const QStringList& transportNames()
{
    static const QStringList names{"auto", "built-in", "openssh"};
    return names;
}

QString sharedSocketOf(const LoginOptions& options)
{
    const QString folder = outrigger::native::runtimeFolder();
    const auto whole = [](const QString& path) { return QFileInfo(path).canonicalFilePath(); };
    // Programs of different versions do not meet, so the messages between them may change freely.
    QByteArray identity;
    QDataStream stream(&identity, QIODevice::WriteOnly);
    stream << QByteArray(OUTRIGGER_VERSION) << whole(options.dataFolder) << whole(options.configFile) << options.host
           << options.shell.wrapper << options.shell.commands;
    const QByteArray hash = QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(24);
    return folder.isEmpty() ? QString() : folder + "/outrigger-login-" + QString::fromLatin1(hash);
}

} // namespace outrigger::ssh
