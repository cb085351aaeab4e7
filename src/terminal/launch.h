#pragma once

#include "script/script.h"
#include "sites/profile.h"
#include "slurm/job.h"

#include <QVersionNumber>

namespace outrigger::terminal {

/// What a terminal runs.
struct Launch
{
    enum class Kind { LoginShell, NewJob, InsideJob };

    Kind kind = Kind::LoginShell;
    QByteArray script; ///< Empty for the user's own shell.
};

/// A batch script whose command is a shell, for the job form to edit.
QByteArray interactiveJobScript(const sites::Profile& profile);

/// Asks salloc for what the script's directives ask of sbatch, and runs its commands on the job's first node.
/// `options` override the directives.
Result<Launch> newJob(const script::Script& script, const QByteArrayList& options, const QVersionNumber& version);

/// The user's own shell on the login node, in this folder.
Launch inFolder(const QByteArray& folder);

/// Opens a shell in a running job, without blocking the job's own steps. An empty `node` means the job's first.
Launch insideJob(const slurm::Job& job, const QString& node, const QVersionNumber& version);

} // namespace outrigger::terminal
