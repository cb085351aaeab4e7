#pragma once

#include "cluster/submission.h"
#include "ssh/command.h"

namespace outrigger::cluster {

/// A command that submits the job as the Submitter would, when pasted into bash, zsh or tcsh on the cluster. It holds
/// the script and the cluster's set-up, so it depends on no file and on no present folder.
QByteArray commandLineOf(const Submission& submission, const ssh::ShellSetup& setup = {});

/// The folder and the sbatch call of that command on one line, for reading only.
QByteArray commandOutlineOf(const Submission& submission);

} // namespace outrigger::cluster
