#include "diagnosis/repair.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "diagnosis/remedies.h"

namespace outrigger::diagnosis {
namespace {

remedies::Outcome applyRemedy(const Finding& finding, history::Rerun& rerun, const Circumstances& circumstances)
{
    using enum Remedy::Kind;
    const auto& values = finding.values;
    switch (finding.remedy.kind) {
    case None:
        break;
    case Lines:
        return remedies::lines(rerun, finding.remedy.lines);
    case MiopenCache:
        return remedies::miopenCache(rerun, circumstances);
    case MoreTime:
        return remedies::moreTime(rerun, circumstances);
    case AllowedTime:
        return remedies::allowedTime(rerun, circumstances);
    case MoreMemory:
        return remedies::moreMemory(rerun, circumstances);
    case Gpu:
        return remedies::gpu(rerun, circumstances);
    case OtherNode:
        return remedies::otherNode(rerun, nodeAtFault(finding, circumstances.record.job));
    case Requeue:
        return remedies::requeue(rerun);
    case OwnPort:
        return remedies::ownPort(rerun);
    case SiteRules:
        return remedies::siteRules(rerun, circumstances);
    case LoadModule:
        return remedies::loadModule(rerun, values.value("command", values.value("library", finding.remedy.module)),
                                    circumstances);
    case ModuleVersion:
        return remedies::moduleVersion(rerun, values.value("module"), circumstances);
    case LoginShell:
        return remedies::loginShell(rerun);
    case CondaHook:
        return remedies::condaHook(rerun);
    case PythonPackage:
        return values.contains("userSite") ? remedies::noUserSite(rerun)
                                           : remedies::loadModule(rerun, values.value("package"), circumstances);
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
                                   circumstances.site);
    case TmpToScratch:
        return remedies::toScratch(rerun, {{"TMPDIR", "tmp/$SLURM_JOB_ID"}}, circumstances.site);
    }
    return Error(Tr::tr("This has no automatic fix."));
}

} // namespace

Result<Repair> repair(const Finding& finding, const history::Rerun& rerun, const Circumstances& circumstances)
{
    history::Rerun fixed = rerun;
    const remedies::Outcome summary = applyRemedy(finding, fixed, circumstances);
    if (!summary)
        return Error(summary.error().cause, finding.fix);
    if (fixed.effective().text() == rerun.effective().text()) {
        return Error(script::Script(rerun.script).isShell()
                         ? Tr::tr("The script already has the usual fix.")
                         : Tr::tr("The usual fix is shell code, and this is not a shell script."),
                     finding.fix);
    }
    return Repair{fixed, *summary};
}

bool needsFacts(const Finding& finding)
{
    using enum Remedy::Kind;
    return QList{LoadModule, ModuleVersion, PythonPackage, MoreTime, AllowedTime, MoreMemory, SiteRules}.contains(
        finding.remedy.kind);
}

QString nodeAtFault(const Finding& finding, const slurm::Job& job)
{
    if (finding.node == NodeBlame::Never)
        return {};
    const QStringList nodes = expandHostList(job.nodeList).valueOr({});
    if (const QString named = finding.values.value("node"); nodes.contains(named))
        return named;
    return nodes.size() == 1 ? nodes.first() : QString();
}

} // namespace outrigger::diagnosis
