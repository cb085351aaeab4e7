#include "ssh/config.h"

#include "core/process.h"
#include "core/system.h"
#include "core/tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace outrigger::ssh {
namespace {

using Settings = QHash<QString, QStringList>;

QString expandTilde(const QString& path)
{
    return path.startsWith("~/") || path.startsWith("~\\") ? QDir::homePath() + path.mid(1) : path;
}

QString expandTokens(const QString& text, const HostConfig& config, const QString& alias)
{
    const QHash<QChar, QString> tokens{{u'%', "%"},
                                       {u'd', QDir::homePath()},
                                       {u'h', config.hostName},
                                       {u'n', alias},
                                       {u'p', QString::number(config.port)},
                                       {u'r', config.user},
                                       {u'u', outrigger::native::userName()},
                                       {u'l', QSysInfo::machineHostName()}};
    QString expanded;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'%' && i + 1 < text.size() && tokens.contains(text[i + 1]))
            expanded += tokens[text[++i]];
        else
            expanded += text[i];
    }
    return expanded;
}

QString expandVariables(QString text)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\}|\A\$(\w+)\z)");
    for (const QRegularExpressionMatch& match : variable.globalMatch(QString(text)))
        text.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(match.lastCapturedIndex()))));
    return text;
}

QStringList allowedMethods(const Settings& settings)
{
    const QHash<QString, QString> switches{{"publickey", "pubkeyauthentication"},
                                           {"keyboard-interactive", "kbdinteractiveauthentication"},
                                           {"password", "passwordauthentication"}};
    QStringList methods =
        settings.value("preferredauthentications").value(0, "publickey,keyboard-interactive,password").split(u',');
    methods.removeIf([&](const QString& method) {
        const QString value = settings.value(switches.value(method)).value(0);
        return !switches.contains(method) || value == "no" || value == "false";
    });
    return methods;
}

HostConfig toHostConfig(const Settings& settings, const QString& alias)
{
    HostConfig config;
    const auto one = [&](const QString& key) { return settings.value(key).value(0); };
    const auto unlessNone = [&](const QString& key) { return one(key) == "none" ? QString() : one(key); };
    const auto paths = [&](QStringList list) {
        list.removeAll("none");
        for (QString& path : list)
            path = expandTokens(expandVariables(expandTilde(path)), config, alias);
        return list;
    };
    // ssh -G joins a list of paths with spaces, which a path may hold too.
    static const QRegularExpression nextPath(" (?=[/~%$]|[A-Za-z]:)");

    config.hostName = one("hostname");
    config.port = one("port").toUShort();
    config.user = one("user");
    config.addressFamily = one("addressfamily");
    if (const int seconds = one("connecttimeout").toInt(); seconds > 0)
        config.connectTimeout = std::chrono::seconds(seconds);
    config.ciphers = one("ciphers").split(u',');
    config.proxyCommand = expandTokens(unlessNone("proxycommand"), config, alias);
    config.proxyJump = expandTokens(unlessNone("proxyjump"), config, alias).split(u',', Qt::SkipEmptyParts);
    config.controlPath = paths(settings.value("controlpath")).value(0);
    config.usesKerberos = one("gssapiauthentication") == "yes";
    config.methods = allowedMethods(settings);
    config.identityFiles = paths(settings.value("identityfile"));
    config.certificateFiles = paths(settings.value("certificatefile"));
    config.identitiesOnly = one("identitiesonly") == "yes";
    config.useAgent = one("identityagent") != "none";
    if (one("identityagent") != "SSH_AUTH_SOCK")
        config.agentSocket = paths(settings.value("identityagent")).value(0);
    config.hostKeyAlias = one("hostkeyalias");
    config.userKnownHosts = paths(one("userknownhostsfile").split(nextPath, Qt::SkipEmptyParts));
    config.globalKnownHosts = paths(one("globalknownhostsfile").split(nextPath, Qt::SkipEmptyParts));
    config.revokedHostKeys = paths(settings.value("revokedhostkeys")).value(0);
    config.strictHostKeyChecking = one("stricthostkeychecking");
    config.hashKnownHosts = one("hashknownhosts") == "yes";
    return config;
}

/// What `ssh -G` would print with no config.
Settings usualSettingsFor(QString host)
{
    host.remove("ssh://");
    const QString user = host.section(u'@', 0, -2);
    const QString place = host.section(u'@', -1);
    const QUrl address("//" + (place.count(u':') > 1 && !place.startsWith(u'[') ? u'[' + place + u']' : place));
    return {{"hostname", {address.host()}},
            {"port", {QString::number(address.port(22))}},
            {"user", {host.contains(u'@') ? user : outrigger::native::userName()}},
            {"ciphers",
             {"aes128-gcm@openssh.com,aes256-gcm@openssh.com,chacha20-poly1305@openssh.com,aes128-ctr,aes256-ctr"}},
            {"identityfile", {"~/.ssh/id_rsa", "~/.ssh/id_ecdsa", "~/.ssh/id_ed25519"}},
            {"userknownhostsfile", {"~/.ssh/known_hosts"}},
            {"stricthostkeychecking", {"ask"}}};
}

void collectAliases(const QString& path, QSet<QString>& visited, QStringList& aliases)
{
    QFile file(path);
    const QString identity = QFileInfo(path).canonicalFilePath();
    if (visited.contains(identity) || !file.open(QIODevice::ReadOnly))
        return;
    visited.insert(identity);

    static const QRegularExpression line(R"(^\s*(host|include)(?:[ \t]*=|[ \t])([^#\r\n]*))",
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::MultilineOption);
    static const QRegularExpression pattern("[*?!]");
    for (const QRegularExpressionMatch& match : line.globalMatch(QTextStream(&file).readAll())) {
        for (const QString& word : QProcess::splitCommand(match.captured(2))) {
            if (match.captured(1).toLower() == "host") {
                if (!word.contains(pattern))
                    aliases.append(word);
                continue;
            }
            const QFileInfo glob(QDir(expandTilde("~/.ssh")), expandTilde(word));
            for (const QFileInfo& included : glob.dir().entryInfoList({glob.fileName()}, QDir::Files | QDir::Hidden))
                collectAliases(included.filePath(), visited, aliases);
        }
    }
}

} // namespace

QString HostConfig::knownName() const
{
    if (!hostKeyAlias.isEmpty())
        return hostKeyAlias;
    return port == 22 ? hostName : u"[%1]:%2"_s.arg(hostName, QString::number(port));
}

Task<Result<HostConfig>> resolveHost(QString host, QString configFile)
{
    // The name may end up in a ProxyCommand, which a shell runs.
    static const QRegularExpression wellFormed(R"(\A(?:ssh://)?(?:[\w.][\w.@+-]*@)?[\w.:\[][\w.:+\[\]-]*\z)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    if (!wellFormed.match(host).hasMatch())
        co_return Error(Error::Kind::Refused, Tr::tr("“%1” is not a host name.").arg(host),
                        Tr::tr("Give an alias from your ssh config, or user@host."));

    static const QRegularExpression withPort(R"(\A(?:[^:]*|.*\]):\d+\z)");
    // ssh -G puts a jump host's address in brackets, and would take those for part of a name.
    if (host.endsWith(u']'))
        host.remove(u'[').remove(u']');
    QStringList arguments{"-G", "--", withPort.match(host).hasMatch() ? "ssh://" + host : host};
    if (!configFile.isEmpty())
        arguments = QStringList{"-F", configFile} + arguments;
    const Result<Output> output = co_await runLocal("ssh", arguments);
    // Without ssh nobody can read a config, and passing it over could lead to another host.
    if (!output && output.error().kind == Error::Kind::NotFound
        && QFileInfo(configFile.isEmpty() ? expandTilde("~/.ssh/config") : configFile).size() == 0)
        co_return toHostConfig(usualSettingsFor(host), host.section(u'@', -1));
    if (!output)
        co_return output.error();
    if (output->exitCode != 0)
        co_return Error(Error::Kind::Refused, Tr::tr("OpenSSH could not read its settings for %1.").arg(host),
                        Tr::tr("Correct your ssh config."), output->complaint());

    Settings settings;
    for (const QString& line : QString::fromLocal8Bit(output->out).split(u'\n'))
        settings[line.section(u' ', 0, 0)].append(line.section(u' ', 1).trimmed());
    HostConfig config = toHostConfig(settings, host.section(u'@', -1));
    arguments.removeOne("-G");
    config.sshArguments = arguments;
    co_return config;
}

QStringList listAliases(const QString& configFile)
{
    QSet<QString> visited;
    QStringList aliases;
    collectAliases(configFile.isEmpty() ? expandTilde("~/.ssh/config") : configFile, visited, aliases);
    aliases.removeDuplicates();
    return aliases;
}

} // namespace outrigger::ssh
