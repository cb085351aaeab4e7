#pragma once

#include "slurm/job.h"

#include <functional>

/// Slurm's terms in the user's words.
namespace outrigger::slurm {

/// Returns text such as "Running", "Held" or "Timed out".
QString stateInWords(const Job& job);
QString phaseInWords(Phase phase);

/// Returns text such as "Behind higher-priority jobs" or "Waits for eval-large". `nameOf` gives a job's name, or
/// nothing.
QString reasonInWords(const Job& job, const std::function<QString(qint64 group)>& nameOf);

/// Returns text such as "Exit code 2" or "Reached its time limit". Empty for a job that is active or ended well.
QString outcomeInWords(const Job& job);
/// Returns text such as "1", or "127 or 255" where accounting cannot tell. Empty if the code is unknown.
QString exitCodeInWords(const Job& job);
/// Returns text such as "Requeued", "A node failed" or "Done".
QString attemptInWords(const Attempt& attempt);

/// Returns text such as "8 × MI250X", "2 GPUs" or "Unknown". Empty for a job without GPUs.
QString gpusInWords(const Job& job);

} // namespace outrigger::slurm
