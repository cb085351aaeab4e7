// These rules check that the processes of a job with several tasks get ranks that differ, and meet in one place.

#include "script/launch/layout.h"
#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

/// Inside the string that a task's shell runs, a backslash leaves the variable to that shell.
QList<Fix> escapingRank(const Script& script, const Step& step, const Setting& setting)
{
    const std::optional<SettingText> text = textOf(script, step, setting);
    const QByteArray value = text ? script.text(text->value) : QByteArray();
    if (step.shell == 0 || !setting.spelling.startsWith('-')
        || !(value.startsWith("$SLURM_") || value.startsWith("${SLURM_")))
        return {};
    return {replaceWith(text->value, '\\' + value, false)};
}

void reportBatchRank(LintContext& report, const Step& step, const Setting& setting, Severity severity)
{
    const QString what = Tr::tr("The batch shell expands this before %1 starts the tasks, so %2 is 0 in all of them.")
                             .arg(shown(step.starter->command),
                                  setting.spelling.isEmpty() ? Tr::tr("the rank") : shown(setting.spelling));
    report.add(severity, "rank-in-batch-shell", placeOf(report.script, step, setting),
               what + u' '
                   + (severity == Hint ? Tr::tr("A c10d rendezvous ignores it.")
                                       : Tr::tr("They will hang, or all do the same. Let each task expand it, as in "
                                                "bash -c '… $SLURM_PROCID'.")),
               escapingRank(report.script, step, setting));
}

void checkRank(LintContext& report, const Step& step, const ToolUse& use)
{
    const Setting rank = use.setting("rank");
    const QByteArray backend = use.setting("backend").value;
    const bool isIgnored = step.launcher && isKnown(backend) && backend != "static";
    if (rank.value.contains(mark::batchRank))
        return reportBatchRank(report, step, rank, isIgnored ? Hint : Warning);
    if (rank.value.startsWith('$'))
        return report.add(
            Warning, "rank-in-batch-shell", placeOf(report.script, step, rank),
            Tr::tr("No shell expands this, so %1 gets the text “%2” and fails. Run the command with bash -c.")
                .arg(shown(rank.spelling), shown(rank.value)));
    const bool isFixed = numberIn(rank.value) || rank.value == QByteArray(1, mark::localRank);
    const bool joinsNodes = step.launcher ? use.has("nodes") && nodesExpectedBy(use) != 1 : use.has("rank");
    // A backend that is not known may number the nodes by itself.
    if (!isFixed || isIgnored || !joinsNodes || !(step.spread.nodes > 1) || (!use.has("rank") && !isKnown(backend))
        || (step.launcher && use.has("backend") && !isKnown(backend)))
        return;
    QList<Fix> fixes;
    if (const qsizetype at = use.span.end; step.launcher && use.tool->options.contains("rdzv-backend")
                                           && !use.has("backend") && use.has("address")
                                           && report.script.text(use.span).endsWith("torchrun"))
        fixes.append({Tr::tr("Let the nodes number themselves"), {{{at, at}, " --rdzv_backend=c10d"}}, false});
    report.add(Warning, "fixed-rank", placeOf(report.script, step, rank),
               Tr::tr("%1 gets the same rank on every node, so the job will hang. Each node needs its own, such as "
                      "$SLURM_NODEID expanded inside the task.")
                   .arg(shown(use.command)),
               fixes);
}

/// Without a launcher, the program takes its rank from a variable or an argument.
void checkOwnRanks(LintContext& report, const Step& step)
{
    for (const char* name :
         {"RANK", "NODE_RANK", "LOCAL_RANK", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"}) {
        const Variable variable = step.variables.value(name);
        const bool differsOnNode = !QByteArrayView(name).endsWith("RANK") || QByteArrayView(name).startsWith("LOCAL");
        const bool matters =
            differsOnNode ? step.spread.perNode() > 1 : QByteArrayView(name) == "RANK" || step.spread.nodes > 1;
        if (matters && variable.isExported && variable.values.value(0).contains(mark::batchRank))
            return reportBatchRank(report, step, {name, variable.values.value(0)}, Warning);
    }
    for (qsizetype at = 1; at < step.program.size(); ++at) {
        const QByteArray& word = step.program[at].text;
        if (!word.contains(mark::batchRank))
            continue;
        const QByteArray option = word.contains('=') ? word.first(word.indexOf('=')) : step.argument(at - 1);
        return reportBatchRank(report, step,
                               {option.startsWith('-') || word.contains('=') ? option : QByteArray(), word}, Warning);
    }
}

void checkAddress(LintContext& report, const Step& step, const ToolUse& use)
{
    static const QRegularExpression loopback(R"(\A(?:tcp://)?(localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1\]?)(?::|\z))");
    // Only a static rendezvous reads --master_addr.
    const QByteArray backend = use.setting("backend").value;
    const bool isStatic = !isKnown(backend) || backend == "static";
    const Setting address =
        use.setting(!use.has("address") && use.has("staticAddress") && isStatic ? "staticAddress" : "address");
    const auto warn = [&](const Setting& setting, const QString& message, const QList<Fix>& fixes = {}) {
        report.add(Warning, "rendezvous", placeOf(report.script, step, setting), message, fixes);
    };
    const QString advice =
        u' ' + Tr::tr("The job will hang. Use the first node, whose name the batch shell has in $SLURMD_NODENAME.");
    if (matchBytes(loopback, address.value).hasMatch() || address.value.contains(mark::ownHost)) {
        const std::optional<SettingText> text = textOf(report.script, step, address);
        const QByteArray written = text ? report.script.text(text->value) : QByteArray();
        const auto host = matchBytes(loopback, written);
        const bool isInBatchShell =
            step.shell == 0 || (!address.spelling.startsWith('-') && text && text->whole.end <= step.span.begin);
        warn(address,
             (address.spelling.isEmpty()
                  ? Tr::tr("%1 is given no address that it reads, so each node looks for the others on itself.")
                        .arg(shown(use.command))
                  : Tr::tr("With this address, each node looks for the others on itself."))
                 + advice,
             host.hasMatch() && isInBatchShell
                 ? QList{replaceWith(capturedSpan(host, text->value.begin, 1), "$SLURMD_NODENAME", false)}
                 : QList<Fix>());
    } else if (address.value.contains(mark::nodeList) || address.value.contains(mark::allHosts)) {
        warn(address, Tr::tr("This address is the list of all nodes, and not one host.") + advice);
    }
    for (const char* meaning : {"address", "port", "id"}) {
        if (const Setting setting = use.setting(meaning); setting.value.contains(mark::random))
            return warn(
                setting,
                Tr::tr("Each task draws its own value for %1, so they never meet. Derive it from $SLURM_JOB_ID.")
                    .arg(shown(setting.spelling)));
    }
}

} // namespace

void checkRendezvous(LintContext& report)
{
    for (const Step& step : report.trace.steps) {
        const std::optional<ToolUse>& use = step.launcher ? step.launcher : step.library;
        if (!use || !step.starter || step.isRemote || step.isConditional || use->tool->role == Tool::Role::Starter)
            continue;
        const bool isAlone = step.launcher && nodesExpectedBy(*use) == 1;
        if (step.spread.tasks > 1 && !isAlone) {
            checkRank(report, step, *use);
            if (!step.launcher && !use->setting("rank").value.contains(mark::batchRank))
                checkOwnRanks(report, step);
        }
        const bool spansNodes =
            step.spread.nodes > 1
            || (step.launcher && nodesExpectedBy(*use) > 1 && step.spread.tasks != 1 && step.spread.nodes != 1);
        if (spansNodes && !isAlone)
            checkAddress(report, step, *use);
    }
}

} // namespace outrigger::script
