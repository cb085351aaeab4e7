#pragma once

#include <QLoggingCategory>

// Write to these with qCDebug(...).noquote(), in English. The mask covers all that follows a secret, so text from a
// user or a cluster comes last. Never write a command's input or output, or an answer to a prompt.

namespace outrigger {

Q_DECLARE_LOGGING_CATEGORY(sshLog)
Q_DECLARE_LOGGING_CATEGORY(commandsLog)
Q_DECLARE_LOGGING_CATEGORY(queueLog)
Q_DECLARE_LOGGING_CATEGORY(submitLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)
Q_DECLARE_LOGGING_CATEGORY(filesLog)
Q_DECLARE_LOGGING_CATEGORY(tunnelsLog)

/// Sends every message to standard error as one masked line. `isVerbose` turns on all the categories above.
void startLogging(bool isVerbose);

} // namespace outrigger
