#include "script/launch/marks.h"

#include <algorithm>

namespace outrigger::script {

bool isKnown(const QByteArray& value)
{
    return std::ranges::none_of(value, [](char c) {
        return (c >= mark::unknown && c <= mark::allHosts) || (c >= mark::random && c <= mark::unsetEnd);
    });
}

std::optional<qint64> numberIn(const QByteArray& value)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    return isNumber ? std::optional<qint64>(number) : std::nullopt;
}

QByteArray derivedFrom(const QByteArray& values)
{
    QByteArray result(1, mark::unknown);
    for (const char kept : {mark::batchRank, mark::taskRank, mark::random, mark::scriptPath}) {
        if (values.contains(kept))
            result += kept;
    }
    for (const QByteArray& name : unsetNamesIn(values).mid(0, 4))
        result += mark::unsetBegin + name + mark::unsetEnd;
    return result;
}

QByteArrayList unsetNamesIn(const QByteArray& value)
{
    QByteArrayList names;
    for (const QByteArray& piece :
         value.contains(mark::unsetBegin) ? value.split(mark::unsetBegin).mid(1) : QByteArrayList())
        names.append(piece.left(piece.indexOf(mark::unsetEnd)));
    return names;
}

} // namespace outrigger::script
