// These rules find variables that have no value where they are used.

#include "script/rules/lintcontext.h"
#include "script/statements.h"
#include "script/variables.h"

namespace outrigger::script {
namespace {

using enum Severity;

/// The variables whose emptiness reaches a launcher's sizes, ranks or hosts.
QSet<QByteArray> namesInLaunches(const Trace& trace)
{
    QSet<QByteArray> names;
    for (const Step& step : trace.steps) {
        for (const std::optional<ToolUse>& use : {step.starter, step.launcher, step.library}) {
            for (const char* meaning :
                 {"nodes", "perNode", "processes", "rank", "address", "staticAddress", "port", "hosts"}) {
                for (const QByteArray& name : use ? unsetNamesIn(use->setting(meaning).value) : QByteArrayList())
                    names.insert(name);
            }
        }
    }
    return names;
}

Span placeOfName(const Script& script, const UnsetUse& use)
{
    const QRegularExpression name(u"(?<![\\w-])%1\\b"_s.arg(QString::fromLatin1(use.name)));
    const auto match = matchBytes(name, script.text(use.command));
    return match.hasMatch() ? capturedSpan(match, use.command.begin) : use.command;
}

QByteArray closestName(const QByteArray& name, const QByteArrayList& names)
{
    QStringList candidates;
    for (const QByteArray& each : names)
        candidates.append(QString::fromLatin1(each));
    return closestTo(QString::fromLatin1(name), candidates).toLatin1();
}

void reportConditionalVariable(LintContext& report, const UnsetUse& use, Span span)
{
    static const QRegularExpression submittedWithArray(R"(#.*\bsbatch\b.*(?:--array| -a ))");
    static const QRegularExpression threadCount(R"(\A(?:export +)?(?:\w*_NUM_THREADS|SRUN_CPUS_PER_TASK)=\S+\z)");
    static const QHash<QByteArray, QByteArray> alwaysSet{{"SLURM_GPUS_PER_NODE", "SLURM_GPUS_ON_NODE"},
                                                         {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}};
    const Script& script = report.script;
    const QByteArray option = slurmVariables()[use.name].first();
    if (option == "array" && matchBytes(submittedWithArray, script.text()).hasMatch())
        return;
    const bool isHarmless = use.isHarmless || matchBytes(threadCount, script.text(use.command)).hasMatch();
    const QByteArray other = alwaysSet.value(use.name);
    report.add(
        isHarmless ? Hint : Warning, "slurm-variable", span,
        option == "task"
            ? Tr::tr("$%1 is set only inside the tasks that srun or mpirun starts, so it is empty here.")
                  .arg(shown(use.name))
            : Tr::tr(
                  "Slurm sets $%1 only for a job with --%2, so it is empty unless you give that on the command line.")
                  .arg(shown(use.name), shown(option)),
        other.isEmpty() || script.text(span) != use.name ? QList<Fix>() : QList{replaceWith(span, other, false)});
}

/// By custom, what comes from a module or from the shell that submits is in capitals, and the script names no variable
/// of its own like it.
bool looksForgotten(const LintContext& report, const UnsetUse& use)
{
    const QByteArrayList parts = use.name.split('_');
    const QRegularExpression sibling(uR"(^[ \t]*(?:export +)?%1(?:_\w+)?=)"_s.arg(QString::fromLatin1(parts.first())),
                                     QRegularExpression::MultilineOption);
    const bool loadsModule = std::ranges::any_of(report.trace.steps, [](const Step& step) {
        return isOneOf(step.name(), {"module", "ml", "vpkg_require", "spack"});
    });
    return use.name != use.name.toUpper()
           || (!loadsModule && !use.name.startsWith("SLURM") && matchBytes(sibling, report.script.text()).hasMatch());
}

void reportUnset(LintContext& report, const UnsetUse& use, bool reachesLaunch)
{
    static const QHash<QByteArray, QByteArray> ofOtherSchedulers{{"PBS_O_WORKDIR", "SLURM_SUBMIT_DIR"},
                                                                 {"PBS_JOBID", "SLURM_JOB_ID"},
                                                                 {"PBS_ARRAYID", "SLURM_ARRAY_TASK_ID"},
                                                                 {"PBS_ARRAY_INDEX", "SLURM_ARRAY_TASK_ID"},
                                                                 {"PBS_NODEFILE", {}},
                                                                 {"SGE_TASK_ID", "SLURM_ARRAY_TASK_ID"},
                                                                 {"NSLOTS", "SLURM_CPUS_ON_NODE"},
                                                                 {"LSB_JOBINDEX", "SLURM_ARRAY_TASK_ID"},
                                                                 {"LSB_JOBID", "SLURM_JOB_ID"}};
    const Span span = placeOfName(report.script, use);
    const QString name = shown(use.name);
    const auto add = [&](bool isSure, const QString& message, const QByteArray& meant = {}) {
        report.add(isSure && !use.isHarmless ? Warning : Hint, "unset-variable", span, message,
                   meant.isEmpty() || report.script.text(span) != use.name ? QList<Fix>()
                                                                           : QList{replaceWith(span, meant, false)});
    };
    if (!slurmVariables().value(use.name).isEmpty())
        return reportConditionalVariable(report, use, span);
    if (use.kind == UnsetUse::Kind::NotExported)
        return add(true, Tr::tr("$%1 is not exported, so it is empty in the shell that expands it here.").arg(name));
    if (use.kind == UnsetUse::Kind::SetLater)
        return add(true, Tr::tr("$%1 is set only further down, so it is still empty here.").arg(name));
    if (ofOtherSchedulers.contains(use.name))
        return add(true, Tr::tr("$%1 belongs to another scheduler, and is empty under Slurm.").arg(name),
                   ofOtherSchedulers[use.name]);
    const QByteArray meant =
        closestName(use.name, use.name.startsWith("SLURM") ? slurmVariables().keys() : report.trace.unreadVariables);
    if (!meant.isEmpty() && use.name.size() > 3)
        return add(true, Tr::tr("Nothing sets $%1, so it is empty. Did you mean $%2?").arg(name, shown(meant)), meant);
    add(reachesLaunch || looksForgotten(report, use),
        Tr::tr("The script does not set $%1. It is empty, unless a module, a sweep or the shell that submits the job "
               "sets it.")
            .arg(name));
}

void checkArrayAgainstList(LintContext& report)
{
    static const QRegularExpression lineOfTask(
        R"(^[^#\n]*\bsed +-n +["']?\$\{?SLURM_ARRAY_TASK_ID\}?["']? ?p|^[^#\n]*\bsed +"\$\{?SLURM_ARRAY_TASK_ID\}?q;d)",
        QRegularExpression::MultilineOption);
    const Script& script = report.script;
    const Directive* array = script.find("array");
    if (!array || !report.requests.first().array)
        return;
    for (const auto& [command, overrun] : report.trace.overruns.mid(0, 1)) {
        report.add(Warning, "array-and-list", command,
                   Tr::tr("The last task, %1, reads entry %2 of %3, whose entries go from 0 to %4. It will run with an "
                          "empty value.")
                       .arg(report.requests.first().array->highest)
                       .arg(overrun.index)
                       .arg(shown(overrun.name))
                       .arg(overrun.size - 1));
    }
    const QByteArray indices = script.value("array");
    if (const auto match = matchBytes(lineOfTask, script.text());
        match.hasMatch() && (indices.startsWith("0-") || indices.startsWith("0,")))
        report.add(Warning, "array-and-list", capturedSpan(match, 0),
                   Tr::tr("sed counts lines from 1, so the array's task 0 gets no line. Start the array at 1."));
}

} // namespace

void checkVariables(LintContext& report)
{
    if (report.script.header().directives.isEmpty())
        return;
    const QSet<QByteArray> inLaunches = namesInLaunches(report.trace);
    for (const UnsetUse& use : report.trace.unsetUses)
        reportUnset(report, use, inLaunches.contains(use.name));
    checkArrayAgainstList(report);
}

} // namespace outrigger::script
