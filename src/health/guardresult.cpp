#include "health/guardresult.h"

#include "core/hostlist.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace outrigger::health {
namespace {

const QStringList& actionNames()
{
    static const QStringList names{"passed", "unchecked", "warned", "moved", "stopped", "asked"};
    return names;
}

/// Takes the worst finding, and among equals the first.
void takeFinding(GuardResult& result, Outcome& worst, const QList<Check>& checks, std::optional<int> place)
{
    for (const Check& check : checks) {
        if (check.outcome <= worst || (check.isEnvironment() && check.cause != u"device-denied"))
            continue;
        worst = check.outcome;
        result.cause = check.cause;
        result.place = place;
    }
}

QString findingInWords(const GuardResult& result)
{
    const QString gpu = result.place ? Tr::tr("GPU %1").arg(*result.place) : Tr::tr("a GPU");
    const QString& cause = result.cause;
    if (cause.isEmpty())
        return Tr::tr("an earlier job had found a faulty GPU there");
    if (cause == u"gpus-missing")
        return Tr::tr("a GPU was missing");
    if (cause == u"device-denied")
        return Tr::tr("the GPU driver could not be opened");
    if (cause == u"occupied" || cause == u"busy")
        return Tr::tr("another process was using %1").arg(gpu);
    if (cause == u"slow")
        return Tr::tr("%1 was far slower than the others").arg(gpu);
    if (cause == u"ecc-uncorrected")
        return Tr::tr("%1 had a memory error").arg(gpu);
    if (cause == u"hang" || cause == u"crash" || cause == u"runtime-error")
        return Tr::tr("%1 stopped working").arg(gpu);
    return Tr::tr("%1 gave wrong results").arg(gpu);
}

} // namespace

std::optional<GuardResult> GuardResult::named(const QString& name)
{
    static const QRegularExpression form(R"(\A([0-9]{1,12})-([0-9_]{1,30})-([0-9]{1,6})-([a-z]+)\z)");
    const QRegularExpressionMatch parts = form.match(name);
    const qsizetype action = actionNames().indexOf(parts.captured(4));
    if (action < 0)
        return std::nullopt;
    return GuardResult{name, parts.captured(1).toLongLong(), parts.captured(2), parts.captured(3).toInt(),
                       Action(action)};
}

QMap<QString, QByteArray> GuardResult::read(const QByteArray& lines)
{
    QMap<QString, QByteArray> byNode;
    QStringList bad;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        if (record["type"] == u"guard"_s) {
            detail = record["detail"].toString().remove("[emulated] ").remove("[injected] ");
            isEmulated = record["detail"].toString().contains("[emulated] ");
            isMended = record["mended"].toBool();
            bad = record["nodes"].toVariant().toStringList();
        } else if (const QString node = record["node"].toString(); !node.isEmpty()) {
            byNode[node] += line + '\n';
        }
    }
    badNodes = compressHostList(bad);
    Outcome worst = Outcome::Void;
    for (const auto& [node, records] : byNode.asKeyValueRange()) {
        const ProbeReport report = ProbeReport::parse(records);
        gpusChecked += report.gpusChecked();
        isEmulated = isEmulated || report.isEmulated;
        QStringList places;
        for (const GpuReport& gpu : report.gpus) {
            if (gpu.place)
                places.append(QString::number(*gpu.place));
            if (bad.contains(node))
                takeFinding(*this, worst, gpu.checks, gpu.place);
        }
        if (bad.contains(node))
            takeFinding(*this, worst, report.checks, {});
        if (!places.isEmpty() && places.size() == report.gpus.size())
            gpus += u"%1 gpu:%2(IDX:%3)\n"_s.arg(node, QString::number(places.size()), places.join(u','));
    }
    return byNode;
}

QString GuardResult::actionName() const
{
    return actionNames()[int(action)];
}

QString GuardResult::inWords() const
{
    QString text;
    switch (action) {
    case Action::Passed:
        text = gpusChecked == 1 ? Tr::tr("1 GPU checked before the start")
                                : Tr::tr("%n GPUs checked before the start", nullptr, gpusChecked);
        break;
    case Action::Unchecked:
        text = Tr::tr("The GPUs could not be checked before the start. %1").arg(detail);
        break;
    case Action::Warned:
        text = Tr::tr("Started despite this: %1").arg(detail);
        break;
    case Action::Moved:
        text = Tr::tr("Moved from %1: %2").arg(badNodes, findingInWords(*this));
        break;
    case Action::Stopped:
        text = Tr::tr("Not started on %1: %2").arg(badNodes, findingInWords(*this));
        break;
    case Action::Asked:
        if (!badNodes.isEmpty())
            text = Tr::tr("Checked while it ran on %1: %2").arg(badNodes, findingInWords(*this));
        else if (gpusChecked == 0)
            text = Tr::tr("The GPUs could not be checked while it ran");
        else
            text = gpusChecked == 1 ? Tr::tr("1 GPU checked while it ran")
                                    : Tr::tr("%n GPUs checked while it ran", nullptr, gpusChecked);
    }
    const bool isAboutGpus = gpusChecked > 0 || keptScriptFromStarting();
    if (isEmulated && isAboutGpus)
        text = Tr::tr("%1 (emulated)").arg(text);
    return isMended ? text + u'\n' + Tr::tr("MIOpen could not write its usual cache, and got a private folder") : text;
}

} // namespace outrigger::health
