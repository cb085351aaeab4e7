#include "script/movenotes.h"

#include "script/rules/lintcontext.h"
#include "script/schedule.h"

namespace outrigger::script {
namespace {

QString limitInWords(Seconds limit)
{
    if (limit == unlimitedTime)
        return Tr::tr("no limit");
    return limit % std::chrono::hours(1) == Seconds(0) ? Tr::tr("%1 h").arg(limit / std::chrono::hours(1))
                                                       : formatDuration(limit);
}

QString timeChange(const Request& before, const Target& from, const Request& after, const Target& to)
{
    const std::optional<Seconds> old = timeLimitOf(before, from);
    const std::optional<Seconds> now = timeLimitOf(after, to);
    if (old == now)
        return {};
    if (!old || !now)
        return Tr::tr("It sets no time limit of its own, and the two clusters may give it different ones.");
    if (!after.time) {
        return Tr::tr("It sets no time limit, so it gets the partition's: %2 instead of %1.")
            .arg(limitInWords(*old), limitInWords(*now));
    }
    return (now < old ? Tr::tr("The time limit is cut from %1 to %2, the most that the partition allows.")
                      : Tr::tr("The time limit grows from %1 to %2."))
        .arg(limitInWords(*old), limitInWords(*now));
}

QString settingInWords(const Directive& directive)
{
    return "--" + shown(directive.option->canonical + (directive.value ? '=' + *directive.value : QByteArray()));
}

QStringList optionChanges(const Script& before, const Script& after, int part)
{
    QStringList changes;
    for (const Option& option : allOptions()) {
        if (option.name != option.canonical || option.name == "time")
            continue;
        const Directive* old = before.find(option.name, part);
        const Directive* now = after.find(option.name, part);
        if (old && !now)
            changes.append(Tr::tr("%1 is removed.").arg(settingInWords(*old)));
        else if (now && !old)
            changes.append(Tr::tr("%1 is added.").arg(settingInWords(*now)));
        else if (old && old->value != now->value)
            changes.append(Tr::tr("%1 becomes %2.").arg(settingInWords(*old), settingInWords(*now)));
    }
    return changes;
}

} // namespace

QStringList describeChanges(const Script& before, const Target& from, const Script& after, const Target& to)
{
    constexpr int mostParts = 128;
    QStringList all;
    for (int part = 0; part < std::min(before.partCount(), mostParts); ++part) {
        QStringList changes = optionChanges(before, after, part);
        changes.prepend(timeChange(Request::of(before, part), from, Request::of(after, part), to));
        changes.removeAll(QString());
        for (const QString& change : std::as_const(changes))
            all.append(before.partCount() > 1 ? Tr::tr("Part %1: %2").arg(part + 1).arg(change) : change);
    }
    return all;
}

} // namespace outrigger::script
