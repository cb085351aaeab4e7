#include "environment/checks.h"

namespace outrigger::environment {
namespace {

DoctorFindings checkPath(const Inspection& inspection)
{
    const auto [count, example, isOnPath, unused] = inspection.home.first("programs");
    if (count.isEmpty() || !isOnPath.isEmpty())
        return {};
    const QByteArray startup = startupFile(inspection);
    return {{"user-bin", Severity::Warning, inspection.places.home + "/.local/bin",
             Tr::tr("~/.local/bin is not on your PATH, so its programs are not found."),
             Tr::tr("%1: command not found").arg(displayText(example)),
             Tr::tr("Add it at the end of the PATH, in %1.").arg(displayText(startup)),
             always(appendingChange(Tr::tr("Add ~/.local/bin to the PATH"), startup,
                                    R"(export PATH="$PATH:$HOME/.local/bin")"))}};
}

DoctorFindings checkKernels(const Inspection& inspection)
{
    DoctorFindings findings;
    for (const Kernel& kernel : inspection.kernels) {
        if (!kernel.isLost)
            continue;
        findings.append({"kernel", Severity::Warning, kernel.folder,
                         Tr::tr("The Jupyter kernel “%1” cannot start.").arg(kernel.name),
                         Tr::tr("%1 does not exist.").arg(displayText(kernel.program)),
                         Tr::tr("Remove it. If its environment has moved, register that one anew."),
                         always({.title = Tr::tr("Remove the kernel “%1”").arg(kernel.name),
                                 .script = ChangeScript().set("path", kernel.folder).with({"remove.sh", "keep.sh"}),
                                 .undoing = Tr::tr("The kernel is put back.")})});
    }
    return findings;
}

DoctorFindings checkRequirements(const Inspection& inspection)
{
    DoctorFindings findings;
    const QByteArray groups = inspection.home.first("groups")[0];
    for (const sites::Requirement& group : inspection.profile.requiredGroups) {
        if (groups.split(' ').contains(group.name.toUtf8()))
            continue;
        findings.append({"site-group", Severity::Error, group.name.toUtf8(),
                         Tr::tr("This site needs you in the group %1.").arg(group.name),
                         Tr::tr("Your groups: %1").arg(displayText(groups)),
                         Tr::tr("Run the site's command for it, then log in again. Only the site can undo that."),
                         always({.title = Tr::tr("Join the group %1").arg(group.name),
                                 .script = ChangeScript().set("site_command", group.fix.toUtf8()).with({"site.sh"})})});
    }
    for (const sites::Requirement& variable : inspection.profile.requiredVariables) {
        const QByteArray name = variable.name.toUtf8();
        if (inspection.home.all("variable").contains(Facts::Values{name, "set"}))
            continue;
        const QByteArray startup = startupFile(inspection);
        findings.append({"site-variable", Severity::Warning, name, Tr::tr("This site needs %1 set.").arg(variable.name),
                         Tr::tr("A login shell does not export it."), Tr::tr("Set it in %1.").arg(displayText(startup)),
                         always(appendingChange(Tr::tr("Set %1").arg(variable.name), startup, variable.fix.toUtf8()))});
    }
    return findings;
}

} // namespace

DoctorFindings checkLogin(const Inspection& inspection)
{
    return checkRequirements(inspection) + checkPath(inspection) + checkKernels(inspection);
}

} // namespace outrigger::environment
