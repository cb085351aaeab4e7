#include "core/duration.h"

#include "core/tr.h"

#include <QDateTime>

#include <array>

namespace outrigger {

std::optional<Seconds> parseSlurmDuration(QByteArrayView text)
{
    if (text.compare("UNLIMITED", Qt::CaseInsensitive) == 0 || text.compare("INFINITE", Qt::CaseInsensitive) == 0)
        return unlimitedTime;

    constexpr int mostDigits = 10;
    std::array<qint64, 4> parts{};
    size_t last = 0;
    int digits = 0;
    bool hasDays = false;
    for (const char c : text) {
        if (c >= '0' && c <= '9' && ++digits <= mostDigits) {
            parts[last] = parts[last] * 10 + (c - '0');
        } else if (digits > 0 && ((c == '-' && last == 0) || (c == ':' && last < (hasDays ? 3U : 2U)))) {
            hasDays = hasDays || c == '-';
            ++last;
            digits = 0;
        } else {
            return std::nullopt;
        }
    }
    if (digits == 0)
        return std::nullopt;
    if (hasDays)
        return Seconds(parts[0] * 86400 + parts[1] * 3600 + parts[2] * 60 + parts[3]);
    if (last == 2)
        return Seconds(parts[0] * 3600 + parts[1] * 60 + parts[2]);
    return Seconds(parts[0] * 60 + parts[1]);
}

QByteArray toSlurmDuration(Seconds duration)
{
    if (duration == unlimitedTime)
        return "UNLIMITED";
    const qint64 total = duration.count();
    const auto twoDigits = [](qint64 n) { return QByteArray::number(n).rightJustified(2, '0'); };
    const QByteArray clock =
        twoDigits(total / 3600 % 24) + ':' + twoDigits(total / 60 % 60) + ':' + twoDigits(total % 60);
    return total >= 86400 ? QByteArray::number(total / 86400) + '-' + clock : clock;
}

QString formatDuration(Seconds duration)
{
    if (duration == unlimitedTime)
        return Tr::tr("no limit");
    const qint64 seconds = std::max<qint64>(duration.count(), 0);
    const qint64 minutes = seconds / 60;
    const qint64 hours = minutes / 60;
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    if (minutes < 10 && seconds % 60)
        return Tr::tr("%1 min %2 s").arg(minutes).arg(seconds % 60);
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    if (hours < 48 && minutes % 60)
        return Tr::tr("%1 h %2", "hours and minutes").arg(hours).arg(minutes % 60, 2, 10, QChar(u'0'));
    if (hours < 48)
        return Tr::tr("%1 h").arg(hours);
    if (hours % 24)
        return Tr::tr("%1 d %2 h").arg(hours / 24).arg(hours % 24);
    return Tr::tr("%1 d").arg(hours / 24);
}

QString localMoment(qint64 secondsSinceEpoch)
{
    return QDateTime::fromSecsSinceEpoch(secondsSinceEpoch).toString(u"yyyy-MM-dd hh:mm");
}

QString isoMoment(qint64 secondsSinceEpoch)
{
    return QDateTime::fromSecsSinceEpoch(secondsSinceEpoch).toUTC().toString(Qt::ISODate);
}

} // namespace outrigger
