#include "script/values.h"

#include "core/hostlist.h"
#include "core/size.h"
#include "script/diff.h"
#include "script/span.h"

#include <cmath>

namespace outrigger::script {
namespace {

QRegularExpression wholeValue(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

QRegularExpressionMatch matchValue(const QRegularExpression& pattern, const QByteArray& value)
{
    return pattern.match(QString::fromLatin1(value));
}

qint64 sizeUnit(const QString& letter)
{
    return letter.isEmpty() ? MiB : KiB << (10 * QStringView(u"KMGT").indexOf(letter, 0, Qt::CaseInsensitive));
}

bool isDate(const QByteArray& value)
{
    static const QString month = "(?:1[0-2]|0?[1-9])";
    static const QString day = "(?:3[01]|[12]\\d|0?[1-9])";
    static const QRegularExpression date =
        wholeValue("uts\\d{7,}|(?:[ T-]*?(?:today|tomorrow|midnight|noon|elevenses|fika|teatime"
                   "|now *(?:[+-] *\\d[\\d ]*+(?:(?:second|minute|hour|day|week)s?|$)|$)"
                   "|(?:(?:0?\\d|1[0-2]):[0-5]\\d(?::[0-5]\\d)? *[ap]m|(?:[01]?\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d)?)"
                   "|\\d{4}-(?:1[0-2]|0[1-9])-"
                   + day + "(?!\\d)|(?>" + month + ")[./]?(?>" + day + ")[./]?(?:\\d\\d)?(?!\\d)))+[ T-]*");
    return matchValue(date, value).hasMatch();
}

bool isMailType(const Option& option, const QByteArray& value)
{
    // One known word is enough for sbatch.
    return std::ranges::any_of(value.toUpper().split(','),
                               [&](const QByteArray& word) { return option.choices.contains(word); });
}

QByteArray repairTime(const QByteArray& value)
{
    static const QString number = "(\\d{1,6}(?:\\.\\d+)?) *";
    static const QRegularExpression spoken =
        wholeValue("(?:" + number + "d(?:ays?)? *)?(?:" + number + "h(?:(?:ou)?rs?)? *)?(?:" + number
                   + "m(?:in(?:ute)?s?)? *)?(?:" + number + "s(?:ec(?:ond)?s?)?)?");
    static const QRegularExpression fourParts = wholeValue("(\\d+):(\\d+:\\d+:\\d+)");
    if (const auto match = matchValue(fourParts, value); match.hasMatch())
        return match.captured(1).toLatin1() + '-' + match.captured(2).toLatin1();
    const auto match = matchValue(spoken, value);
    const double seconds = match.captured(1).toDouble() * 86400 + match.captured(2).toDouble() * 3600
                           + match.captured(3).toDouble() * 60 + match.captured(4).toDouble();
    return seconds >= 1 ? toSlurmDuration(Seconds(std::llround(seconds))) : QByteArray();
}

QByteArray repairSize(const QByteArray& value)
{
    static const QRegularExpression size = wholeValue("(\\d{1,6}(?:\\.\\d+)?) *([KMGT])(?:i?B?|igs?|o)");
    const auto match = matchValue(size, value);
    if (!match.hasMatch())
        return {};
    return toSizeValue(qint64(std::ceil(match.captured(1).toDouble() * double(sizeUnit(match.captured(2))))));
}

} // namespace

std::optional<Seconds> timeValue(const QByteArray& value)
{
    const std::optional<Seconds> time = value == "-1" ? unlimitedTime : parseSlurmDuration(value);
    if (!time || time == unlimitedTime)
        return time;
    return time == Seconds(0) ? unlimitedTime : Seconds(std::chrono::ceil<std::chrono::minutes>(*time));
}

std::optional<qint64> sizeValue(const QByteArray& value)
{
    static const QRegularExpression size = wholeValue("\\s*(?:\\+|-(?=0+(?!\\d)))?0*(\\d{1,18})(?:([KMGT])B?)?");
    const auto match = matchValue(size, value);
    if (!match.hasMatch())
        return std::nullopt;
    constexpr double largest = 1e12;
    const double mebibytes = match.captured(1).toDouble() * double(sizeUnit(match.captured(2))) / MiB;
    return qint64(std::min(std::ceil(mebibytes), largest)) * MiB;
}

std::optional<int> countValue(const QByteArray& value)
{
    bool isNumber = false;
    const int count = value.toInt(&isNumber);
    if (!isNumber || count < 0 || isBlank(value.back()))
        return std::nullopt;
    return count;
}

std::optional<int> nodesValue(const QByteArray& value)
{
    static const QRegularExpression range = wholeValue("(?:\\s*\\+?(\\d{1,9})(k)?\\s*)?(?:-\\s*(\\d{1,9})(k)?\\s*)?");
    static const QRegularExpression list =
        wholeValue("(?=.*[,:])(\\d{1,5})(?:-\\d+(?::\\d+)?)?(?:,\\d+(?:-\\d+(?::\\d+)?)?)*,?");
    if (const auto match = matchValue(list, value); match.hasMatch())
        return match.captured(1).toInt();
    const auto match = matchValue(range, value);
    const auto number = [&](int group) {
        return match.captured(group).toLongLong() * (match.hasCaptured(group + 1) ? 1024 : 1);
    };
    const qint64 least = match.hasCaptured(1) ? number(1) : 1;
    if (value.isEmpty() || !match.hasMatch() || least > INT_MAX || (number(3) != 0 && number(3) < least))
        return std::nullopt;
    return int(least);
}

QByteArray toSizeValue(qint64 bytes)
{
    const qint64 mebibytes = (bytes + MiB - 1) / MiB;
    return mebibytes % 1024 == 0 ? QByteArray::number(mebibytes / 1024) + 'G' : QByteArray::number(mebibytes) + 'M';
}

std::optional<ArrayRange> arrayValue(const QByteArray& value)
{
    static const QRegularExpression item =
        wholeValue("\\[?(?:\\s*(\\d{1,9}))?\\]?(?:(?<=\\d|\\])-\\s*(\\d{1,9})\\]?(?::(\\d{1,9})\\]?)?)?(?:%.*)?");
    ArrayRange range;
    for (const QByteArray& part : value.split(',')) {
        if (part.isEmpty())
            continue;
        const auto match = matchValue(item, part);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.hasCaptured(2) ? match.captured(2).toLongLong() : first;
        const qint64 step = match.hasCaptured(3) ? match.captured(3).toLongLong() : 1;
        if (!match.hasMatch() || last < first || step == 0)
            return std::nullopt;
        range.tasks += (last - first) / step + 1;
        range.highest = std::max(range.highest, last);
    }
    return range;
}

std::optional<QList<Resource>> resourcesValue(const Option& option, const QByteArray& value)
{
    static const QRegularExpression item =
        wholeValue("(?:gres[:/])?([a-z_][\\w.+-]*)(?::(?!-?\\d+[kmgtp]?b?$)(\\w(?:[\\w.+-]| "
                   "(?=\\w))*))?(?:[:=](\\d{1,9})([kmgtp]b?)?)?");
    QList<Resource> resources;
    for (const QByteArray& part : value.split(',')) {
        if (part.isEmpty())
            continue;
        const auto match = matchValue(item, option.type == Option::Type::Gpus ? "gpu:" + part : part);
        if (!match.hasMatch())
            return std::nullopt;
        resources.append({match.captured(1).toLatin1(), match.captured(2).toLatin1(),
                          match.hasCaptured(3) ? match.captured(3).toInt() : 1});
    }
    return resources;
}

bool isValidValue(const Option& option, const QByteArray& value)
{
    // sbatch also lets "5-", "-5" and numbers of any length through.
    static const QRegularExpression oddTime = wholeValue("-\\d+|\\d+-|(?:\\d+-)?\\d+(?::\\d+){0,2}");
    using enum Option::Type;
    switch (option.type) {
    case Time:
        return timeValue(value) || matchValue(oddTime, value).hasMatch();
    case Date:
        return isDate(value);
    case Size:
        return sizeValue(value).has_value();
    case Count:
        return countValue(value) > 0;
    case Number:
        return value.isEmpty() || countValue(value);
    case Nodes:
        return nodesValue(value).has_value();
    case Array:
        return arrayValue(value).has_value();
    case Gpus:
    case Gres:
        return resourcesValue(option, value).has_value();
    case Hosts:
        return value.contains('/') || value.contains('{') || expandHostList(QString::fromLatin1(value)).ok();
    case Mail:
        return isMailType(option, value);
    default:
        return option.pattern.pattern().isEmpty() || matchValue(option.pattern, value).hasMatch();
    }
}

QByteArray repairValue(const Option& option, const QByteArray& value)
{
    QByteArray repaired = value.trimmed();
    while (repaired.endsWith(',') || repaired.endsWith(';'))
        repaired.chop(1);
    if (repaired == value || !isValidValue(option, repaired)) {
        QStringList choices;
        for (const QByteArray& choice : option.choices)
            choices.append(QString::fromLatin1(choice));
        if (option.type == Option::Type::Time)
            repaired = repairTime(repaired);
        else if (option.type == Option::Type::Size)
            repaired = repairSize(repaired);
        else if (option.type == Option::Type::Gres && countValue(repaired))
            repaired.prepend("gpu:");
        else if (option.type == Option::Type::Array)
            repaired.replace("..", "-");
        else
            repaired = closestTo(QString::fromLatin1(repaired), choices).toLatin1();
    }
    return isValidValue(option, repaired) ? repaired : QByteArray();
}

QString closestTo(const QString& word, const QStringList& candidates)
{
    constexpr qsizetype longestName = 100;
    QString best;
    qsizetype bestDistance = std::clamp<qsizetype>(word.size() / 3 + 1, 2, 4) + 1;
    for (const QString& candidate : candidates) {
        if (word.size() > longestName || std::abs(word.size() - candidate.size()) >= bestDistance)
            continue;
        const qsizetype distance = editDistance(word.toLower(), candidate.toLower());
        if (distance < bestDistance && distance < word.size()) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace outrigger::script
