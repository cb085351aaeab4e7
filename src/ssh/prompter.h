#pragma once

#include "core/task.h"

#include <QStringList>

#include <stop_token>

namespace outrigger::ssh {

/// A question during a login. Its text may come from the server, and is never markup.
struct Prompt
{
    /// A `Notice` needs no answer, and stays until it is withdrawn.
    enum class Kind { HostKey, Passphrase, Password, Interactive, Notice };
    struct Field
    {
        QString label;
        bool echo = false;
    };

    Kind kind = Kind::Interactive;
    QString host;
    QString text;
    QList<Field> fields; ///< A yes-or-no question has no fields.
    bool mayBeSaved = false;
};

struct Reply
{
    QStringList texts; ///< One for each field.
    bool isToBeSaved = false;
};

/// Empty if the user declined.
using Answers = std::optional<Reply>;

/// Asks the user: with dialogs in the window, on the terminal in the command line.
class Prompter
{
public:
    virtual ~Prompter() = default;

    /// `withdrawn` is triggered when the login no longer needs the answer.
    virtual Task<Answers> ask(Prompt prompt, std::stop_token withdrawn) = 0;
};

/// Passphrases that worked, and passwords that worked twice, kept in memory only, so that reconnecting need not ask.
/// Answers to a server's own prompts may be one-time codes, and are never kept.
class RememberedSecrets
{
public:
    std::optional<QString> find(const QString& key) const;
    void remember(const QString& key, const QString& secret);
    void forget(const QString& key);

private:
    mutable QMutex m_mutex;
    QHash<QString, QString> m_secrets;
};

} // namespace outrigger::ssh
