#include "ssh/worker/authenticator.h"

#include "core/logging.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <cstdlib>

namespace outrigger::ssh {
namespace {

constexpr int mostWrongAnswers = 3;
constexpr auto answerTime = 15min; // Covers typing, and approving a push.

/// Any other prompt may want a one-time code, or a password joined with one.
bool asksForPasswordAlone(const Prompt& prompt)
{
    static const QRegularExpression label(R"(\A(\S+'s )?password( for \S+)?:\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return prompt.fields.size() == 1 && !prompt.fields.first().echo && prompt.fields.first().label.contains(label);
}

} // namespace

Authenticator::Authenticator(Link& link, HostConfig config, Asker asker, RememberedSecrets& secrets,
                             std::optional<Keychain> keychain)
    : m_link(link)
    , m_config(std::move(config))
    , m_asker(std::move(asker))
    , m_secrets(secrets)
    , m_keychain(std::move(keychain))
    , m_keys(link, m_config, m_asker, secrets)
    , m_user(m_config.user.toUtf8())
{
}

Task<QStringList> Authenticator::greet()
{
    m_offered = co_await listMethods();
    if (char* banner = nullptr; libssh2_userauth_banner(m_link.raw(), &banner) == 0)
        m_serverText = QString::fromUtf8(banner).trimmed();
    co_return std::as_const(m_offered);
}

Task<Result<>> Authenticator::run()
{
    while (!libssh2_userauth_authenticated(m_link.raw())) {
        const auto method =
            std::ranges::find_if(m_config.methods, [this](const QString& name) { return canTry(name); });
        if (method == m_config.methods.end() || m_link.error())
            co_return co_await refusal();

        qCDebug(sshLog).noquote() << m_config.hostName << "offers" << m_offered.join(u',') << "- trying" << *method;
        Result<> step;
        if (*method == "password") {
            step = co_await sendPassword();
        } else if (*method == "keyboard-interactive") {
            step = co_await tryKeyboardInteractive();
        } else {
            const Result<bool> accepted = co_await m_keys.offerNext();
            if (!accepted)
                step = accepted.error();
            else if (*accepted)
                m_offered = co_await listMethods();
        }
        if (!step && step.error().kind != Error::Kind::Disconnected) {
            // An expired certificate often shows first as a request for a password.
            const std::optional<Error> lapse = co_await m_keys.lapsedCertificate();
            co_return lapse.value_or(step.error());
        }
        if (!step)
            co_return step;
    }
    qCDebug(sshLog).noquote() << "Logged in as" << m_config.label();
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
    co_return m_link.error() ? m_offered : QString::fromLatin1(methods).split(u',', Qt::SkipEmptyParts);
}

bool Authenticator::canTry(const QString& method) const
{
    if (!m_offered.contains(method))
        return false;
    if (method == "publickey")
        return m_keys.hasMore();
    return m_wrongAnswers < mostWrongAnswers && (method == "password" || !m_serverHasNoPrompts);
}

Task<> Authenticator::readSavedPassword()
{
    if (m_wrongAnswers > 0)
        co_return;
    m_knownPassword = m_secrets.find(account());
    if (!m_knownPassword && m_keychain)
        m_knownPassword = co_await m_keychain->find(account());
}

Result<Reply> Authenticator::obtainPassword(Prompt prompt)
{
    prompt.mayBeSaved = m_keychain.has_value();
    m_wasPasswordTyped = !m_knownPassword;
    const Result<Reply> reply = m_wasPasswordTyped ? m_asker.ask(prompt) : Reply{{*std::exchange(m_knownPassword, {})}};
    if (reply) {
        m_secrets.forget(account());
        m_sentPassword = *reply;
    }
    return reply;
}

/// Some sites take a one-time code at a prompt that says "Password:". Only what has worked twice cannot be one.
void Authenticator::rememberIfReusable(const QString& password)
{
    const QString once = account() + u" once"_s;
    if (m_secrets.find(once) == password)
        m_secrets.remember(account(), password);
    m_secrets.remember(once, password);
}

void Authenticator::settlePassword(bool wasAccepted)
{
    const std::optional<Reply> sent = std::exchange(m_sentPassword, {});
    if (!sent || !m_keychain)
        return;
    if (wasAccepted && sent->isToBeSaved) {
        m_keychain->save(account(), sent->texts.first());
    } else if (!wasAccepted && !m_wasPasswordTyped && m_keychain->accounts().contains(account())) {
        m_keychain->forget(account());
        m_serverText.prepend(Tr::tr("Your saved password has been forgotten, so that it cannot lock your account.")
                             + u'\n');
    }
}

Task<Result<>> Authenticator::sendPassword()
{
    co_await readSavedPassword();
    if (m_link.error())
        co_return *m_link.error();
    const Result<Reply> password =
        obtainPassword({Prompt::Kind::Password, m_config.label(), introduction(), {{Tr::tr("Password:"), false}}});
    if (!password)
        co_return password.error();

    const QByteArray secret = password->texts.first().toUtf8();
    const auto send = [&] {
        return libssh2_userauth_password_ex(m_link.raw(), m_user.constData(), m_user.size(), secret.constData(),
                                            secret.size(), nullptr);
    };
    const Link::Reply reply = co_await m_link.call(send, QDeadlineTimer(answerTime));
    if (reply.code == LIBSSH2_ERROR_PASSWORD_EXPIRED) {
        settlePassword(false);
        co_return Error(Error::Kind::Refused, Tr::tr("Your password on %1 has expired.").arg(m_config.hostName),
                        Tr::tr("Change it with plain ssh, or on the site's portal."));
    }

    // A first factor that was accepted shows only as a different list of methods.
    const QStringList before = m_offered;
    m_offered = co_await listMethods();
    const bool wasAccepted = reply.code == 0 || (m_offered != before && !m_link.error());
    if (wasAccepted)
        rememberIfReusable(password->texts.first());
    else
        ++m_wrongAnswers;
    settlePassword(wasAccepted);
    co_return success();
}

Task<Result<>> Authenticator::tryKeyboardInteractive()
{
    // Even starting this method can send a push to the user's phone.
    if (!m_asker.canAsk())
        co_return m_asker.ask({Prompt::Kind::Interactive, m_config.label(), {}, {}}).error();

    co_await readSavedPassword();
    m_wasPrompted = false;
    m_link.callbackContext = this;
    const auto start = [this] {
        const int code =
            libssh2_userauth_keyboard_interactive_ex(m_link.raw(), m_user.constData(), m_user.size(), answerPrompts);
        return m_promptError ? int(LIBSSH2_ERROR_AUTHENTICATION_FAILED) : code;
    };
    co_await m_link.call(start, QDeadlineTimer(answerTime));
    if (m_promptError)
        co_return std::as_const(*m_promptError);

    const QStringList before = m_offered;
    m_offered = co_await listMethods();
    const bool wasAccepted = libssh2_userauth_authenticated(m_link.raw()) || (m_offered != before && !m_link.error());
    if (!wasAccepted && m_wasPrompted)
        ++m_wrongAnswers;
    else if (!wasAccepted)
        m_serverHasNoPrompts = true;
    m_knownPassword.reset();
    settlePassword(wasAccepted);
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
    const Result<Reply> answers =
        asksForPasswordAlone(prompt) ? self->obtainPassword(prompt) : self->m_asker.ask(prompt);
    if (!answers) {
        self->m_promptError = answers.error();
        // libssh2 goes on to send empty answers, which would count as a wrong try.
        link->mute();
        return;
    }
    for (int i = 0; i < num_prompts; ++i) {
        // libssh2 frees these.
        const QByteArray answer = answers->texts.at(i).toUtf8();
        responses[i].text = strdup(answer.constData());
        responses[i].length = qstrlen(responses[i].text);
    }
}

QString Authenticator::introduction()
{
    const QString retry = m_wrongAnswers > 0 ? Tr::tr("That was not accepted. Try again.") : QString();
    return (retry + u'\n' + std::exchange(m_serverText, {})).trimmed();
}

Task<Error> Authenticator::refusal() const
{
    if (m_wrongAnswers == 0) {
        const std::optional<Error> lapse = co_await m_keys.lapsedCertificate();
        if (lapse)
            co_return *lapse;
    }
    QStringList details = m_offered.contains("publickey") ? m_keys.notes() : QStringList();
    if (m_wrongAnswers > 0)
        details.append(Tr::tr("The password or code was not accepted."));
    // No server hangs up after a single refused key, so the network must have failed.
    if (m_link.error() && m_wrongAnswers == 0 && details.size() < 2)
        co_return *m_link.error();
    details.append(m_serverText);

    const QString cause = Tr::tr("%1 did not let %2 log in.").arg(m_config.hostName, m_config.user);
    QString advice = Tr::tr("Check the user name, and that the site has your public key.");
    if (m_link.error())
        advice = Tr::tr("It hung up, perhaps after too many tries. If your agent holds many keys, name the right one "
                        "with IdentityFile and set IdentitiesOnly in your ssh config.");
    else if (m_wrongAnswers > 0)
        advice = Tr::tr("Check the user name and password. Too many wrong tries can lock your account.");
    else if (m_offered.join(u',').contains("gssapi") && !m_offered.contains("publickey"))
        advice = Tr::tr("This site needs Kerberos, which the built-in SSH lacks. Edit the cluster, and set “Log in "
                        "with” to Automatic.");
    co_return Error(Error::Kind::Refused, cause, advice, details.join(u'\n').trimmed());
}

} // namespace outrigger::ssh
