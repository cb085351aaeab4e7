#pragma once

#include "cli/command.h"
#include "projects/starting.h"

namespace outrigger::cli {

QList<QCommandLineOption> sweepOptions();
/// Empty without --grid and --points.
Result<projects::Sweep> sweepOf(const Invocation& invocation);

void printStartedRuns(const QList<projects::StartedRun>& runs, bool asJson);

Command runCommand();
Command pipelineCommand();

} // namespace outrigger::cli
