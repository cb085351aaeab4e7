#include "ssh/worker/hostkeys.h"

#include "core/nativefile.h"
#include "core/process.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "ssh/worker/certificate.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace outrigger::ssh {
namespace {

const QByteArrayList& hostKeyTypes()
{
    static const QByteArrayList types{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384",
                                      "ecdsa-sha2-nistp521", "ssh-rsa"};
    return types;
}

QByteArray hashedName(const QByteArray& name, const QByteArray& salt)
{
    return "|1|" + salt.toBase64() + '|'
           + QMessageAuthenticationCode::hash(name, salt, QCryptographicHash::Sha1).toBase64();
}

/// The first field of a line is a hashed name, or patterns of which those with a "!" rule the host out.
bool namesHost(const QByteArray& field, const QByteArray& name)
{
    if (field.startsWith('|'))
        return field == hashedName(name, QByteArray::fromBase64(field.split('|').value(2)));
    const auto matches = [&](const QByteArray& pattern) {
        if (!pattern.contains('*') && !pattern.contains('?'))
            return pattern == name;
        const QString expression =
            QRegularExpression::escape(QString::fromUtf8(pattern)).replace("\\*", ".*").replace("\\?", ".");
        return QString::fromUtf8(name).contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
    };
    const QByteArrayList patterns = field.toLower().split(',');
    return !field.startsWith('#') && std::ranges::any_of(patterns, matches)
           && std::ranges::none_of(
               patterns, [&](const QByteArray& each) { return each.startsWith('!') && matches(each.mid(1)); });
}

QString fingerprintOf(const QByteArray& key)
{
    return displayText(typeOf(key)) + u' ' + hashOf(key);
}

Error revokedKey(const HostConfig& config, const QByteArray& key, const QString& file)
{
    return Error(Error::Kind::Refused, Tr::tr("The host key of %1 has been revoked.").arg(config.hostName),
                 Tr::tr("Do not log in. Tell the site's help desk."),
                 Tr::tr("%1 is revoked in %2.").arg(fingerprintOf(key), file));
}

} // namespace

Task<Result<HostKeys>> HostKeys::lookUp(HostConfig config)
{
    HostKeys keys;
    keys.m_config = config;
    const QStringList files = config.userKnownHosts + config.globalKnownHosts;
    for (const QString& file : files) {
        if (QFileInfo(file).size() == 0)
            continue;
        QFile lines(file);
        if (!lines.open(QIODevice::ReadOnly))
            co_return Error(Error::Kind::Refused, Tr::tr("Could not read the known hosts in %1.").arg(file),
                            Tr::tr("Check the file's permissions."), lines.errorString());
        for (const QByteArray& line : lines.readAll().split('\n')) {
            QByteArrayList words = line.simplified().split(' ');
            const QByteArray marker = words.first().startsWith('@') ? words.takeFirst() : QByteArray();
            if (hostKeyTypes().contains(words.value(1)) && namesHost(words[0], config.knownName().toLower().toUtf8()))
                keys.m_entries.append({marker, QByteArray::fromBase64(words.value(2)), file});
        }
    }
    co_return keys;
}

bool HostKeys::knowsOnlyAuthorities() const
{
    return std::ranges::count(m_entries, "@cert-authority", &Entry::marker) > 0
           && std::ranges::none_of(m_entries, [](const Entry& entry) { return entry.marker.isEmpty(); });
}

QByteArray HostKeys::preferredAlgorithms() const
{
    QByteArrayList types = hostKeyTypes();
    std::ranges::stable_partition(types, [this](const QByteArray& type) {
        return std::ranges::any_of(
            m_entries, [&](const Entry& entry) { return entry.marker.isEmpty() && typeOf(entry.key) == type; });
    });
    return types.join(',').replace("ssh-rsa", "rsa-sha2-512,rsa-sha2-256");
}

Task<Result<>> HostKeys::verify(QByteArray key, Asker asker, Path path) const
{
    const Result<> unrevoked = co_await checkRevocationFile(key);
    if (!unrevoked)
        co_return unrevoked;

    bool isKnown = false;
    QString fileWithOtherKey;
    for (const Entry& entry : m_entries) {
        if (entry.marker == "@revoked" && entry.key == key)
            co_return revokedKey(m_config, key, entry.file);
        if (entry.marker.isEmpty() && entry.key == key)
            isKnown = true;
        else if (entry.marker.isEmpty())
            fileWithOtherKey = entry.file;
    }
    if (isKnown)
        co_return success();
    QString remark;
    if (std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.marker == "@cert-authority"; })) {
        const Result<> certified = co_await checkCertificate(key, path);
        if (certified || certified.error().kind == Error::Kind::Refused)
            co_return certified;
        remark = Tr::tr("You trust a certificate authority for this host.") + u' ' + certified.error().cause;
    }
    if (fileWithOtherKey.isEmpty())
        co_return trustNew(key, asker, remark);

    const QByteArray removal =
        shellJoin({"ssh-keygen", "-R", m_config.knownName().toUtf8(), "-f", fileWithOtherKey.toUtf8()});
    co_return Error(Error::Kind::Refused,
                    Tr::tr("The host key of %1 has changed. Someone may be listening in.").arg(m_config.hostName),
                    Tr::tr("If the site has announced this key, remove the old one and log in again: %1")
                        .arg(QString::fromUtf8(removal)),
                    Tr::tr("It now shows %1.").arg(fingerprintOf(key)));
}

// libssh2 cannot take a certificate as the host key, so it is fetched separately. It need only certify the plain key,
// which the server has just proved to hold.
Task<Result<>> HostKeys::checkCertificate(QByteArray key, Path path) const
{
    if (path != Path::Direct)
        co_return Error(Tr::tr("Outrigger cannot check host certificates through a jump host or proxy."));
    if (!m_config.revokedHostKeys.isEmpty())
        co_return Error(Tr::tr("Outrigger cannot check host certificates against RevokedHostKeys."));
    const QStringList arguments{
        "-c", "-t", QString::fromLatin1(typeOf(key)), "-p", QString::number(m_config.port), "--", m_config.hostName};
    const Result<Output> scanned = co_await runLocal("ssh-keyscan", arguments);
    const QByteArray blob = QByteArray::fromBase64(scanned.valueOr({}).out.simplified().split(' ').last());
    const std::optional<Certificate> certificate = co_await Certificate::read(blob);
    if (!certificate || !certificate->isOfHost || certificate->key != hashOf(key))
        co_return Error(Tr::tr("It shows no certificate for this key."));

    bool isTrusted = false;
    for (const Entry& entry : m_entries) {
        const bool isAuthority = hashOf(entry.key) == certificate->authority;
        if (isAuthority && entry.marker == "@revoked")
            co_return revokedKey(m_config, entry.key, entry.file);
        isTrusted = isTrusted || (isAuthority && entry.marker == "@cert-authority");
    }
    const QString name = m_config.hostKeyAlias.isEmpty() ? m_config.hostName : m_config.hostKeyAlias;
    if (!isTrusted)
        co_return Error(Tr::tr("Its certificate is from another authority."));
    if (!certificate->principals.contains(name) || certificate->hasConditions)
        co_return Error(Tr::tr("Its certificate is not valid for the name %1.").arg(name));
    if (certificate->hasExpired() || certificate->isPremature())
        co_return Error(Tr::tr("Its certificate has expired, or is not valid yet."));
    co_return success();
}

Task<Result<>> HostKeys::checkRevocationFile(QByteArray key) const
{
    if (m_config.revokedHostKeys.isEmpty())
        co_return success();
    QFile file(m_config.revokedHostKeys);
    if (!file.open(QIODevice::ReadOnly))
        co_return Error(Error::Kind::Refused, Tr::tr("Could not read the revoked keys in %1.").arg(file.fileName()),
                        Tr::tr("Correct RevokedHostKeys in your ssh config."), file.errorString());

    const QByteArray content = file.readAll();
    bool isRevoked = content.contains(key.toBase64());
    if (content.startsWith("SSHKRL")) {
        const QStringList arguments{"-Q", "-f", file.fileName(), "-"};
        const Result<Output> output = co_await runLocal("ssh-keygen", arguments, typeOf(key) + ' ' + key.toBase64());
        isRevoked = !output || output->exitCode != 0;
    }
    if (isRevoked)
        co_return revokedKey(m_config, key, file.fileName());
    co_return success();
}

Result<> HostKeys::trustNew(const QByteArray& key, const Asker& asker, const QString& remark) const
{
    const QString& policy = m_config.strictHostKeyChecking;
    if (policy == "true")
        return Error(Error::Kind::Refused, Tr::tr("The host key of %1 is not known.").arg(m_config.hostName),
                     Tr::tr("Your ssh config sets StrictHostKeyChecking, so add the key to known_hosts yourself."),
                     (Tr::tr("It shows %1.").arg(fingerprintOf(key)) + u' ' + remark).trimmed());

    if (policy != "false" && policy != "accept-new") {
        Prompt prompt{Prompt::Kind::HostKey, m_config.hostName, {}, {}};
        prompt.text = Tr::tr("You have not connected to %1 before. Its key is:\n\n%2\n\n"
                             "Compare that with the fingerprint on the site's help pages.")
                          .arg(m_config.knownName(), fingerprintOf(key));
        if (!remark.isEmpty())
            prompt.text += "\n\n" + remark;
        if (const auto answer = asker.ask(prompt); !answer)
            return answer.error();
    }
    record(key);
    return success();
}

void HostKeys::record(const QByteArray& key) const
{
    if (m_config.userKnownHosts.isEmpty())
        return;
    QByteArray name = m_config.knownName().toLower().toUtf8();
    if (m_config.hashKnownHosts)
        name = hashedName(name, randomWord(20));

    // As with OpenSSH, a file that cannot be written only means being asked again.
    QFile file(m_config.userKnownHosts.first());
    outrigger::native::makePrivateFolder(QFileInfo(file).path());
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        return;
    const bool lacksNewline = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
    const QByteArray line = (lacksNewline ? "\n" : "") + name + ' ' + typeOf(key) + ' ' + key.toBase64() + '\n';
    // A full disk must not leave half a line.
    if (const qint64 written = file.write(line); written > 0 && written < line.size())
        file.resize(file.size() - written);
}

} // namespace outrigger::ssh
