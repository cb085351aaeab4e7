#include "ssh/worker/keylogin.h"

#include "core/logging.h"
#include "core/size.h"
#include "core/tr.h"
#include "ssh/worker/certificate.h"

#include <QFileInfo>
#include <QLocale>

namespace outrigger::ssh {
namespace {

constexpr auto signingTime = 2min; // A hardware key waits for a touch.
constexpr int passphraseTries = 3;

QByteArray readKeyFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(1 * MiB) : QByteArray();
}

QByteArray blobIn(const QString& publicFile)
{
    return QByteArray::fromBase64(readKeyFile(publicFile).simplified().split(' ').value(1));
}

/// The public key that an IdentityFile stands for, if it can be had without the private one.
QByteArray publicKeyOf(const QString& path)
{
    return blobIn(path.endsWith(".pub") ? path : path + ".pub");
}

bool isEncrypted(const QByteArray& pem)
{
    if (!pem.contains("BEGIN OPENSSH PRIVATE KEY"))
        return pem.contains("ENCRYPTED");
    const QByteArray start = QByteArray::fromBase64(pem.split('\n').value(1));
    return !start.startsWith("openssh-key-v1\0\0\0\0\4none"_ba);
}

QByteArray blobOf(const libssh2_agent_publickey* key)
{
    return {reinterpret_cast<const char*>(key->blob), qsizetype(key->blob_len)};
}

} // namespace

KeyLogin::KeyLogin(Link& link, const HostConfig& config, const Asker& asker, RememberedSecrets& secrets)
    : m_link(link)
    , m_config(config)
    , m_asker(asker)
    , m_secrets(secrets)
{
    if (config.useAgent)
        listAgentKeys();
    for (const QString& path : config.identityFiles) {
        if (path.endsWith(".pub") || !QFileInfo::exists(path))
            continue;
        for (const QString& certificate : config.certificateFiles + QStringList(path + "-cert.pub")) {
            if (QFileInfo::exists(certificate))
                m_files.append({path, certificate});
        }
        const QByteArray publicKey = publicKeyOf(path);
        if (std::ranges::none_of(m_agentKeys, [&](const auto* key) { return blobOf(key) == publicKey; }))
            m_files.append({path, {}});
    }
    if (!hasMore())
        m_notes.append(Tr::tr("No key was found, in an agent or in a file."));
}

KeyLogin::~KeyLogin()
{
    if (m_agent)
        libssh2_agent_free(m_agent);
}

void KeyLogin::listAgentKeys()
{
    m_agent = libssh2_agent_init(m_link.raw());
    if (m_agent && !m_config.agentSocket.isEmpty())
        libssh2_agent_set_identity_path(m_agent, QFile::encodeName(m_config.agentSocket).constData());
    if (!m_agent || libssh2_agent_connect(m_agent) != 0 || libssh2_agent_list_identities(m_agent) != 0)
        return;

    QByteArrayList named;
    for (const QString& path : m_config.identityFiles + m_config.certificateFiles)
        named << publicKeyOf(path) << publicKeyOf(path + "-cert");
    QList<libssh2_agent_publickey*> others;
    for (libssh2_agent_publickey* key = nullptr; libssh2_agent_get_identity(m_agent, &key, key) == 0;)
        (named.contains(blobOf(key)) ? m_agentKeys : others).append(key);
    if (!m_config.identitiesOnly)
        m_unnamedAgentKeys = others;
}

bool KeyLogin::isReady(const KeyFile& file) const
{
    return !isEncrypted(readKeyFile(file.path)) || m_secrets.find(file.path);
}

Task<Result<bool>> KeyLogin::offerNext()
{
    if (m_agentKeys.isEmpty() && !m_files.isEmpty() && (m_unnamedAgentKeys.isEmpty() || isReady(m_files.first())))
        co_return co_await offerFile(m_files.takeFirst());

    libssh2_agent_publickey* key = (m_agentKeys.isEmpty() ? m_unnamedAgentKeys : m_agentKeys).takeFirst();
    const QByteArray user = m_config.user.toUtf8();
    const auto offer = [&] { return libssh2_agent_userauth(m_agent, user.constData(), key); };
    const Link::Reply reply = co_await m_link.call(offer, QDeadlineTimer(signingTime));
    const QString name = Tr::tr("%1 (in the agent)").arg(QString::fromUtf8(key->comment));
    m_offered.append({name, blobOf(key)});
    co_return judge(reply.code, name);
}

Task<std::optional<Error>> KeyLogin::lapsedCertificate() const
{
    const auto inWords = [](const QDateTime& moment) { return QLocale().toString(moment, QLocale::ShortFormat); };
    std::optional<Error> lapse;
    for (const auto& [name, blob] : m_offered) {
        const std::optional<Certificate> certificate = co_await Certificate::read(blob);
        if (!certificate)
            continue;
        if (certificate->hasExpired())
            lapse = Error(Error::Kind::Refused,
                          Tr::tr("Your SSH certificate %1 expired on %2.").arg(name, inWords(certificate->validUntil)),
                          Tr::tr("Get a new one as the site's help pages describe, then log in again."));
        else if (certificate->isPremature())
            lapse = Error(
                Error::Kind::Refused,
                Tr::tr("Your SSH certificate %1 is not valid before %2.").arg(name, inWords(certificate->validFrom)),
                Tr::tr("Check this computer's clock, or log in after that time."));
        else
            co_return std::nullopt;
    }
    co_return lapse;
}

Task<Result<bool>> KeyLogin::offerFile(KeyFile file)
{
    const QString name = file.certificate.isEmpty() ? file.path : file.certificate;
    if (!file.certificate.isEmpty())
        m_offered.append({name, blobIn(file.certificate)});
    if (!isEncrypted(readKeyFile(file.path))) {
        const int code = co_await sign(file.path, file.certificate, {});
        co_return judge(code, name);
    }

    std::optional<QString> passphrase = m_secrets.find(file.path);
    // Given the public key, the server says whether it would accept the key before anyone types a passphrase.
    const QString publicHalf = file.certificate.isEmpty() ? file.path + ".pub" : file.certificate;
    if (!passphrase && QFileInfo::exists(publicHalf)) {
        const int code = co_await sign(file.path, publicHalf, {});
        if (code == LIBSSH2_ERROR_AUTHENTICATION_FAILED)
            co_return judge(code, name);
    }

    Prompt prompt{Prompt::Kind::Passphrase, m_config.label(), Tr::tr("Unlock the key %1.").arg(file.path), {}};
    prompt.fields.append({Tr::tr("Passphrase:"), false});
    for (int attempt = 0; attempt < passphraseTries && !m_link.error(); ++attempt) {
        if (!passphrase) {
            const Result<Reply> answer = m_asker.ask(prompt);
            if (!answer)
                co_return answer.error();
            passphrase = answer->texts.first();
        }
        if (passphrase->isEmpty())
            break;
        // Without the public key, a wrong passphrase fails locally and never counts against the account.
        const int code = co_await sign(file.path, file.certificate, *passphrase);
        if (code != LIBSSH2_ERROR_FILE && code != LIBSSH2_ERROR_KEYFILE_AUTH_FAILED) {
            m_secrets.remember(file.path, *passphrase);
            co_return judge(code, name);
        }
        passphrase.reset();
        m_secrets.forget(file.path);
        prompt.text = Tr::tr("That passphrase does not unlock %1. Try again.").arg(file.path);
    }
    m_notes.append(Tr::tr("The key %1 was not unlocked.").arg(name));
    co_return false;
}

Task<int> KeyLogin::sign(QString path, QString publicKey, QString passphrase)
{
    const QByteArray user = m_config.user.toUtf8();
    const QByteArray privateFile = QFile::encodeName(path);
    const QByteArray publicFile = QFile::encodeName(publicKey);
    const QByteArray secret = passphrase.toUtf8();
    const auto offer = [&] {
        return libssh2_userauth_publickey_fromfile_ex(m_link.raw(), user.constData(), user.size(),
                                                      publicFile.isEmpty() ? nullptr : publicFile.constData(),
                                                      privateFile.constData(), secret.constData());
    };
    const Link::Reply reply = co_await m_link.call(offer, QDeadlineTimer(signingTime));
    co_return reply.code;
}

bool KeyLogin::judge(int code, const QString& name)
{
    qCDebug(sshLog).noquote() << "libssh2 gave code" << code << "for the key" << name;
    // libssh2 reports an accepted first factor as unverified.
    if (code == 0 || code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED)
        return true;
    m_notes.append(code == LIBSSH2_ERROR_FILE ? Tr::tr("The key %1 could not be read.").arg(name)
                                              : Tr::tr("The key %1 was not accepted.").arg(name));
    return false;
}

} // namespace outrigger::ssh
