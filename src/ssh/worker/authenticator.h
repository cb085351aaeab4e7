#pragma once

#include "ssh/keychain.h"
#include "ssh/worker/keylogin.h"

namespace outrigger::ssh {

/// Works through the methods that the server offers until it is satisfied, one factor after another.
/// Nothing that failed is sent again, unless the user types it again.
class Authenticator
{
public:
    Authenticator(Link& link, HostConfig config, Asker asker, RememberedSecrets& secrets,
                  std::optional<Keychain> keychain);

    /// Asks the server for its methods, which is no try. Call it first.
    Task<QStringList> greet();
    Task<Result<>> run();

private:
    static LIBSSH2_USERAUTH_KBDINT_RESPONSE_FUNC(answerPrompts);

    Task<QStringList> listMethods();
    bool canTry(const QString& method) const;
    Task<Result<>> sendPassword();
    Task<Result<>> tryKeyboardInteractive();
    Task<> readSavedPassword();
    /// Returns the known password the first time, and otherwise what the user types.
    Result<Reply> obtainPassword(Prompt prompt);
    void rememberIfReusable(const QString& password);
    void settlePassword(bool wasAccepted);
    QString account() const { return m_config.user + u'@' + m_config.knownName(); }
    QString introduction();
    Task<Error> refusal() const;

    Link& m_link;
    HostConfig m_config;
    Asker m_asker;
    RememberedSecrets& m_secrets;
    std::optional<Keychain> m_keychain;
    KeyLogin m_keys;
    QByteArray m_user;

    QStringList m_offered;
    int m_wrongAnswers = 0;
    std::optional<QString> m_knownPassword;
    std::optional<Reply> m_sentPassword;
    bool m_wasPasswordTyped = false;
    QString m_serverText; ///< The banner, and messages that came without a question.
    bool m_wasPrompted = false;
    bool m_serverHasNoPrompts = false;
    std::optional<Error> m_promptError;
};

} // namespace outrigger::ssh
