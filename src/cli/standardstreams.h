#pragma once

#include "ssh/forwarding.h"

/// What the command line needs of the operating system for its input and output.
namespace outrigger::cli {

bool isOnTerminal();
/// Whether there is a terminal to ask on, wherever the standard streams lead.
bool hasTerminal();
/// Returns nothing if the user ends the input.
std::optional<QString> readFromTerminal(const QString& question, bool echo);

/// Lets the program go on after its terminal has closed. It prints nothing from then on.
void leaveTerminal();

/// Returns two sockets that are connected to each other, or nulls.
std::pair<std::shared_ptr<ssh::LocalSocket>, std::shared_ptr<ssh::LocalSocket>> connectedSockets();

/// These block. Reading gives nothing at the end, and writing gives false if the other side has gone.
QByteArray readStandardInput();
bool writeStandardOutput(QByteArrayView bytes);
QByteArray readSocket(const ssh::LocalSocket& socket);
bool writeSocket(const ssh::LocalSocket& socket, QByteArrayView bytes);

} // namespace outrigger::cli
