#pragma once

#include "slurm/job.h"

#include <functional>

/// Slurm's terms in the user's words.
namespace outrigger::slurm {

/// "Running", "Held", "Timed out".
QString stateInWords(const Job& job);
QString phaseInWords(Phase phase);

/// "Behind higher-priority jobs", "Waits for eval-large". `nameOf` gives a job's name, or nothing.
QString reasonInWords(const Job& job, const std::function<QString(qint64 group)>& nameOf);

/// "Exit code 2", "Reached its time limit". Empty for a job that is active or ended well.
QString outcomeInWords(const Job& job);
/// "1", or "127 or 255" where accounting cannot tell. Empty if it is unknown.
QString exitCodeInWords(const Job& job);
/// "Requeued", "A node failed" or "Done".
QString attemptInWords(const Attempt& attempt);

/// "8 × MI250X", "2 GPUs", "Unknown". Empty for a job without GPUs.
QString gpusInWords(const Job& job);

} // namespace outrigger::slurm
