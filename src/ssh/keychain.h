#pragma once

#include "core/task.h"

namespace outrigger::ssh {

/// Passwords that the user asked to save, in the system's keychain. Any thread may call it.
///
/// A folder lists the accounts that have one, so the keychain is never opened for those who do not use it.
class Keychain
{
public:
    /// The keychain is spoken to, and `onFailure` called, on the thread that makes this object.
    explicit Keychain(const QString& configFolder, std::function<void(const Error&)> onFailure = {});

    /// Each as "user@host".
    QStringList accounts() const;
    Task<std::optional<QString>> find(QString account) const;
    void save(const QString& account, const QString& password) const;
    /// From now on it is not found, even if the keychain cannot be reached.
    void forget(const QString& account) const;

private:
    QString markerOf(const QString& account) const;

    QString m_folder;
    std::function<void(const Error&)> m_onFailure;
    std::shared_ptr<Mailbox> m_home = Mailbox::ofThisThread();
};

} // namespace outrigger::ssh
