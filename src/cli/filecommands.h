#pragma once

#include "cli/command.h"
#include "files/transfer.h"

namespace outrigger::cli {

QList<QCommandLineOption> filterOptions();
files::PathFilter filterOf(const Invocation& invocation);
/// Prints how far it is every few seconds, for as long as the timer lives.
std::unique_ptr<QTimer> reportProgress(const files::Transfer& transfer);
/// Prints the outcome, and gives the exit status.
int reportTransfer(const files::Transfer& transfer, bool asJson);

Command getCommand();
Command putCommand();

} // namespace outrigger::cli
