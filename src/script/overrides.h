#pragma once

#include "script/script.h"

namespace outrigger::script {

/// The program that asks Slurm for a job.
enum class Launcher { Sbatch, Salloc };

/// Returns the request as Slurm will take it, for reading only. `variables` are the login's, each as NAME=value.
/// sbatch's options override its variables, which override the script. salloc gets the script's directives as options.
Script withOverrides(const QByteArray& text, const QByteArrayList& options, const QByteArrayList& variables = {},
                     Launcher launcher = Launcher::Sbatch);

} // namespace outrigger::script
