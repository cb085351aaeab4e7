#pragma once

#include "script/launch/tools.h"
#include "script/script.h"

// Reads and changes how a script starts its program, for the form.

namespace outrigger::script {

/// The tools that the form can write.
QList<const Tool*> launchChoices();

struct LaunchChoice
{
    const Tool* tool = nullptr; ///< Null if the program is simply run.
    bool canChange = false;     ///< False where the command is too involved to rewrite safely.
};
LaunchChoice launchChoiceOf(const Script& script);

/// Starts the main program with `tool`, or simply runs it, and asks for the tasks that this needs.
QByteArray withLaunch(const QByteArray& text, const Tool* tool);
/// Asks for this many tasks on each node, and for as many nodes and GPUs as before.
QByteArray withTasksPerNode(const QByteArray& text, qint64 count);
/// After a change of the GPU count, keeps one task for each GPU if `before` had that.
QByteArray withTasksFollowingGpus(const Script& before, const QByteArray& after);

} // namespace outrigger::script
