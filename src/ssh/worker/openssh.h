#pragma once

#include "ssh/config.h"
#include "ssh/worker/asker.h"
#include "ssh/worker/masterlink.h"

// The logins that libssh2 cannot make go through this computer's OpenSSH.

namespace outrigger::ssh {

enum class OpenSshReason { Chosen, OpenMaster, Kerberos, SecurityKey, KeyExchange, HostCertificate };

/// A sentence for the connection test.
QString inWords(OpenSshReason reason);

/// What the settings, keys and known hosts alone show to need OpenSSH. It asks no server.
Task<std::optional<OpenSshReason>> reasonForOpenSsh(QList<HostConfig> route);
/// Returns true if Kerberos is the way in to a server that offers these methods.
Task<bool> needsKerberos(HostConfig config, QStringList offered);

/// Starts a master of our own, which ends with the link.
Task<Result<std::shared_ptr<MasterLink>>> logInWithOpenSsh(HostConfig config, Asker asker, OpenSshReason reason);

} // namespace outrigger::ssh
