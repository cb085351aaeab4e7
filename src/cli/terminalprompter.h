#pragma once

#include "cli/standardstreams.h"
#include "ssh/prompter.h"

namespace outrigger::cli {

/// Asks on the terminal, or through SSH_ASKPASS where OpenSSH would.
class TerminalPrompter : public ssh::Prompter
{
public:
    Task<ssh::Answers> ask(ssh::Prompt prompt, std::stop_token withdrawn) override;
};

/// Reads one line from the user. Returns nothing if they cannot be asked or decline.
Task<std::optional<QString>> askUser(QString question, bool echo);
/// Returns true only if the user says yes.
Task<bool> askYesOrNo(QString question);

/// Asks on standard error and reads standard input, never using SSH_ASKPASS. Returns true only if the user says yes.
bool askOnTerminal(const QString& question);

} // namespace outrigger::cli
