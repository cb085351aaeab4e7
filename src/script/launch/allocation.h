#pragma once

#include "script/launch/tools.h"
#include "script/script.h"

namespace outrigger::script {

/// On how many nodes something runs, and how many times in all. What is not known is empty.
struct Spread
{
    std::optional<qint64> perNode() const;

    std::optional<qint64> nodes;
    std::optional<qint64> tasks;
};

/// What a script's directives give its job.
struct Allocation
{
    static Allocation of(const Script& script);

    /// Where srun or mpirun puts a command.
    Spread spreadBy(const ToolUse& starter) const;

    Spread spread;
    std::optional<qint64> tasksPerNode; ///< Only if the script states it.
    bool statesTasks = false;
    std::optional<qint64> gpusPerNode;
    std::optional<qint64> gpusPerTask;
    bool asksForGpus = false;
};

/// The shell in which the script starts. For an array it is that of the last task.
Shell batchShell(const Script& script, const Allocation& allocation);
/// Gives a shell's variables the values that they have in each task.
void enterTask(Shell& shell, const Spread& spread);

} // namespace outrigger::script
