#pragma once

#include "core/task.h"

#include <QDateTime>

namespace outrigger::ssh {

/// An OpenSSH certificate whose signature is sound. Whether its authority is trusted is for the caller to say.
struct Certificate
{
    /// Asks `ssh-keygen -L`, which checks the signature. Empty for anything else, such as a plain key.
    static Task<std::optional<Certificate>> read(QByteArray blob);

    bool hasExpired() const { return validUntil.isValid() && validUntil <= QDateTime::currentDateTime(); }
    bool isPremature() const { return validFrom.isValid() && validFrom > QDateTime::currentDateTime(); }

    bool isOfHost = false;
    QString key;         ///< The key's fingerprint, as `hashOf` returns it.
    QString authority;   ///< The fingerprint of the authority that signed the certificate.
    QDateTime validFrom; ///< A date is invalid if the certificate has no such bound.
    QDateTime validUntil;
    QStringList principals;
    bool hasConditions = false;
};

/// Returns the type, such as "ssh-ed25519", of a key or certificate in its wire form.
QByteArray typeOf(const QByteArray& key);
/// Returns the key's fingerprint, in the form "SHA256:…".
QString hashOf(const QByteArray& key);

} // namespace outrigger::ssh
