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
    QString key;         ///< As `hashOf` gives it.
    QString authority;   ///< Likewise.
    QDateTime validFrom; ///< Invalid where there is no bound.
    QDateTime validUntil;
    QStringList principals;
    bool hasConditions = false;
};

/// "ssh-ed25519", from a key or certificate in its wire form.
QByteArray typeOf(const QByteArray& key);
/// "SHA256:…"
QString hashOf(const QByteArray& key);

} // namespace outrigger::ssh
