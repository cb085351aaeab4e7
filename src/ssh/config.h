#pragma once

#include "core/task.h"

#include <QStringList>

namespace outrigger::ssh {

/// What OpenSSH would use for a host, with ~ and %-tokens expanded.
struct HostConfig
{
    /// The name that known_hosts files hold for this host.
    QString knownName() const;
    /// Returns "user@host", for messages.
    QString label() const { return user + u'@' + hostName; }

    QStringList sshArguments; ///< What makes ssh use these settings. They end with the host.
    QString hostName;
    quint16 port = 22;
    QString user;
    QString addressFamily;
    std::chrono::seconds connectTimeout = 20s;
    QStringList ciphers;
    QString proxyCommand;
    QStringList proxyJump;
    QString controlPath;

    QStringList methods; ///< The allowed ways to log in, in order.
    QStringList identityFiles;
    QStringList certificateFiles;
    bool identitiesOnly = false;
    QString agentSocket; ///< Empty for the system's default agent.
    bool useAgent = true;
    bool usesKerberos = false;

    QString hostKeyAlias;
    QStringList userKnownHosts;
    QStringList globalKnownHosts;
    QString revokedHostKeys;
    QString strictHostKeyChecking; ///< "ask", "true", "false" or "accept-new".
    bool hashKnownHosts = false;
};

/// Asks `ssh -G`. `host` is an alias or [user@]host[:port]; an empty `configFile` means the user's own.
Task<Result<HostConfig>> resolveHost(QString host, QString configFile);

/// The names on the `Host` lines of the config and the files it includes, without patterns.
QStringList listAliases(const QString& configFile);

} // namespace outrigger::ssh
