#pragma once

#include "core/folders.h"
#include "core/task.h"

#include <QDateTime>

/// SSH hosts that lead into jobs, for editors and any other SSH client.
namespace outrigger::jobhosts {

struct Host
{
    qint64 clusterId = 0;
    QString clusterName;
    QString job;
    QString user;

    /// The name that ssh knows it by, such as "outrigger-lumi-1234".
    QString alias() const;
};

struct Keys
{
    QByteArray server; ///< Its private key.
    QByteArray client; ///< Its public key.
};

/// The hosts on this computer: a private folder of keys for each job, and one ssh config that lists them all.
class HostFiles
{
public:
    /// `sshConfig` is empty for the user's own.
    HostFiles(Folders folders, QString sshConfig);

    QString listFile() const { return m_root + "/config"; }
    QString userConfig() const;

    /// A job that has a host keeps its keys.
    Task<Result<>> add(Host host) const;
    Result<Keys> keysOf(qint64 cluster, const QString& job) const;
    QStringList jobsOf(qint64 cluster) const;
    void remove(qint64 cluster, const QStringList& jobs) const;

    void markUsed(qint64 cluster, const QString& job) const;
    /// When a client was last connected, or else when the host was made.
    QDateTime lastUsed(qint64 cluster, const QString& job) const;

    /// The line by which the user's ssh config finds these hosts.
    QByteArray includeLine() const;
    bool isIncluded() const;
    Result<> include() const;

private:
    QString folderOf(qint64 cluster, const QString& job = {}) const;
    QByteArray entryFor(const Host& host) const;
    Result<> writeList() const;

    Folders m_folders;
    QString m_sshConfig;
    QString m_root;
};

} // namespace outrigger::jobhosts
