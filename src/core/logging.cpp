#include "core/logging.h"

#include "core/masking.h"
#include "core/text.h"

#include <QSysInfo>

#include <cstdio>

namespace outrigger {

Q_LOGGING_CATEGORY(sshLog, "outrigger.ssh", QtWarningMsg)
Q_LOGGING_CATEGORY(commandsLog, "outrigger.commands", QtWarningMsg)
Q_LOGGING_CATEGORY(queueLog, "outrigger.queue", QtWarningMsg)
Q_LOGGING_CATEGORY(submitLog, "outrigger.submit", QtWarningMsg)
Q_LOGGING_CATEGORY(storeLog, "outrigger.store", QtWarningMsg)
Q_LOGGING_CATEGORY(filesLog, "outrigger.files", QtWarningMsg)
Q_LOGGING_CATEGORY(tunnelsLog, "outrigger.tunnels", QtWarningMsg)

namespace {

Q_LOGGING_CATEGORY(programLog, "outrigger.program", QtWarningMsg)

void writeMasked(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    // Qt's own debug messages list the keys that are pressed, also those of a password.
    if ((type == QtDebugMsg || type == QtInfoMsg) && !QByteArrayView(context.category).startsWith("outrigger."))
        return;
    const QString line = qFormatLogMessage(type, context, withoutSecrets(displayText(message.trimmed().toUtf8())));
    std::fprintf(stderr, "%s\n", qPrintable(line));
}

} // namespace

void startLogging(bool isVerbose)
{
    qSetMessagePattern("%{time hh:mm:ss.zzz} %{category}: %{message}");
    qInstallMessageHandler(writeMasked);
    if (isVerbose)
        QLoggingCategory::setFilterRules("outrigger.*=true");
    qCDebug(programLog).noquote() << "Outrigger" << OUTRIGGER_VERSION << "with Qt" << qVersion() << "on"
                                  << QSysInfo::prettyProductName();
}

} // namespace outrigger
