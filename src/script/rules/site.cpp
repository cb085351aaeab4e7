// These rules check what a site's profile demands. A profile may be out of date, so nothing here is an error.

#include "script/move.h"
#include "script/rules/lintcontext.h"
#include "script/setup.h"
#include "script/siterules.h"

namespace outrigger::script {
namespace {

using enum Severity;

void reportBrokenRule(LintContext& report, const sites::Rule& rule, int part)
{
    const sites::Profile& profile = report.target.profile;
    const Directive* directive = report.script.find(rule.option.toUtf8(), part);
    QString message;
    QList<Fix> fixes;
    if (!directive) {
        message = Tr::tr("%1 expects --%2.").arg(profile.name, rule.option);
        const Request& request = report.requests[part];
        const sites::GpuKind* kind =
            profile.gpuKindFor(QString::fromUtf8(request.partitions.value(0)), QString::fromUtf8(request.gpus.type));
        QString usual;
        if (rule.option == u"account" && report.target.facts)
            usual = usualAccount(report.target, isGpuJob(request, profile));
        else if (kind && request.gpus.count > 0)
            usual = rule.option == u"partition" ? kind->partitions.value(0)
                    : rule.option == u"qos"     ? kind->qos
                                                : QString();
        if (!usual.isEmpty())
            fixes.append({Tr::tr("Add --%1=%2").arg(rule.option, usual),
                          setOption(report.script, rule.option.toUtf8(), usual.toUtf8(), part), false});
    } else if (rule.must == sites::Rule::Must::BeAbsent) {
        message = Tr::tr("%1 does not want %2 here.").arg(profile.name, shown(report.script.text(directive->span)));
        fixes.append(report.remove(*directive, false));
    } else {
        message = Tr::tr("%1 does not expect this value for --%2.").arg(profile.name, rule.option);
    }
    report.add(Warning, "site-rule", report.spanOf({rule.option.toUtf8()}, part),
               (message + u' ' + translateData(rule.reason)).trimmed(), fixes);
}

void checkGpuConventions(LintContext& report, int part)
{
    const sites::Profile& profile = report.target.profile;
    const Script& script = report.script;
    const Request& request = report.requests[part];
    const QByteArray suffix = profile.gpuAccountSuffix.toUtf8();
    if (!request.account.isEmpty() && !request.account.endsWith(suffix)) {
        const Directive& account = *script.find("account", part);
        report.add(Warning, "site-account", account.span,
                   Tr::tr("On %1, the account of a GPU job ends in “%2”.").arg(profile.name, profile.gpuAccountSuffix),
                   {report.useValue(account, request.account + suffix, true)});
    }
    // Where Slurm lists no QOS, only the profile can tell. Its QOS is for the first partition that it names.
    const QString partition = QString::fromUtf8(request.partitions.join(','));
    const sites::GpuKind* kind = profile.gpuKindFor(partition, QString::fromUtf8(request.gpus.type));
    if (kind && !kind->qos.isEmpty() && kind->partitions.value(0) == partition && !request.qos.isEmpty()
        && request.qos.toLower() != kind->qos.toLower().toUtf8()
        && (!report.target.facts || report.target.facts->qos.isEmpty())) {
        const Directive& qos = *script.find("qos", part);
        report.add(Warning, "site-rule", qos.span,
                   Tr::tr("On %1, the partition %2 goes with the QOS %3.").arg(profile.name, partition, kind->qos),
                   {report.useValue(qos, kind->qos.toUtf8(), false)});
    }
    const QByteArray wanted = gpuOptionName(profile.gpuOption);
    if (profile.gpuOption == sites::GpuOption::Gpus && request.gpus.option == "gres") {
        const QByteArray fixed = withGpus(withGpus(script.text(), {}, 0, profile.gpuOption, part), request.gpus.type,
                                          int(std::min<qint64>(request.totalGpus(), INT_MAX)), profile.gpuOption, part);
        report.add(Warning, "site-gpus", report.spanOf({"gres"}, part),
                   Tr::tr("%1 wants GPUs asked for with --%2.").arg(profile.name, shown(wanted)),
                   {{Tr::tr("Use --%1").arg(shown(wanted)), {{{0, script.text().size()}, fixed}}, false}});
    }
}

void checkSiteModules(LintContext& report)
{
    const sites::Profile& profile = report.target.profile;
    const bool valet = profile.moduleSystem == sites::ModuleSystem::Valet;
    QSet<QString> loaded;
    for (const LoadedModule& module : loadedModules(report.script)) {
        const Command& command = *module.command;
        const QString name = QString::fromUtf8(module.name.text).section(u'/', 0, 0);
        const QString prerequisite = profile.modulePrerequisites.value(name);
        loaded.insert(name);
        if (command.guarded || name.contains(u'$'))
            continue;
        if (profile.id != u"generic" && valet != (command.word(0) == "vpkg_require")) {
            const Span verb{command.span().begin, command.words[command.word(0) == "module" ? 1 : 0].span.end};
            if (verb.end + 1 == module.name.span.begin) {
                report.add(Warning, "site-modules", verb,
                           valet ? Tr::tr("%1 uses VALET, not modules.").arg(profile.name)
                                 : Tr::tr("%1 uses modules, not VALET.").arg(profile.name),
                           {replaceWith(verb, valet ? "vpkg_require" : "module load", false)});
            }
        } else if (profile.moduleVersionsRequired && !module.name.text.contains('/') && !name.startsWith(u"PrgEnv-")
                   && !name.startsWith(u"cray")) {
            report.add(Warning, "site-modules", module.name.span,
                       Tr::tr("%1 has no default versions. Name one, as in %2/VERSION.")
                           .arg(profile.name, shown(module.name.text)));
        } else if (!prerequisite.isEmpty() && !loaded.contains(prerequisite)) {
            const Edit edit = insertLines(report.script, report.script.wholeLines(command.statement).begin,
                                          {loadCommand(prerequisite.toUtf8(), profile.moduleSystem)});
            report.add(Warning, "site-modules", module.name.span,
                       Tr::tr("On %1, load %2 before %3.").arg(profile.name, prerequisite, shown(module.name.text)),
                       {{Tr::tr("Load %1 first").arg(prerequisite), {edit}}});
        }
    }
}

void checkRestatedSteps(LintContext& report)
{
    const sites::Profile& profile = report.target.profile;
    const Request& request = report.requests.first();
    for (const Command& command : report.script.body().commands) {
        const qsizetype index = command.programIndex();
        if (command.program() != "srun" || command.word(index + 1).startsWith('-')
            || command.word(index + 1).startsWith('$'))
            continue;
        const Span srun = command.words[index].span;
        report.add(Warning, "site-srun", srun,
                   Tr::tr("On %1, srun must repeat the nodes, tasks, CPUs and GPUs.").arg(profile.name),
                   {replaceWith(srun, "srun " + restatedRequest(request, profile), false)});
    }
}

} // namespace

void checkSite(LintContext& report)
{
    const sites::Profile& profile = report.target.profile;
    if (report.script.isWrapper() || report.script.text().trimmed().isEmpty())
        return;
    const QList<sites::Rule> rules = rulesOf(profile);
    for (int part = 0; part < report.requests.size(); ++part) {
        const bool gpuJob = isGpuJob(report.requests[part], profile);
        for (const sites::Rule& rule : rules) {
            // Later parts inherit such options as the account.
            if ((part == 0 || rule.must != sites::Rule::Must::BeSet) && breaks(report.script, part, rule, gpuJob))
                reportBrokenRule(report, rule, part);
        }
        if (gpuJob)
            checkGpuConventions(report, part);
    }
    checkSiteModules(report);
    if (profile.srunRestatesRequest && report.requests.first().gpus.count > 0)
        checkRestatedSteps(report);
}

} // namespace outrigger::script
