#include "slurm/gres.h"

#include <QRegularExpression>

namespace outrigger::slurm {
namespace {

constexpr int highestDeviceIndex = 1023;

QList<int> parseIndices(const QString& note)
{
    static const QRegularExpression range(R"((\d{1,4})(?:-(\d{1,4}))?)");
    QList<int> indices;
    if (!note.startsWith("IDX:"))
        return indices;
    for (const QRegularExpressionMatch& match : range.globalMatch(note)) {
        const int last = std::min(match.captured(match.lastCapturedIndex()).toInt(), highestDeviceIndex);
        for (int index = match.captured(1).toInt(); index <= last && indices.size() <= highestDeviceIndex; ++index)
            indices.append(index);
    }
    return indices;
}

} // namespace

QList<GpuCount> parseGpus(QStringView list)
{
    static const QRegularExpression entry(
        R"((?:^|,)\s*(?:gres[:/])?gpu(?::(\(null\)|(?!\d+(?:[,(\s]|$))[^:=,()\s]+))?(?::no_consume)?)"
        R"((?:[:=](\d{1,6}))?(?:\(([^)]*)\))?\s*(?=,|$))");
    QList<GpuCount> gpus;
    if (!list.contains(u"gpu"))
        return gpus;
    for (const QRegularExpressionMatch& match : entry.globalMatch(list.toString())) {
        const bool isTyped = match.captured(1) != "(null)" && match.captured(1) != "no_consume";
        gpus.append({isTyped ? match.captured(1) : QString(), match.hasCaptured(2) ? match.captured(2).toInt() : 1,
                     parseIndices(match.captured(3))});
    }
    return gpus;
}

GpuCount gpusInTres(QStringView tres)
{
    int untyped = 0;
    int typed = 0;
    QStringList types;
    for (const GpuCount& gpus : parseGpus(tres)) {
        (gpus.type.isEmpty() ? untyped : typed) += gpus.count;
        if (!gpus.type.isEmpty() && gpus.count > 0)
            types.append(gpus.type);
    }
    return {types.join(u'+'), std::max(untyped, typed), {}};
}

std::optional<int> sliceGigabytes(const QString& type)
{
    static const QRegularExpression slice(R"(\d+g\.(\d+)gb)");
    const QRegularExpressionMatch match = slice.match(type);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QStringView tresValue(QStringView tres, QStringView name)
{
    for (const QStringView item : tres.tokenize(u',')) {
        if (item.startsWith(name) && item.sliced(name.size()).startsWith(u'='))
            return item.sliced(name.size() + 1);
    }
    return {};
}

} // namespace outrigger::slurm
