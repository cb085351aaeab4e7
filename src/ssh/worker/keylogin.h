#pragma once

#include "ssh/config.h"
#include "ssh/worker/asker.h"
#include "ssh/worker/link.h"

namespace outrigger::ssh {

/// Offers the user's keys one at a time. Servers allow few tries, so those that the config names go first, unless
/// one needs a passphrase while the agent has more to offer.
class KeyLogin
{
public:
    KeyLogin(Link& link, const HostConfig& config, const Asker& asker, RememberedSecrets& secrets);
    ~KeyLogin();
    Q_DISABLE_COPY_MOVE(KeyLogin)

    bool hasMore() const { return !m_agentKeys.isEmpty() || !m_unnamedAgentKeys.isEmpty() || !m_files.isEmpty(); }

    /// Returns true if the server accepted the key, even if only as a first factor.
    Task<Result<bool>> offerNext();

    /// What happened to each key, for the message when none worked.
    QStringList notes() const { return m_notes; }
    /// Returns an error only if certificates were offered and all were outside their validity period.
    Task<std::optional<Error>> lapsedCertificate() const;

private:
    struct KeyFile
    {
        QString path;
        QString certificate;
    };

    void listAgentKeys();
    bool isReady(const KeyFile& file) const;
    Task<Result<bool>> offerFile(KeyFile file);
    Task<int> sign(QString path, QString publicKey, QString passphrase);
    bool judge(int code, const QString& name);

    Link& m_link;
    const HostConfig& m_config;
    const Asker& m_asker;
    RememberedSecrets& m_secrets;
    LIBSSH2_AGENT* m_agent = nullptr;
    QList<libssh2_agent_publickey*> m_agentKeys;
    QList<libssh2_agent_publickey*> m_unnamedAgentKeys;
    QList<KeyFile> m_files;
    QList<std::pair<QString, QByteArray>> m_offered; ///< The offered keys and their names. Any may be a certificate.
    QStringList m_notes;
};

} // namespace outrigger::ssh
