#include "script/assist.h"

#include "core/text.h"
#include "core/tr.h"
#include "script/request.h"
#include "script/variables.h"
#include "slurm/gres.h"

namespace outrigger::script {
namespace {

QList<Suggestion> suggestNames(QStringList names)
{
    names.removeAll(QString());
    names.removeDuplicates();
    QList<Suggestion> suggestions;
    for (const QString& name : std::as_const(names))
        suggestions.append({name.toUtf8(), {}});
    return suggestions;
}

QList<Suggestion> suggestPartitions(const Target& target)
{
    QList<Suggestion> suggestions;
    if (!target.facts) {
        for (const sites::GpuKind& kind : target.profile.gpus) {
            for (const QString& name : kind.partitions)
                suggestions.append({name.toUtf8(), kind.model});
        }
        return suggestions;
    }
    for (const slurm::Partition& partition : target.facts->partitions) {
        if (!partition.isHidden)
            suggestions.append({partition.name.toUtf8(), describePartition(partition)});
    }
    return suggestions;
}

QList<Suggestion> suggestQos(const Request& request, const Target& target)
{
    QStringList names;
    for (const slurm::Association& each : target.facts ? target.facts->associations : QList<slurm::Association>()) {
        if (request.account.isEmpty() ? each.isDefault : each.account.toUtf8() == request.account)
            names += each.qos;
    }
    for (const sites::GpuKind& kind : names.isEmpty() ? target.profile.gpus : QList<sites::GpuKind>())
        names.append(kind.qos);
    QList<Suggestion> suggestions = suggestNames(names);
    for (const slurm::Qos& qos : target.facts ? target.facts->qos : QList<slurm::Qos>()) {
        const auto found = std::ranges::find(suggestions, qos.name.toUtf8(), &Suggestion::text);
        if (found != suggestions.end() && qos.limits.time != unlimitedTime)
            found->detail = Tr::tr("up to %1").arg(formatDuration(qos.limits.time));
    }
    return suggestions;
}

QList<Suggestion> suggestOptions(const Target& target)
{
    const QVersionNumber version = target.facts ? target.facts->version : QVersionNumber();
    QList<Suggestion> suggestions;
    for (const Option& option : allOptions()) {
        const bool exists =
            version.isNull() || (option.since <= version && (option.until.isNull() || version < option.until));
        if (exists && !option.commandLineOnly && option.name == option.canonical)
            suggestions.append({"--" + option.name + (option.needsValue() ? "=" : ""), option.help});
    }
    return suggestions;
}

Completion narrowed(qsizetype offset, const QString& typed, QList<Suggestion> suggestions)
{
    const QByteArray start = typed.toLatin1().toLower();
    suggestions.removeIf([&](const Suggestion& each) {
        return !each.text.toLower().startsWith(start) || each.text == typed.toLatin1();
    });
    return {{offset - typed.size(), offset}, suggestions};
}

QString meaningOfValue(const Directive& directive)
{
    const QByteArray value = directive.value.value_or(QByteArray());
    if (const auto time = timeValue(value); time && directive.option->type == Option::Type::Time)
        return formatDuration(*time);
    if (const auto size = sizeValue(value); size > 0 && directive.option->type == Option::Type::Size)
        return formatSize(*size);
    if (const auto array = arrayValue(value); array && array->tasks > 1 && directive.is("array"))
        return Tr::tr("%1 tasks").arg(array->tasks);
    return {};
}

} // namespace

QString describePartition(const slurm::Partition& partition)
{
    QStringList parts;
    if (partition.state != u"UP")
        parts.append(partition.state.toLower());
    else if (!partition.gpus.isEmpty())
        parts.append(Tr::tr("%1 of %2 GPUs free")
                         .arg(slurm::countGpus(partition.freeGpus))
                         .arg(slurm::countGpus(partition.gpus)));
    if (partition.maxTime != unlimitedTime)
        parts.append(Tr::tr("up to %1").arg(formatDuration(partition.maxTime)));
    return parts.join(u" · ");
}

QList<Suggestion> gpuTypesFor(const QString& partitionName, const Target& target)
{
    const slurm::Partition* partition = target.facts ? target.facts->partition(partitionName) : nullptr;
    if (!partition) {
        QStringList types;
        for (const sites::GpuKind& kind : target.profile.gpus)
            types += partitionName.isEmpty() || kind.partitions.contains(partitionName) ? kind.types : QStringList();
        return suggestNames(types);
    }
    QList<Suggestion> suggestions = suggestNames(partition->gpus.keys());
    for (Suggestion& each : suggestions) {
        const QString type = QString::fromUtf8(each.text);
        each.detail = Tr::tr("%1 of %2 free").arg(partition->freeGpus.value(type)).arg(partition->gpus.value(type));
        if (const std::optional<int> gigabytes = slurm::sliceGigabytes(type))
            each.detail = Tr::tr("a %1 GB part of a GPU, %2").arg(*gigabytes).arg(each.detail);
    }
    return suggestions;
}

QList<Suggestion> valuesFor(const Option& option, const Script& script, const Target& target, int part)
{
    const Request request = Request::of(script, part);
    if (option.name == "partition")
        return suggestPartitions(target);
    if (option.name == "account")
        return suggestNames(target.facts ? target.facts->accounts() : QStringList());
    if (option.name == "qos")
        return suggestQos(request, target);
    QList<Suggestion> suggestions;
    if (option.type == Option::Type::Gres || option.type == Option::Type::Gpus) {
        const QByteArray start = option.type == Option::Type::Gres ? "gpu:" : "";
        suggestions.append({start + '1', Tr::tr("any type")});
        for (const Suggestion& type : gpuTypesFor(QString::fromUtf8(request.partitions.value(0)), target))
            suggestions.append({start + type.text + ":1", type.detail});
    }
    for (const QByteArray& choice : option.choices)
        suggestions.append({choice, {}});
    return suggestions;
}

Completion complete(const Script& script, qsizetype offset, const Target& target, const QList<Suggestion>& jobs)
{
    static const QRegularExpression value(
        "\\A#SBATCH(?:[^#]*\\s)?(?:--([a-z-]+)[= ]|-([A-Za-z]) )(?!-)((?:\\S*,)?)([^\\s,#]*)\\z");
    static const QRegularExpression name("\\A#SBATCH(?:[^#]*)\\s(-[a-z-]*|)\\z");
    static const QRegularExpression module(
        "\\A\\s*(?:module\\s+(?:load|add)|ml|vpkg_require)(?:\\s+[^\\s;&|#]+)*\\s+([^\\s;&|#]*)\\z");
    static const QRegularExpression variable("\\A[^#]*\\$\\{?(SL[A-Z_]*)\\z");
    constexpr qsizetype longestLine = 1000;
    const qsizetype begin = script.line(script.lineAt(offset)).begin;
    const QString line = offset - begin > longestLine ? QString() : QString::fromLatin1(script.text({begin, offset}));

    if (const auto match = value.match(line); match.hasMatch()) {
        const Option* option = match.hasCaptured(1) ? findOption(match.captured(1).toLatin1())
                                                    : findShortOption(match.captured(2)[0].toLatin1());
        const QString typed = match.captured(4);
        if (option && option->name == "dependency" && typed.contains(u':'))
            return narrowed(offset, typed.section(u':', -1), jobs);
        const auto& separators = script.header().separators;
        const int part = int(std::ranges::lower_bound(separators, offset, {}, &Span::begin) - separators.begin());
        if (option && (option->needsValue() || line[match.capturedStart(3) - 1] == u'='))
            return narrowed(offset, typed, valuesFor(*option, script, target, part));
    }
    if (const auto match = name.match(line); match.hasMatch())
        return narrowed(offset, match.captured(1), suggestOptions(target));
    if (const auto match = module.match(line); match.hasMatch() && target.facts)
        return narrowed(offset, match.captured(1), suggestNames(target.facts->modules));
    if (const auto match = variable.match(line); match.hasMatch())
        return narrowed(offset, match.captured(1),
                        suggestNames(QString::fromLatin1(slurmVariables().keys().join(' ')).split(u' ')));
    if (line.size() > 1 && begin <= script.header().end)
        return narrowed(offset, line, {{"#SBATCH ", {}}});
    return {};
}

QString helpAt(const Script& script, qsizetype offset)
{
    for (const Directive& directive : script.header().directives) {
        if (!directive.option || !directive.span.overlaps({offset, offset + 1}))
            continue;
        const Option& option = *directive.option;
        QString title = QString::fromLatin1("--" + option.name);
        if (option.letter)
            title += u", -"_s + QLatin1Char(option.letter);
        const QString meaning = meaningOfValue(directive);
        return title + u'\n' + option.help + (meaning.isEmpty() ? QString() : u'\n' + Tr::tr("Here: %1.").arg(meaning));
    }
    return {};
}

} // namespace outrigger::script
