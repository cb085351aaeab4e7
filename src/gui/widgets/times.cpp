#include "gui/widgets/times.h"

#include "core/duration.h"
#include "core/tr.h"

#include <QDateTime>
#include <QLocale>

namespace outrigger::gui {
namespace {

QString clockTime(const QDateTime& moment)
{
    const QLocale locale;
    return locale.toString(moment.time(), locale.timeFormat(QLocale::ShortFormat).remove(":ss"));
}

} // namespace

QString formatMoment(qint64 secondsSinceEpoch)
{
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(secondsSinceEpoch);
    const qint64 daysAway = std::abs(QDate::currentDate().daysTo(moment.date()));
    if (daysAway == 0)
        return clockTime(moment);
    if (daysAway < 7)
        return QLocale().dayName(moment.date().dayOfWeek(), QLocale::ShortFormat) + u' ' + clockTime(moment);
    return QLocale().toString(moment.date(), QLocale::ShortFormat);
}

QString formatFullMoment(std::optional<qint64> secondsSinceEpoch)
{
    if (!secondsSinceEpoch)
        return Tr::tr("Unknown");
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(*secondsSinceEpoch);
    return QLocale().toString(moment.date(), QLocale::ShortFormat) + u' ' + clockTime(moment);
}

QString formatAge(qint64 seconds)
{
    return Tr::tr("%1 ago").arg(formatDuration(Seconds(seconds < 60 ? seconds : seconds / 60 * 60)));
}

} // namespace outrigger::gui
