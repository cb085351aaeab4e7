#include "cluster/activity.h"

#include "core/masking.h"
#include "core/text.h"

namespace outrigger::cluster {

QString Activity::Entry::outcome() const
{
    if (!milliseconds)
        return tr("Running");
    if (!exitCode)
        return exitCode.error().cause;
    return *exitCode == 0 ? tr("Done") : tr("Exit code %1").arg(*exitCode);
}

qint64 Activity::begin(const QByteArray& command)
{
    constexpr qsizetype longestCommand = 2000;
    if (m_entries.size() == mostEntries) {
        m_entries.removeFirst();
        ++m_dropped;
    }
    // Masking comes first, since a secret that has been cut can no longer be recognised.
    const QString shown = withoutSecrets(displayText(command));
    m_entries.append(
        {QDateTime::currentDateTimeUtc(), shown.size() > longestCommand ? shown.left(longestCommand) + u'…' : shown});
    emit changed();
    return count() - 1;
}

void Activity::end(qint64 number, const Result<Output>& output)
{
    if (number < m_dropped)
        return;
    Entry& entry = m_entries[number - m_dropped];
    entry.milliseconds = entry.startedAt.msecsTo(QDateTime::currentDateTimeUtc());
    entry.exitCode = output ? Result<int>(output->exitCode) : Error(output.error().cause);
    emit changed();
}

} // namespace outrigger::cluster
