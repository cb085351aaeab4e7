#pragma once

#include "core/task.h"

namespace outrigger::ssh {

/// Passwords that the user asked to save, in the system's keychain. Any thread may call it.
///
/// A folder lists the accounts that have a saved password, so the keychain is never opened for users who saved none.
class Keychain
{
public:
    /// The keychain is accessed, and `onFailure` is called, on the thread that creates this object.
    explicit Keychain(const QString& configFolder, std::function<void(const Error&)> onFailure = {});

    /// Returns the accounts that have a saved password, each as "user@host".
    QStringList accounts() const;
    Task<std::optional<QString>> find(QString account) const;
    void save(const QString& account, const QString& password) const;
    /// The password is no longer found afterwards, even if the keychain cannot be reached.
    void forget(const QString& account) const;

private:
    QString markerOf(const QString& account) const;

    QString m_folder;
    std::function<void(const Error&)> m_onFailure;
    std::shared_ptr<Mailbox> m_home = Mailbox::ofThisThread();
};

} // namespace outrigger::ssh
