#include "script/failures.h"

#include "core/tr.h"

namespace outrigger::script {
namespace {

bool onlySetsUp(const Command& command)
{
    static const QByteArrayList programs{"",    "module", "ml",    "vpkg_require", "export", "unset",
                                         "set", "shopt",  "umask", "ulimit",       "cd"};
    const bool activates = command.word(1) == "activate" || command.word(1).endsWith("/activate");
    return programs.contains(command.program())
           || (activates && QByteArrayList{"source", ".", "conda", "mamba", "micromamba"}.contains(command.word(0)));
}

bool hasCommand(const Script& script)
{
    if (!script.isShell())
        return script.header().end < script.text().size();
    return !std::ranges::all_of(script.body().commands, &onlySetsUp);
}

/// Slurm does not expand `$HOME/logs`, and before 23.02 it does not create a missing folder.
bool losesLog(const LintFinding& finding, const Script& script, const Target& target)
{
    if (finding.rule != u"not-expanded" || !target.facts || target.facts->version >= QVersionNumber(23, 2))
        return false;
    return std::ranges::any_of(QByteArrayList{"output", "error"}, [&](const QByteArray& name) {
        const QByteArray path = script.value(name);
        const QByteArray folder = path.left(path.lastIndexOf('/') + 1);
        return (folder.contains('$') || folder.startsWith('~')) && script.find(name)->span.overlaps(finding.span);
    });
}

} // namespace

QStringList certainFailures(const Script& script, const Target& target)
{
    static const QStringList fatalRules{"interpreter",   "line-ends",  "log-folder",
                                        "log-is-folder", "rendezvous", "fixed-rank"};
    QStringList reasons;
    if (!hasCommand(script))
        reasons.append(Tr::tr("The script has no command, so the job would do nothing."));
    for (const LintFinding& finding : lint(script, target)) {
        if (finding.severity == Severity::Warning && fatalRules.contains(finding.rule))
            reasons.append(finding.message);
        else if (losesLog(finding, script, target))
            reasons.append(finding.message + u' ' + Tr::tr("The job will fail with no output."));
    }
    return reasons;
}

} // namespace outrigger::script
