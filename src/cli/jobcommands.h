#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command jobsCommand();
Command submitCommand();
Command cancelCommand();

/// The fields that every listing of jobs shares. What is unknown is null.
QJsonObject jobToJson(const slurm::Job& job);

} // namespace outrigger::cli
