#include "cli/reviewprompt.h"

#include "cli/output.h"
#include "cli/terminalprompter.h"
#include "core/tr.h"

#include <QSettings>

namespace outrigger::cli {

Task<bool> reviewOnTerminal(QString settingsFile, bool mayAsk, cluster::Review review)
{
    printNote(script::costInWords(review.cost));
    for (const QString& warning : std::as_const(review.warnings))
        printNote(Tr::tr("Warning: %1").arg(warning));
    const int threshold = cluster::costThreshold(QSettings(settingsFile, QSettings::IniFormat));
    if (!mayAsk || !isOnTerminal() || !review.needsConsent(threshold))
        co_return true;
    co_return askOnTerminal(Tr::tr("Submit it anyway?"));
}

} // namespace outrigger::cli
