#include "projects/stretches.h"

#include "core/text.h"
#include "core/tr.h"
#include "script/limits.h"
#include "script/schedule.h"

#include <QRegularExpression>

namespace outrigger::projects {

namespace {

constexpr Seconds usualNotice(300);
/// This is the most that sbatch's --signal takes.
constexpr Seconds longestNotice(65535);

} // namespace

std::optional<Stretches> Stretches::neededBy(const script::Script& script, const script::Target& target)
{
    const script::Request request = script::Request::of(script);
    const Seconds longest = script::longestTimeFor(request, target);
    if (!request.time || request.time == unlimitedTime || request.time <= longest || longest <= Seconds(0))
        return std::nullopt;
    Stretches needed = Stretches().settledFor(script, target);
    const Seconds work = std::max(longest - needed.notice, Seconds(1));
    needed.more = int(std::min<qint64>((*request.time - Seconds(1)) / work, mostMore));
    return needed;
}

Stretches Stretches::fromJson(const QJsonObject& object)
{
    const Stretches read{object["more"].toInt(), object["signal"].toString().toLatin1(),
                         Seconds(object["notice"].toInt())};
    return read.check() ? read : Stretches();
}

QJsonObject Stretches::toJson() const
{
    return {{"more", more}, {"signal", QString::fromLatin1(signal)}, {"notice", qint64(notice.count())}};
}

Result<> Stretches::check() const
{
    if (more < 0 || more > mostMore)
        return Error(Error::Kind::Refused, Tr::tr("A run can go on for 0 to %1 more stretches.").arg(mostMore));
    if (!signal.isEmpty() && !signalNames().contains(signal))
        return Error(Error::Kind::Refused,
                     Tr::tr("The signal must be one of %1.").arg(displayText(signalNames().join(", "))));
    if (notice < Seconds(0) || notice > longestNotice)
        return Error(Error::Kind::Refused,
                     Tr::tr("The signal can come at most %L1 seconds before the limit.").arg(longestNotice.count()));
    return success();
}

Stretches Stretches::settledFor(const script::Script& script, const script::Target& target) const
{
    static const QRegularExpression shape(R"(\A(?:[BR]+:)?(?:SIG)?(\w+)(?:@(\d+))?\z)");
    const QRegularExpressionMatch own = shape.match(QString::fromLatin1(script.value("signal").toUpper()));
    Stretches settled = *this;
    if (signal.isEmpty())
        settled.signal = signalNames().contains(own.captured(1).toLatin1()) ? own.captured(1).toLatin1() : "USR1"_ba;
    if (notice == Seconds(0))
        settled.notice = own.hasCaptured(2)
                             ? std::min(Seconds(own.captured(2).toInt()), longestNotice)
                             : std::min(usualNotice, lengthFor(script, target).value_or(unlimitedTime) / 4);
    return settled;
}

std::optional<Seconds> Stretches::lengthFor(const script::Script& script, const script::Target& target)
{
    const script::Request request = script::Request::of(script);
    const Seconds length =
        std::min(script::timeLimitOf(request, target).value_or(unlimitedTime), script::longestTimeFor(request, target));
    return length == unlimitedTime ? std::nullopt : std::optional(length);
}

} // namespace outrigger::projects
