#include "jobhosts/hostfiles.h"

#include "core/nativefile.h"
#include "core/process.h"
#include "core/system.h"
#include "core/tr.h"
#include "core/wholefile.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace outrigger::jobhosts {
namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray inQuotes(const QString& text)
{
    return '"' + text.toUtf8().replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

/// ssh refuses a config that others may write to, and a umask may allow that.
Result<> writePrivateFile(const QString& path, const QByteArray& content)
{
    QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    return writeWholeFile(path, content);
}

} // namespace

QString Host::alias() const
{
    static const QRegularExpression odd("[^a-z0-9_.-]+");
    const QString plain = clusterName.toLower().replace(odd, "-");
    // Two names may differ only in what was replaced.
    const QString cluster = plain == clusterName.toLower() ? plain : plain + QString::number(clusterId);
    return "outrigger-" + cluster + u'-' + job.toLower().replace(odd, "-");
}

HostFiles::HostFiles(Folders folders, QString sshConfig)
    : m_folders(std::move(folders))
    , m_sshConfig(sshConfig.isEmpty() ? std::move(sshConfig) : QFileInfo(sshConfig).absoluteFilePath())
    , m_root(m_folders.data + "/hosts")
{
}

QString HostFiles::userConfig() const
{
    return m_sshConfig.isEmpty() ? QDir::homePath() + "/.ssh/config" : m_sshConfig;
}

QString HostFiles::folderOf(qint64 cluster, const QString& job) const
{
    return m_root + u'/' + QString::number(cluster) + u'/' + job;
}

QByteArray HostFiles::entryFor(const Host& host) const
{
    QStringList proxy{QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/outrigger-cli")};
    if (m_folders.data != Folders::from({}).data)
        proxy.append("--data-dir=" + m_folders.data);
    if (!m_sshConfig.isEmpty())
        proxy.append("--ssh-config=" + m_sshConfig);
    proxy += QStringList{"proxy", "--", host.clusterName, host.job};
    const QString folder = folderOf(host.clusterId, host.job).replace(u'%', "%%");
    const QByteArray alias = host.alias().toUtf8();
    return QByteArrayList{"Host " + alias,
                          "User " + inQuotes(host.user),
                          "ProxyCommand " + native::commandLine(proxy).toUtf8().replace('%', "%%"),
                          "IdentityFile " + inQuotes(folder + "/client"),
                          "IdentitiesOnly yes",
                          "PubkeyAuthentication yes",
                          "PreferredAuthentications publickey",
                          "HostKeyAlias " + alias,
                          "UserKnownHostsFile " + inQuotes(folder + "/known_hosts"),
                          "StrictHostKeyChecking yes",
                          "CanonicalizeHostname no",
                          "ControlPath none",
                          "RemoteCommand none",
                          "ConnectTimeout 300"}
               .join("\n    ")
           + '\n';
}

Task<Result<>> HostFiles::add(Host host) const
{
    if (static const QRegularExpression special(R"([][*?\\]|\$\{)"); m_root.contains(special))
        co_return Error(
            Tr::tr("ssh cannot read files in %1, since it gives some of those characters a meaning.").arg(m_root),
            Tr::tr("Use a data folder with a plainer name."));
    // The copy outlives a caller that is destroyed meanwhile.
    const HostFiles self = *this;
    const QString folder = folderOf(host.clusterId, host.job);
    native::makePrivateFolder(m_root);
    QDir().mkpath(folderOf(host.clusterId));
    if (!QFileInfo::exists(folder)) {
        const QTemporaryDir draft(m_root + "/.new-XXXXXX");
        if (!draft.isValid())
            co_return Error(Tr::tr("Cannot write in %1: %2.").arg(m_root, draft.errorString()));
        for (const QString& name : {u"client"_s, u"server"_s}) {
            const QStringList arguments{"-q",         "-t", "ed25519",           "-N", "", "-C",
                                        host.alias(), "-f", draft.filePath(name)};
            const Result<Output> made = co_await runLocal("ssh-keygen", arguments);
            if (!made || made->exitCode != 0)
                co_return Error(Tr::tr("The keys for this job could not be made."),
                                Tr::tr("Check that OpenSSH is installed on this computer."),
                                made ? made->complaint() : made.error().cause);
        }
        // If another process was quicker, its keys stay.
        QDir().rename(draft.path(), folder);
    }
    Result<> written =
        writePrivateFile(folder + "/known_hosts", host.alias().toUtf8() + ' ' + contentOf(folder + "/server.pub"));
    if (written)
        written = writePrivateFile(folder + "/entry", self.entryFor(host));
    self.markUsed(host.clusterId, host.job);
    co_return written ? self.writeList() : written;
}

Result<> HostFiles::writeList() const
{
    QLockFile lock(m_root + "/lock");
    lock.tryLock(2s);
    QByteArrayList entries{"# Outrigger rewrites this file. Each host goes when its job has ended.\n"};
    for (const QString& cluster : QDir(m_root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString& job : jobsOf(cluster.toLongLong()))
            entries.append(contentOf(folderOf(cluster.toLongLong(), job) + "/entry"));
    }
    return writePrivateFile(listFile(), entries.join('\n'));
}

Result<Keys> HostFiles::keysOf(qint64 cluster, const QString& job) const
{
    const Keys keys{contentOf(folderOf(cluster, job) + "/server").trimmed(),
                    contentOf(folderOf(cluster, job) + "/client.pub").trimmed()};
    if (keys.server.isEmpty() || keys.client.isEmpty())
        return Error(Error::Kind::NotFound, Tr::tr("Job %1 has no SSH host on this computer.").arg(job),
                     Tr::tr("Choose “Open in VS Code” for it, or run outrigger-cli ssh-host."));
    return keys;
}

QStringList HostFiles::jobsOf(qint64 cluster) const
{
    return QDir(folderOf(cluster)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

void HostFiles::remove(qint64 cluster, const QStringList& jobs) const
{
    for (const QString& job : jobs)
        QDir(folderOf(cluster, job)).removeRecursively();
    // A host that stays listed leads nowhere without its keys.
    if (!jobs.isEmpty())
        std::ignore = writeList();
}

void HostFiles::markUsed(qint64 cluster, const QString& job) const
{
    QFile entry(folderOf(cluster, job) + "/entry");
    if (entry.open(QIODevice::Append | QIODevice::ExistingOnly))
        entry.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

QDateTime HostFiles::lastUsed(qint64 cluster, const QString& job) const
{
    return QFileInfo(folderOf(cluster, job) + "/entry").lastModified();
}

QByteArray HostFiles::includeLine() const
{
    return "Include " + inQuotes(listFile());
}

bool HostFiles::isIncluded() const
{
    const QByteArrayList lines = contentOf(userConfig()).split('\n');
    return std::ranges::any_of(lines, [this](const QByteArray& line) { return line.trimmed() == includeLine(); });
}

Result<> HostFiles::include() const
{
    if (isIncluded())
        return success();
    QFile config(userConfig());
    if (config.exists() && !config.open(QIODevice::ReadOnly))
        return Error(Tr::tr("Cannot read %1: %2.").arg(config.fileName(), config.errorString()));
    const QByteArray before = config.isOpen() ? config.readAll() : QByteArray();
    config.close();
    native::makePrivateFolder(QFileInfo(config).path());
    // Below a Host line it would count for that host alone.
    return writePrivateFile(userConfig(), includeLine() + (before.contains("\r\n") ? "\r\n\r\n" : "\n\n") + before);
}

} // namespace outrigger::jobhosts
