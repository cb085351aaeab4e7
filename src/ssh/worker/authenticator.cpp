#include "ssh/worker/authenticator.h"

#include "core/tr.h"

#include <cstdlib>

namespace outrigger::ssh {
namespace {

constexpr int mostWrongAnswers = 3;
constexpr auto answerTime = 15min; // Covers typing, and approving a push.

} // namespace

Authenticator::Authenticator(Link& link, HostConfig config, Asker asker, RememberedSecrets& secrets)
    : m_link(link)
    , m_config(std::move(config))
    , m_asker(std::move(asker))
    , m_secrets(secrets)
    , m_keys(link, m_config, m_asker, secrets)
    , m_user(m_config.user.toUtf8())
{
}

Task<Result<>> Authenticator::run()
{
    m_offered = co_await listMethods();
    if (char* banner = nullptr; libssh2_userauth_banner(m_link.raw(), &banner) == 0)
        m_serverText = QString::fromUtf8(banner).trimmed();

    while (!libssh2_userauth_authenticated(m_link.raw())) {
        const auto method =
            std::ranges::find_if(m_config.methods, [this](const QString& name) { return canTry(name); });
        if (method == m_config.methods.end() || m_link.error())
            co_return refusal();

        Result<> step;
        if (*method == "password") {
            step = co_await sendPassword();
        } else if (*method == "keyboard-interactive") {
            step = co_await converse();
        } else {
            const Result<bool> accepted = co_await m_keys.offerNext();
            if (!accepted)
                step = accepted.error();
            else if (*accepted)
                m_offered = co_await listMethods();
        }
        if (!step)
            co_return step;
    }
    co_return success();
}

Task<QStringList> Authenticator::listMethods()
{
    const char* methods = nullptr;
    const auto list = [&] {
        if (libssh2_userauth_authenticated(m_link.raw()))
            return 0;
        methods = libssh2_userauth_list(m_link.raw(), m_user.constData(), m_user.size());
        return methods ? 0 : libssh2_session_last_errno(m_link.raw());
    };
    co_await m_link.call(list, QDeadlineTimer(1min));
    co_return QString::fromLatin1(methods).split(u',', Qt::SkipEmptyParts);
}

bool Authenticator::canTry(const QString& method) const
{
    if (!m_offered.contains(method))
        return false;
    if (method == "publickey")
        return m_keys.hasMore();
    return m_wrongAnswers < mostWrongAnswers && (method == "password" || !m_serverHasNoPrompts);
}

Task<Result<>> Authenticator::sendPassword()
{
    const QString key = m_config.user + u'@' + m_config.knownName();
    std::optional<QString> password = m_secrets.find(key);
    m_secrets.forget(key);
    if (!password) {
        Prompt prompt{Prompt::Kind::Password, m_config.label(), introduction(), {}};
        prompt.fields.append({Tr::tr("Password:"), false});
        const Result<QStringList> answer = m_asker.ask(prompt);
        if (!answer)
            co_return answer.error();
        password = answer->first();
    }

    const QByteArray secret = password->toUtf8();
    const auto send = [&] {
        return libssh2_userauth_password_ex(m_link.raw(), m_user.constData(), m_user.size(), secret.constData(),
                                            secret.size(), nullptr);
    };
    const Link::Reply reply = co_await m_link.call(send, QDeadlineTimer(answerTime));
    if (reply.code == LIBSSH2_ERROR_PASSWORD_EXPIRED)
        co_return Error(Error::Kind::Refused, Tr::tr("Your password on %1 has expired.").arg(m_config.hostName),
                        Tr::tr("Change it with plain ssh, or on the site's portal."));

    // A first factor that was accepted shows only as a different list of methods.
    const QStringList before = m_offered;
    m_offered = co_await listMethods();
    if (reply.code == 0 || (m_offered != before && !m_link.error()))
        m_secrets.remember(key, *password);
    else
        ++m_wrongAnswers;
    co_return success();
}

Task<Result<>> Authenticator::converse()
{
    // Even starting this method can send a push to the user's phone.
    if (!m_asker.canAsk())
        co_return m_asker.ask({Prompt::Kind::Interactive, m_config.label(), {}, {}}).error();

    m_wasPrompted = false;
    m_link.callbackContext = this;
    const auto start = [this] {
        const int code =
            libssh2_userauth_keyboard_interactive_ex(m_link.raw(), m_user.constData(), m_user.size(), answerPrompts);
        return m_promptError ? int(LIBSSH2_ERROR_AUTHENTICATION_FAILED) : code;
    };
    co_await m_link.call(start, QDeadlineTimer(answerTime));
    if (m_promptError)
        co_return *m_promptError;

    const QStringList before = m_offered;
    m_offered = co_await listMethods();
    if (m_offered == before && m_wasPrompted)
        ++m_wrongAnswers;
    else if (m_offered == before)
        m_serverHasNoPrompts = true;
    co_return success();
}

void Authenticator::answerPrompts(const char* name, int name_len, const char* instruction, int instruction_len,
                                  int num_prompts, const LIBSSH2_USERAUTH_KBDINT_PROMPT* prompts,
                                  LIBSSH2_USERAUTH_KBDINT_RESPONSE* responses, void** abstract)
{
    auto* link = static_cast<Link*>(*abstract);
    auto* self = static_cast<Authenticator*>(link->callbackContext);
    self->m_serverText = QStringList{self->m_serverText, QString::fromUtf8(name, name_len),
                                     QString::fromUtf8(instruction, instruction_len)}
                             .join(u'\n')
                             .trimmed();
    if (num_prompts == 0)
        return;

    Prompt prompt{Prompt::Kind::Interactive, self->m_config.label(), self->introduction(), {}};
    for (int i = 0; i < num_prompts; ++i) {
        const QByteArrayView label(prompts[i].text, qsizetype(prompts[i].length));
        prompt.fields.append({QString::fromUtf8(label).trimmed(), prompts[i].echo != 0});
    }
    self->m_wasPrompted = true;
    const Result<QStringList> answers = self->m_asker.ask(prompt);
    if (!answers) {
        self->m_promptError = answers.error();
        // libssh2 goes on to send empty answers, which would count as a wrong try.
        link->mute();
        return;
    }
    for (int i = 0; i < num_prompts; ++i) {
        // libssh2 frees these.
        const QByteArray answer = answers->at(i).toUtf8();
        responses[i].text = strdup(answer.constData());
        responses[i].length = qstrlen(responses[i].text);
    }
}

QString Authenticator::introduction()
{
    const QString retry = m_wrongAnswers > 0 ? Tr::tr("That was not accepted. Try again.") : QString();
    return (retry + u'\n' + std::exchange(m_serverText, {})).trimmed();
}

Error Authenticator::refusal() const
{
    QStringList details = m_offered.contains("publickey") ? m_keys.notes() : QStringList();
    if (m_wrongAnswers > 0)
        details.append(Tr::tr("The password or code was not accepted."));
    if (m_link.error() && details.isEmpty())
        return *m_link.error();
    details.append(m_serverText);

    const QString cause = Tr::tr("%1 did not let %2 log in.").arg(m_config.hostName, m_config.user);
    QString advice = Tr::tr("Check the user name, and that the site has your public key.");
    if (m_link.error())
        advice = Tr::tr("It hung up, perhaps after too many tries. If your agent holds many keys, name the right one "
                        "with IdentityFile and set IdentitiesOnly in your ssh config.");
    else if (m_wrongAnswers > 0)
        advice = Tr::tr("Check the user name and password. Too many wrong tries can lock your account.");
    else if (m_offered.join(u',').contains("gssapi") && !m_offered.contains("publickey"))
        advice =
            Tr::tr("This site needs Kerberos, which Outrigger cannot use. Ask the site whether it takes SSH keys.");
    return Error(Error::Kind::Refused, cause, advice, details.join(u'\n').trimmed());
}

} // namespace outrigger::ssh
