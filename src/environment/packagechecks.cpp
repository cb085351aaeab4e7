#include "core/shellwords.h"
#include "environment/checks.h"
#include "environment/making.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrigger::environment {
namespace {

using sites::Vendor;

struct Package
{
    QString name;
    QByteArray folder;
    QByteArray cudaExtension;
};

QList<Package> packagesOf(const Interpreter& python)
{
    QList<Package> packages;
    for (const QJsonValue each : python.facts["packages"].toArray())
        packages.append({each["name"].toString(), each["folder"].toString().toLatin1(),
                         each["cudaExtension"].toString().toLatin1()});
    return packages;
}

/// Runs `commands` with `python` defined, after a snapshot of the environment's packages.
EnvironmentChange changingPackages(const Inspection& inspection, const QString& title, const QByteArrayList& commands,
                                   const ImportCheck& imports)
{
    return {.title = title,
            .script = checkedScript(inspection, imports)
                          .set("site", inspection.own.path("site"))
                          .define("change_packages", commands)
                          .with({"packages.sh", "snapshot.sh", "pip.sh"}),
            .undoing = Tr::tr(
                "The packages that this fix changes go back to what they were. Those that you install later stay."),
            .finishing = Tr::tr("The old versions of the packages that were replaced, in a hidden folder of %1.")
                             .arg(displayText(inspection.choice.folder)),
            .weight = imports.runsImports ? EnvironmentChange::Weight::Imports : EnvironmentChange::Weight::Light,
            .disturbsJobs = true};
}

DoctorFindings checkPip(const Inspection& inspection)
{
    const Interpreter& own = inspection.own;
    const QByteArray& folder = inspection.choice.folder;
    // uv makes venvs without pip on purpose.
    if (!inspection.python.has("venv") || !own.is("isVenv") || !own.path("pip").isEmpty()
        || inspection.python.first("venv")[0].contains("\nuv ="))
        return {};
    DoctorFinding finding{"venv-pip",
                          Severity::Error,
                          folder,
                          Tr::tr("This venv has no pip."),
                          Tr::tr("Typing pip there finds another one or none, and installs elsewhere."),
                          Tr::tr("Install pip into it.")};
    const QByteArray spare =
        inspection.reference.version() == own.version() ? inspection.reference.path("pip") : QByteArray();
    QByteArrayList commands{"python -m ensurepip --default-pip"};
    if (!own.is("canEnsurePip")) {
        commands = {
            "inside cp -RL -- " + shellQuote(spare) + " \"$site/pip\"",
            R"(printf '#!/bin/sh\nexec "${0%%/*}/python3" -m pip "$@"\n' | tee "$environment/bin/pip3" >"$environment/bin/pip")",
            R"(chmod +x "$environment/bin/pip" "$environment/bin/pip3")"};
    }
    const bool downloads = !own.is("canEnsurePip") && spare.isEmpty();
    EnvironmentChange change =
        changingPackages(inspection, Tr::tr("Install pip into %1").arg(displayText(folder)),
                         downloads ? QByteArrayList{"download_pip"} : commands, {.needed = {"pip"}});
    if (downloads) {
        change.weight = EnvironmentChange::Weight::Downloads;
        finding.fix = Tr::tr("This Python has no copy of pip, so download get-pip.py from pip's makers and run it.");
    }
    finding.makeChange = always(change);
    return {finding};
}

DoctorFindings checkUserPackages(const Inspection& inspection, const QList<Package>& packages)
{
    const PythonSetup& choice = inspection.choice;
    const QByteArray userSite = inspection.own.path("userSite");
    QStringList names;
    for (const Package& package : packages) {
        if (isWithin(package.folder, userSite))
            names.append(package.name);
    }
    // A python3 that ignores its venv has nowhere else to keep packages.
    const bool ignoresVenv = inspection.python.has("venv") && !inspection.own.is("isVenv");
    if (names.isEmpty() || ignoresVenv || (choice.folder.isEmpty() && choice.image.isEmpty()))
        return {};

    QByteArray file =
        choice.folder + (inspection.python.has("conda") ? "/etc/conda/activate.d/outrigger.sh" : "/bin/activate");
    QByteArray lines = "export PYTHONNOUSERSITE=1";
    if (choice.folder.isEmpty()) {
        file = startupFile(inspection);
        lines = "export APPTAINERENV_PYTHONNOUSERSITE=1 SINGULARITYENV_PYTHONNOUSERSITE=1";
    }
    DoctorFinding finding{
        "user-packages",
        Severity::Warning,
        userSite,
        choice.folder.isEmpty() ? Tr::tr("The container uses packages from ~/.local in place of its own.")
                                : Tr::tr("Packages in ~/.local leak into this environment."),
        u"%1: %2"_s.arg(displayText(userSite), someOf(names)),
        Tr::tr("Set PYTHONNOUSERSITE in %1. First install properly what you import from there, or name it "
               "as not needed (* for all).")
            .arg(displayText(file))};
    finding.parameter = {Tr::tr("Modules not needed"), {}};
    finding.makeChange = [inspection, file, lines](const QByteArray& unneeded) -> Result<EnvironmentChange> {
        ImportCheck imports{.runsImports = true, .addedLines = lines};
        for (const QByteArray& name : QByteArray(unneeded).replace(',', ' ').simplified().split(' '))
            imports.dispensable.append("user=" + name);
        EnvironmentChange change =
            appendingChange(Tr::tr("Make Python ignore ~/.local (edits %1)").arg(displayText(file)), file, lines,
                            checkedScript(inspection, imports));
        change.weight = EnvironmentChange::Weight::Imports;
        return change;
    };
    return {finding};
}

QStringList modelsOf(const QList<Gpu>& gpus)
{
    QStringList models;
    for (const Gpu& gpu : gpus)
        models.append(gpu.architecture.isEmpty() ? gpu.model : u"%1 (%2)"_s.arg(gpu.model, gpu.architecture));
    return models;
}

void offerReinstall(DoctorFinding& finding, const Inspection& inspection, const QList<Package>& packages,
                    const QList<Gpu>& gpus)
{
    if (!isWithin(inspection.own.path("site"), inspection.choice.folder)) {
        finding.fix = Tr::tr("Choose another module or container, or make an environment with the right build.");
        finding.offer = DoctorFinding::Offer::NewEnvironment;
        return;
    }
    QByteArrayList names{"torch"};
    for (const Package& package : packages) {
        if (package.name == "torchvision" || package.name == "torchaudio")
            names.append(package.name.toLatin1());
    }
    finding.fix = Tr::tr("Install the newest PyTorch that is built for these GPUs.");
    finding.parameter = {Tr::tr("Package index"), pytorchIndexFor(gpus).toUtf8()};
    finding.makeChange = [inspection, names](const QByteArray& index) -> Result<EnvironmentChange> {
        if (index.isEmpty())
            return Error(Tr::tr("No index is known for these GPUs."),
                         Tr::tr("Take one from PyTorch's installation page."));
        const QByteArray install = "python -m pip install --no-cache-dir --force-reinstall --index-url "
                                   + shellJoin(QByteArrayList{index} + names);
        EnvironmentChange change =
            changingPackages(inspection, Tr::tr("Replace PyTorch in %1").arg(displayText(inspection.choice.folder)),
                             {install}, {.runsImports = true, .needed = {"torch"}});
        change.weight = EnvironmentChange::Weight::Downloads;
        return change;
    };
}

DoctorFindings checkTorch(const Inspection& inspection, const QList<Package>& packages)
{
    const QJsonObject torch = inspection.own.facts["torch"].toObject();
    if (torch.isEmpty())
        return {};
    const Vendor builtFor = torch.contains("hip")    ? Vendor::Amd
                            : torch.contains("cuda") ? Vendor::Nvidia
                                                     : Vendor::Unknown;
    const QStringList architectures = torch["architectures"].toVariant().toStringList();
    DoctorFinding finding{"torch-build", Severity::Error, torch["folder"].toString().toLatin1()};
    finding.evidence = (u"torch "_s + torch["__version__"].toString() + u' ' + architectures.join(u' ')).trimmed();
    if (inspection.gpus.isEmpty()) {
        finding.severity = Severity::Hint;
        finding.message = Tr::tr("This cluster's GPUs are unknown, so PyTorch's build was not judged.");
        finding.fix = Tr::tr("Test it on a GPU, or give the cluster a site profile.");
        return {finding};
    }

    QList<Gpu> ofVendor = inspection.gpus;
    ofVendor.removeIf([&](const Gpu& gpu) { return gpu.vendor != builtFor; });
    QList<Gpu> unserved = ofVendor;
    unserved.removeIf([&](const Gpu& gpu) {
        return architectures.isEmpty() || gpu.architecture.isEmpty() || runsOn(architectures, gpu.architecture);
    });
    const QString here = someOf(modelsOf(inspection.gpus));
    if (builtFor == Vendor::Unknown) {
        finding.message = Tr::tr("This PyTorch is built for CPUs only, and cannot use the GPUs here: %1.").arg(here);
    } else if (ofVendor.isEmpty()) {
        finding.message = Tr::tr("This PyTorch is built for %1 GPUs, and cannot use those here: %2.")
                              .arg(sites::vendorName(builtFor), here);
    } else if (!unserved.isEmpty()) {
        finding.check = "torch-architecture";
        finding.severity = unserved.size() == ofVendor.size() ? Severity::Error : Severity::Hint;
        finding.message = Tr::tr("This PyTorch has no code for %1.").arg(someOf(modelsOf(unserved)));
    } else {
        return {};
    }
    offerReinstall(finding, inspection, packages, unserved.isEmpty() ? inspection.gpus : unserved + ofVendor);
    return {finding};
}

DoctorFindings checkWantedModule(const Inspection& inspection, const QList<Package>& packages)
{
    if (!inspection.python.has("lacksModule"))
        return {};
    const QByteArray& module = inspection.wantedModule;
    DoctorFinding finding = installingPackages(inspection);
    finding.check = "missing-package";
    finding.severity = Severity::Error;
    finding.path = module;
    finding.message = Tr::tr("This Python lacks %1, which the job imports.").arg(displayText(module));
    finding.evidence = "No module named '" + displayText(module) + u'\'';
    if (module == "torch") {
        finding.parameter.reset();
        finding.makeChange = nullptr;
        offerReinstall(finding, inspection, packages, inspection.gpus);
        return {finding};
    }
    // Only well-known names are filled in. A stranger's package may have the name of the user's own file.
    const QJsonObject known = QJsonDocument::fromJson(resource("environment/packages.json")).object();
    finding.parameter->usual = known[QString::fromUtf8(module)].toString().toUtf8();
    if (finding.parameter->usual.isEmpty())
        finding.fix += u' ' + Tr::tr("If it is a file of your own, check the job's folder instead.");
    return {finding};
}

DoctorFindings checkCudaOnly(const Inspection& inspection, const QList<Package>& packages)
{
    const QJsonObject torch = inspection.own.facts["torch"].toObject();
    const auto isAmd = [](const Gpu& gpu) { return gpu.vendor == Vendor::Amd; };
    const bool isForAmd =
        torch.contains("hip") || (!inspection.gpus.isEmpty() && std::ranges::all_of(inspection.gpus, isAmd));
    DoctorFindings findings;
    for (const Package& package : isForAmd ? packages : QList<Package>()) {
        // torchvision and torchaudio are replaced together with a PyTorch of the wrong kind.
        const bool followsTorch =
            !torch.contains("hip") && (package.name == "torchvision" || package.name == "torchaudio");
        const bool isNamed = isCudaOnlyPackage(package.name);
        if (followsTorch || (!isNamed && package.cudaExtension.isEmpty()))
            continue;
        DoctorFinding finding{"cuda-only", Severity::Warning, joinPath(package.folder, package.name.toUtf8())};
        finding.message = isNamed ? Tr::tr("%1 works on NVIDIA GPUs only.").arg(package.name)
                                  : Tr::tr("%1 was compiled for CUDA, and will not load with ROCm.").arg(package.name);
        finding.evidence = isNamed ? Tr::tr("It is installed in %1").arg(displayText(package.folder))
                                   : Tr::tr("%1 links to CUDA's libraries").arg(displayText(package.cudaExtension));
        finding.fix = isNamed
                          ? Tr::tr("Remove it, and install its ROCm counterpart if there is one.")
                          : Tr::tr("Remove it, and build it again with ROCm's PyTorch, which translates CUDA to HIP. "
                                   "If its setup.py insists on CUDA, let torch.version.hip count too.");
        if (isWithin(package.folder, inspection.choice.folder)) {
            const QByteArray removal = "python -m pip uninstall --yes -- " + shellQuote(package.name.toUtf8());
            const ImportCheck imports{.runsImports = true, .dispensable = {"package=" + package.name.toUtf8()}};
            finding.makeChange =
                always(changingPackages(inspection, Tr::tr("Remove %1").arg(package.name), {removal}, imports));
        }
        findings.append(finding);
    }
    return findings;
}

} // namespace

DoctorFinding installingPackages(const Inspection& inspection)
{
    const QByteArray& folder = inspection.choice.folder;
    DoctorFinding finding{"install", Severity::Hint, folder};
    finding.parameter = {Tr::tr("Packages"), {}};
    if (!isWithin(inspection.own.path("site"), folder)) {
        finding.fix = Tr::tr("This Python cannot be changed. Make an environment on it, which holds your own packages, "
                             "and choose that as the job's Python.");
        finding.offer = DoctorFinding::Offer::NewEnvironment;
        return finding;
    }
    finding.fix = Tr::tr("Install packages into %1 with pip.").arg(displayText(folder));
    finding.makeChange = [inspection](const QByteArray& typed) -> Result<EnvironmentChange> {
        const Result<QByteArrayList> names = packagesIn(typed);
        if (!names || names->isEmpty())
            return names ? Error(Tr::tr("Name a package.")) : names.error();
        if (inspection.own.path("pip").isEmpty())
            return Error(Tr::tr("This venv has no pip."), Tr::tr("Install pip into it."));
        EnvironmentChange change = changingPackages(
            inspection,
            Tr::tr("Install %1 into %2").arg(displayText(names->join(' ')), displayText(inspection.choice.folder)),
            {"python -m pip install --no-cache-dir -- " + shellJoin(*names)}, {.runsImports = true});
        change.weight = EnvironmentChange::Weight::Downloads;
        return change;
    };
    return finding;
}

DoctorFindings checkPackages(const Inspection& inspection)
{
    const QList<Package> packages = packagesOf(inspection.own);
    return checkPip(inspection) + checkWantedModule(inspection, packages) + checkUserPackages(inspection, packages)
           + checkTorch(inspection, packages) + checkCudaOnly(inspection, packages);
}

} // namespace outrigger::environment
