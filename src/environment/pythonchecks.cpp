#include "core/shellwords.h"
#include "environment/checks.h"

#include <QRegularExpression>

namespace outrigger::environment {
namespace {

bool isWrapped(const Inspection& inspection)
{
    return inspection.choice.image.isEmpty() && inspection.reference.is("inContainer");
}

/// Whether the user named a Python, rather than getting the login node's.
bool hasChosenPython(const Inspection& inspection)
{
    const Facts::Values loaded = inspection.python.first("loaded");
    return inspection.reference.runs() && (!inspection.choice.image.isEmpty() || loaded[0] != loaded[1]);
}

/// The names of the packages in the venv's own folder, whether or not its python3 sees them.
QByteArrayList packagesInVenv(const Inspection& inspection)
{
    QByteArrayList names;
    for (const Facts::Values& fact : inspection.python.all("venvPackage"))
        names.append(fact[0].split('-').first().toLower());
    return names;
}

/// Returns true if this venv relies on the PyTorch in the chosen container.
bool needsTorchOfContainer(const Inspection& inspection)
{
    const Interpreter& reference = inspection.reference;
    const QByteArray torch = reference.path("torchFolder");
    return reference.is("inContainer") && !torch.isEmpty() && !isWithin(torch, reference.path("userSite"))
           && !packagesInVenv(inspection).contains("torch");
}

/// Users of a module that wraps a container link the venv's python3 to the wrapper. It then ignores the venv, and pip
/// installs into ~/.local. That works, as long as the venv holds nothing.
bool worksThroughWrapper(const Inspection& inspection)
{
    const auto isInEveryVenv = [](const QByteArray& name) {
        return name == "pip" || name == "setuptools" || name == "wheel";
    };
    const Interpreter& own = inspection.own;
    return inspection.choice.image.isEmpty() && own.is("inContainer") && !own.is("isVenv")
           && std::ranges::all_of(packagesInVenv(inspection), isInEveryVenv);
}

QString interpreterProblem(const Inspection& inspection)
{
    const Interpreter& own = inspection.own;
    const Interpreter& reference = inspection.reference;
    const QString made = inspection.versionOfVenv();
    if (!own.runs())
        return Tr::tr("This venv's python3 does not start.");
    if (worksThroughWrapper(inspection))
        return {};
    if (!own.is("isVenv"))
        return Tr::tr("This venv's python3 ignores the venv, so packages go elsewhere.");
    if (!made.isEmpty() && made != own.version())
        return Tr::tr("This venv was made for Python %1, but its python3 is %2.").arg(made, own.version());
    const bool isSame = own.path("base") == reference.path("base") && own.version() == reference.version()
                        && own.is("inContainer") == reference.is("inContainer");
    if (isSame && isWrapped(inspection) && needsTorchOfContainer(inspection) && own.path("torchFolder").isEmpty())
        return Tr::tr("This venv cannot import the loaded module's PyTorch.");
    if (isSame || !hasChosenPython(inspection))
        return {};
    return inspection.choice.image.isEmpty() ? Tr::tr("This venv's python3 is not the loaded module's.")
                                             : Tr::tr("This venv's python3 is not the container's.");
}

EnvironmentChange relinking(const Inspection& inspection)
{
    const Interpreter& own = inspection.own;
    const Interpreter& reference = inspection.reference;
    const QByteArray& folder = inspection.choice.folder;
    const bool needsTorch = needsTorchOfContainer(inspection);
    // A python3 that ignored the venv could import every package of its base Python.
    const bool seesBase = needsTorch || (own.runs() && !own.is("isVenv"));
    ImportCheck imports{.runsImports = true};
    if (needsTorch)
        imports.needed = {"torch"};
    // A link made inside the container reaches the login node's own Python only by chance, so its packages may be lost.
    if (isWrapped(inspection) && !own.is("inContainer") && own.path("base") == "/usr")
        imports.dispensable = {"system"};
    const QByteArray script =
        checkedScript(inspection, imports)
            .set("python", reference.path("executable"))
            .set("wrapper", isWrapped(inspection) ? reference.command : QByteArray())
            .set("sees_base", seesBase ? "yes" : "")
            .set("base_packages", seesBase && reference.is("isVenv") && !isWithin(reference.path("site"), folder)
                                      ? reference.path("site")
                                      : QByteArray())
            .set("site", folder + "/lib/python" + reference.version().toLatin1() + "/site-packages")
            .with({"interpreter.sh", "launcher.sh", "keep.sh"});
    return {.title = Tr::tr("Repair the Python of %1").arg(displayText(folder)),
            .script = script,
            .undoing = Tr::tr("The venv gets its old links and pyvenv.cfg back."),
            .weight = EnvironmentChange::Weight::Imports,
            .disturbsJobs = true};
}

/// Returns the lines that make a script run with `python`. Linux allows no space in a #! path, and only 127 bytes.
QByteArray firstLinesFor(const QByteArray& python)
{
    if (shellQuote(python) == python && python.size() < 120)
        return "#!" + python + '\n';
    QByteArray quoted = python;
    for (const char* special : {"\\", "\"", "$", "`"})
        quoted.replace(special, "\\"_ba + special);
    return "#!/bin/sh\n'''exec' \"" + quoted + "\" \"$0\" \"$@\"\n' '''\n";
}

EnvironmentChange repointing(const Inspection& inspection, const QByteArrayList& scripts, const QByteArray& python)
{
    return {.title = Tr::tr("Point the scripts in %1 at %2")
                         .arg(displayText(parentFolder(scripts.first())), displayText(python)),
            .script = checkedScript(inspection)
                          .setList("scripts", scripts)
                          .set("first_lines", firstLinesFor(python))
                          .with({"scripts.sh", "keep.sh"}),
            .undoing = Tr::tr("The scripts are put back as they were.")};
}

DoctorFindings checkOwnScripts(const Inspection& inspection)
{
    const QByteArray& folder = inspection.choice.folder;
    DoctorFindings findings;
    QByteArrayList scripts;
    QStringList names;
    for (const Facts::Values& fact : inspection.python.all("strayScript")) {
        scripts.append(fact[0]);
        names.append(displayText(baseName(fact[0])));
    }
    if (!scripts.isEmpty()) {
        findings.append({"script-interpreter", Severity::Error, folder + "/bin",
                         Tr::tr("Scripts of this environment start another Python: %1.").arg(someOf(names)),
                         u"%1: #!%2"_s.arg(names.first(), displayText(inspection.python.first("strayScript")[1])),
                         Tr::tr("Make their first lines name this environment's Python."),
                         always(repointing(inspection, scripts, inspection.choice.python()))});
    }
    if (inspection.python.has("activatesOther")) {
        const QByteArray old = inspection.python.first("activatesOther")[0];
        const EnvironmentChange change{
            .title = Tr::tr("Correct the activate scripts of %1").arg(displayText(folder)),
            .script = checkedScript(inspection).set("old_place", old).with({"activate.sh", "keep.sh"}),
            .undoing = Tr::tr("The scripts are put back as they were.")};
        const bool isReplaceable = shellQuote(folder) == folder;
        findings.append({"venv-moved", Severity::Error, folder + "/bin/activate",
                         Tr::tr("This venv was moved or copied, and activating it leads to the old place."),
                         "VIRTUAL_ENV=" + displayText(old),
                         isReplaceable ? Tr::tr("Put the new place in its activate scripts.")
                                       : Tr::tr("Move it to a path without spaces or quotes, and examine it again."),
                         isReplaceable ? always(change) : nullptr});
    }
    return findings;
}

DoctorFinding userScriptFinding(const Inspection& inspection, const Facts::Values& fact)
{
    const auto& [script, interpreter, problem, worksHere] = fact;
    const QString name = displayText(baseName(script));
    DoctorFinding finding{"script-interpreter", Severity::Warning, script,
                          problem == "missing" ? Tr::tr("%1 names a Python that does not exist.").arg(name)
                                               : Tr::tr("%1 starts a Python that lacks its package, %2.")
                                                     .arg(name, displayText(problem.split(' ').last())),
                          u"%1: #!%2"_s.arg(displayText(script), displayText(interpreter))};
    if (!worksHere.isEmpty()) {
        finding.fix =
            Tr::tr("Make its first line name %1, which has the package.").arg(displayText(inspection.own.command));
        finding.makeChange = always(repointing(inspection, {script}, inspection.own.command));
    } else {
        finding.fix = Tr::tr("Examine the environment that it belongs to, or else remove it.");
        finding.makeChange = always({.title = Tr::tr("Remove %1").arg(displayText(script)),
                                     .script = ChangeScript().set("path", script).with({"remove.sh", "keep.sh"}),
                                     .undoing = Tr::tr("The script is put back.")});
    }
    return finding;
}

} // namespace

DoctorFindings checkEntering(const Inspection& inspection)
{
    const PythonSetup& choice = inspection.choice;
    const Facts& facts = inspection.python;
    if (!facts.has("loaded"))
        return {{"module",
                 Severity::Error,
                 {},
                 Tr::tr("A module could not be loaded."),
                 inspection.enteringComplaint,
                 Tr::tr("Look it up in the list of modules. Some need another one loaded first.")}};
    if (!facts.has("entered"))
        return {{"container", Severity::Error, choice.image, Tr::tr("The container did not start."),
                 inspection.enteringComplaint,
                 Tr::tr("Check the image's path, and choose the module that provides %1.")
                     .arg(inspection.profile.containerRuntime)}};
    if (choice.folder.isEmpty() || facts.has("venv") || facts.has("conda"))
        return {};
    if (facts.has("folderExists") && !facts.has("plainFolder")) {
        const QByteArray folder = shellQuote(choice.folder);
        // The folder is tested first, since no container starts if a bound folder is missing.
        const QByteArray lines = "if [ -d " + folder + " ]; then\n    export APPTAINER_BINDPATH=" + folder
                                 + "${APPTAINER_BINDPATH:+,$APPTAINER_BINDPATH}\n    export SINGULARITY_BINDPATH="
                                 + folder + "${SINGULARITY_BINDPATH:+,$SINGULARITY_BINDPATH}\nfi";
        return {{"container-bind", Severity::Error, choice.folder, Tr::tr("The container cannot see this environment."),
                 Tr::tr("%1 exists outside the container only.").arg(displayText(choice.folder)),
                 Tr::tr("Make that folder visible in every container."),
                 always(appendingChange(Tr::tr("Show %1 in containers").arg(displayText(choice.folder)),
                                        startupFile(inspection), lines))}};
    }
    DoctorFinding finding{"environment",
                          Severity::Error,
                          choice.folder,
                          Tr::tr("%1 is not a venv or conda environment.").arg(displayText(choice.folder)),
                          facts.has("plainFolder") ? Tr::tr("It holds neither pyvenv.cfg nor conda-meta.")
                                                   : Tr::tr("There is no such folder."),
                          Tr::tr("Choose the folder that holds bin/activate, or make a new environment.")};
    finding.offer = DoctorFinding::Offer::NewEnvironment;
    return {finding};
}

DoctorFindings checkInterpreter(const Inspection& inspection)
{
    const Interpreter& own = inspection.own;
    const Interpreter& reference = inspection.reference;
    if (!inspection.python.has("venv")) {
        if (own.runs())
            return {};
        const Severity severity = inspection.choice == PythonSetup() ? Severity::Hint : Severity::Error;
        return {{"python", severity, own.command, Tr::tr("No python3 starts here, so its packages were not examined."),
                 own.complaint,
                 Tr::tr("Choose a module, a container or an environment that has Python 3.6 or later.")}};
    }
    const QString problem = interpreterProblem(inspection);
    if (problem.isEmpty())
        return {};

    QStringList evidence{u"bin/python3 → "_s + displayText(inspection.python.first("venv")[1]), own.complaint};
    if (reference.runs())
        evidence.append(Tr::tr("On the PATH: %1, Python %2").arg(displayText(reference.command), reference.version()));
    evidence.removeAll(QString());
    DoctorFinding finding{"venv-python", Severity::Error, own.command, problem, evidence.join(u'\n')};
    const QString made = inspection.versionOfVenv();
    // This venv uses packages of a Python that cannot be inspected from here, so a fix could lose some unnoticed.
    static const QRegularExpression seesBase("^include-system-site-packages *= *true",
                                             QRegularExpression::MultilineOption);
    const bool leansOnAnother =
        inspection.python.has("pythonIsScript")
        || (!own.runs() && QString::fromUtf8(inspection.python.first("venv")[0]).contains(seesBase));
    if (leansOnAnother && !hasChosenPython(inspection)) {
        finding.fix = Tr::tr("Choose the module or container that it was made with, and examine it again.");
    } else if (reference.runs() && (made.isEmpty() || made == reference.version())) {
        finding.fix = Tr::tr("Make it start %1.").arg(displayText(reference.command));
        if (!hasChosenPython(inspection))
            finding.fix += u' ' + Tr::tr("If it was made with a module or in a container, choose that first.");
        finding.makeChange = always(relinking(inspection));
    } else {
        finding.fix = Tr::tr("Its packages need Python %1. Choose the module or container that it was made with, or "
                             "make a new environment.")
                          .arg(made);
        finding.offer = DoctorFinding::Offer::NewEnvironment;
    }
    return {finding};
}

DoctorFindings checkScripts(const Inspection& inspection)
{
    DoctorFindings findings = checkOwnScripts(inspection);
    for (const Facts::Values& fact : inspection.python.all("userScript")) {
        // Inside a container, a script for the login node's Python looks broken although it works.
        if (inspection.choice.image.isEmpty() || !fact[3].isEmpty())
            findings.append(userScriptFinding(inspection, fact));
    }
    return findings;
}

} // namespace outrigger::environment
