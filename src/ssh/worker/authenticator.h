#pragma once

#include "ssh/worker/keylogin.h"

namespace outrigger::ssh {

/// Works through the methods that the server offers until it is satisfied, one factor after another.
/// Nothing that failed is sent again, unless the user types it again.
class Authenticator
{
public:
    Authenticator(Link& link, HostConfig config, Asker asker, RememberedSecrets& secrets);

    Task<Result<>> run();

private:
    static LIBSSH2_USERAUTH_KBDINT_RESPONSE_FUNC(answerPrompts);

    Task<QStringList> listMethods();
    bool canTry(const QString& method) const;
    Task<Result<>> sendPassword();
    Task<Result<>> converse();
    QString introduction();
    Error refusal() const;

    Link& m_link;
    HostConfig m_config;
    Asker m_asker;
    RememberedSecrets& m_secrets;
    KeyLogin m_keys;
    QByteArray m_user;

    QStringList m_offered;
    int m_wrongAnswers = 0;
    QString m_serverText; ///< The banner, and messages that came without a question.
    bool m_wasPrompted = false;
    bool m_serverHasNoPrompts = false;
    std::optional<Error> m_promptError;
};

} // namespace outrigger::ssh
