#include "diagnosis/repair.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "diagnosis/remedies.h"

namespace outrigger::diagnosis {
namespace {

remedies::Outcome applyRemedy(const JobFinding& finding, history::Rerun& rerun, const RepairInputs& inputs)
{
    using enum Remedy::Kind;
    const auto& values = finding.values;
    switch (finding.remedy.kind) {
    case None:
        break;
    case Lines:
        return remedies::lines(rerun, finding.remedy.lines);
    case MiopenCache:
        return remedies::miopenCache(rerun, inputs);
    case MoreTime:
        return remedies::moreTime(rerun, inputs);
    case AllowedTime:
        return remedies::allowedTime(rerun, inputs);
    case MoreMemory:
        return remedies::moreMemory(rerun, inputs);
    case Gpu:
        return remedies::gpu(rerun, inputs);
    case OtherNode:
        return remedies::otherNode(rerun, nodeAtFault(finding, inputs.record.job));
    case Requeue:
        return remedies::requeue(rerun);
    case OwnPort:
        return remedies::ownPort(rerun);
    case SiteRules:
        return remedies::siteRules(rerun, inputs);
    case LoadModule:
        return remedies::loadModule(rerun, values.value("command", values.value("library", finding.remedy.module)),
                                    inputs);
    case ModuleVersion:
        return remedies::moduleVersion(rerun, values.value("module"), inputs);
    case LoginShell:
        return remedies::loginShell(rerun);
    case CondaHook:
        return remedies::condaHook(rerun);
    case PythonPackage:
        return values.contains("userSite") ? remedies::noUserSite(rerun)
                                           : remedies::loadModule(rerun, values.value("package"), inputs);
    case NoUserSite:
        return remedies::noUserSite(rerun);
    case ContainerGpuFlag:
        return finding.evidence.text.contains(u" nv files") ? remedies::containerFlag(rerun, "--nv", "--rocm")
                                                            : remedies::containerFlag(rerun, "--rocm", "--nv");
    case ContainerOwnRocm:
        return remedies::containerFlag(rerun, "--rocm", "--bind /dev/kfd,/dev/dri");
    case CachesToScratch:
        return remedies::toScratch(rerun,
                                   {{"XDG_CACHE_HOME", "cache"},
                                    {"CONDA_PKGS_DIRS", "cache/conda"},
                                    {"APPTAINER_CACHEDIR", "cache/containers"},
                                    {"SINGULARITY_CACHEDIR", "cache/containers"}},
                                   inputs.site);
    case TmpToScratch:
        return remedies::toScratch(rerun, {{"TMPDIR", "tmp/$SLURM_JOB_ID"}}, inputs.site);
    case NoMixedPrecision:
        return remedies::noMixedPrecision(rerun);
    case RocmAsCuda:
        return remedies::rocmAsCuda(rerun, inputs);
    }
    return Error(Tr::tr("This has no automatic fix."));
}

} // namespace

Result<Repair> repair(const JobFinding& finding, const history::Rerun& rerun, const RepairInputs& inputs)
{
    history::Rerun fixed = rerun;
    const remedies::Outcome summary = applyRemedy(finding, fixed, inputs);
    if (!summary)
        return Error(summary.error().cause, finding.fix);
    if (fixed.effective().text() == rerun.effective().text()) {
        return Error(script::Script(rerun.script).isShell()
                         ? Tr::tr("The script already has the usual fix.")
                         : Tr::tr("The usual fix is shell code, and this is not a shell script."),
                     finding.fix);
    }
    // Bare lines of shell code mean little without the rule's reason for them.
    return Repair{fixed,
                  finding.remedy.kind == Remedy::Kind::Lines ? QString(finding.fix + u'\n' + *summary) : *summary};
}

bool needsFacts(const JobFinding& finding)
{
    using enum Remedy::Kind;
    return QList{LoadModule, ModuleVersion, PythonPackage, MoreTime, AllowedTime, MoreMemory, SiteRules, RocmAsCuda}
        .contains(finding.remedy.kind);
}

QString nodeAtFault(const JobFinding& finding, const slurm::Job& job)
{
    if (finding.node == NodeBlame::Never)
        return {};
    const QStringList nodes = expandHostList(job.nodeList).valueOr({});
    if (const QString named = finding.values.value("node"); nodes.contains(named))
        return named;
    return nodes.size() == 1 ? nodes.first() : QString();
}

} // namespace outrigger::diagnosis
