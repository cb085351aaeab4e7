#include "script/siterules.h"

#include "core/tr.h"

namespace outrigger::script {

bool isGpuJob(const Request& request, const sites::Profile& profile)
{
    const QString partition = QString::fromUtf8(request.partitions.value(0));
    return request.gpus.count > 0 || std::ranges::any_of(profile.gpus, [&](const sites::GpuKind& kind) {
               return kind.partitions.contains(partition);
           });
}

QList<sites::Rule> rulesOf(const sites::Profile& profile)
{
    QList<sites::Rule> rules = profile.rules;
    if (!profile.gpuPack)
        return rules;
    const QString reason = Tr::tr("Each GPU comes with %1 cores and %2 of memory; for more, ask for more GPUs.")
                               .arg(profile.gpuPack->cpus)
                               .arg(formatSize(profile.gpuPack->memory));
    for (const char* option :
         {"mem", "mem-per-cpu", "mem-per-gpu", "ntasks", "ntasks-per-node", "cpus-per-task", "cpus-per-gpu"})
        rules.append({QString::fromLatin1(option), sites::Rule::Must::BeAbsent, {}, true, reason});
    return rules;
}

bool forbids(const sites::Profile& profile, const QString& option)
{
    return std::ranges::any_of(profile.rules, [&](const sites::Rule& rule) {
        return rule.option == option && rule.must == sites::Rule::Must::BeAbsent && rule.pattern.isEmpty()
               && !rule.gpuJobsOnly;
    });
}

bool breaks(const Script& script, int part, const sites::Rule& rule, bool gpuJob)
{
    if (rule.gpuJobsOnly && !gpuJob)
        return false;
    const Directive* directive = script.find(rule.option.toUtf8(), part);
    if (rule.must == sites::Rule::Must::BeSet)
        return !directive && findOption(rule.option.toUtf8());
    if (!directive)
        return false;
    const bool matches = rule.pattern.isEmpty()
                         || QString::fromUtf8(directive->value.value_or(QByteArray()))
                                .contains(QRegularExpression(QRegularExpression::anchoredPattern(rule.pattern)));
    return matches == (rule.must == sites::Rule::Must::BeAbsent);
}

QByteArray restatedRequest(const Request& request, const sites::Profile& profile)
{
    const QByteArray nodes = QByteArray::number(request.leastNodes());
    const qint64 gpus = request.gpusOnNode(request.leastNodes());
    const qint64 cpus = profile.gpuPack ? profile.gpuPack->cpus * gpus : request.cpusPerTask.value_or(1);
    return "-N " + nodes + " -n " + nodes + " -c " + QByteArray::number(cpus)
           + " --gres=gpu:" + QByteArray::number(gpus);
}

} // namespace outrigger::script
