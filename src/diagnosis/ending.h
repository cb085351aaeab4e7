#pragma once

#include <QString>

#include <optional>

namespace outrigger::diagnosis {

/// How a job ended, according to Slurm. Empty for a log that comes without its job.
struct Ending
{
    bool isFailure() const;
    /// Returns true if the job is running, or ended with exit code 0.
    bool seemsWell() const;
    /// What the signal or exit code means, as a title and a sentence.
    QString title() const;
    QString explanation() const;

    QString state;
    std::optional<int> exitCode;
    std::optional<int> signal;
    std::optional<int> otherExitCode; ///< The other value that `exitCode` may have had, if accounting cannot tell.
};

} // namespace outrigger::diagnosis
