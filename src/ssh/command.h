#pragma once

#include "core/process.h"
#include "core/size.h"

#include <stop_token>

namespace outrigger::ssh {

/// Bash to run on the cluster, in a subshell of the user's login environment.
struct Command
{
    enum class Lane {
        Quick, ///< The queue and actions on jobs. Keep it free of anything that reads a file system.
        Slow,  ///< Files, logs and scans, one after another.
        Own,   ///< Runs in its own shell, for work that takes minutes. It loads the login profile again.
    };

    Command() = default;

    /// Runs a program; no word is expanded.
    static Command program(const QByteArrayList& words, Lane lane = Lane::Quick);
    /// Runs resources/remote/NAME with `arguments` as "$@".
    static Command script(const QString& name, const QByteArrayList& arguments, Lane lane = Lane::Quick);

    /// Adds resources/remote/NAME to the text, and names the command after it.
    void append(const QString& name, const QByteArrayList& shownArguments);

    QByteArray text;
    QByteArray summary; ///< What the user is shown when `text` is a whole script.
    QByteArray input;
    /// The input is passed on as it arrives, which is several times faster. In return the script must cope with input
    /// that breaks off, and a hang-up does not end it.
    bool streamsInput = false;
    Lane lane = Lane::Quick;

    /// Past the deadline or the cap, or on `stop`, the command and its children are ended.
    std::optional<std::chrono::milliseconds> deadline = 45s;
    qint64 outputCap = 128 * MiB;
    std::stop_token stop;

    /// If set, takes standard output as it arrives, on the caller's thread, and the result holds none.
    std::function<void(const QByteArray&)> onOutput;
};

inline constexpr qint64 largestCommandInput = 32 * MiB;

/// How a cluster's shells are prepared, after the user's login profile.
struct ShellSetup
{
    /// A command that opens a subshell, such as `workgroup -g NAME`. Everything else runs inside it.
    QByteArray wrapper;
    /// Bash, such as `export SLURM_CONF=...`.
    QByteArray commands;
    /// Slow commands use the quick lane's shell, which saves loading the login profile a second time.
    bool isShared = false;
};

} // namespace outrigger::ssh
