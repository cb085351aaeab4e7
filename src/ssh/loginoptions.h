#pragma once

#include "ssh/command.h"
#include "ssh/keychain.h"
#include "ssh/prompter.h"

namespace outrigger::ssh {

/// The program that makes the login. `Automatic` is libssh2, unless only OpenSSH can get in or has a login open.
enum class Transport { Automatic, BuiltIn, OpenSsh };

/// "auto", "built-in" and "openssh", in the order of `Transport`.
const QStringList& transportNames();

/// How one login serves several of a user's programs.
enum class Sharing {
    None,
    Uses,            ///< It uses another program's login if there is one.
    Offers,          ///< Other programs may use its login.
    OffersUntilEnded ///< They may also end it.
};

struct LoginOptions
{
    QString host;       ///< An alias, or [user@]host[:port].
    QString configFile; ///< Empty for the user's own ssh config.
    /// Without a prompter, a login that needs an answer stops with `NeedsUser` before the server asks.
    std::shared_ptr<Prompter> prompter;
    std::shared_ptr<RememberedSecrets> secrets = std::make_shared<RememberedSecrets>();
    std::optional<Keychain> keychain;
    ShellSetup shell;
    /// A server that is silent for three of these intervals counts as disconnected.
    std::chrono::milliseconds keepAlive = 15s;
    Transport transport = Transport::Automatic;
    Sharing sharing = Sharing::None;
    /// How many other programs are using the login now.
    std::shared_ptr<std::atomic<int>> guests = std::make_shared<std::atomic<int>>(0);
    QString dataFolder; ///< Only programs with the same one share a login.
};

/// The socket of the login that these options share, in a folder that only the user can enter. Empty if there is none.
QString sharedSocketOf(const LoginOptions& options);

} // namespace outrigger::ssh
