#include "health/jobscript.h"

#include "core/shellwords.h"
#include "core/tr.h"
#include "health/probefiles.h"
#include "script/setup.h"

namespace outrigger::health {
namespace {

/// resources/remote/health/checks.sh looks for this line.
constexpr QByteArrayView lastScriptLine = "\necho \"The check ended with status $?.\"\n";

QByteArrayList loadLines(const sites::Profile& profile, const sites::Software& software)
{
    QByteArrayList lines;
    for (const QString& module :
         software.modules + (software.image.isEmpty() ? QStringList() : profile.containerModules))
        lines.append(script::loadCommand(module.toUtf8(), profile.moduleSystem));
    return lines;
}

QByteArray containerPrefix(const sites::Profile& profile, const QString& image, sites::Vendor vendor)
{
    return profile.containerCommand(vendor).toUtf8() + ' ' + script::quotePath(image.toUtf8());
}

/// Lets a container see the probe's source and builds.
QByteArray bindLine(const QByteArray& variable, const QByteArray& stateFolder)
{
    return "export " + variable + '=' + shellQuote(stateFolder + "/probe") + "\"${" + variable + ":+,$" + variable
           + "}\"";
}

/// Where the profile names no toolchain, the cluster may have a module of the obvious name.
QByteArrayList obviousToolchain(const Site& site, sites::Vendor vendor)
{
    QByteArrayList lines;
    for (const auto& [maker, module] : {std::pair(sites::Vendor::Amd, "rocm"), {sites::Vendor::Nvidia, "cuda"}}) {
        const auto found =
            std::ranges::find_if(site.facts->modules, [name = QLatin1String(module)](const QString& each) {
                return each.section(u'/', 0, 0).compare(name, Qt::CaseInsensitive) == 0;
            });
        if (found == site.facts->modules.end() || (vendor != maker && vendor != sites::Vendor::Unknown))
            continue;
        const QByteArray load = script::loadCommand(found->section(u'/', 0, 0).toUtf8(), site.profile.moduleSystem);
        lines.append(maker == sites::Vendor::Amd ? "command -v hipcc >/dev/null || " + load
                                                 : "command -v nvcc >/dev/null || " + load);
    }
    return lines;
}

/// The first command that fails ends the job, with a result that says so. Failures inside a function or a sourced file
/// do not count.
QByteArrayList mustSucceed(const QByteArrayList& commands, const QByteArrayList& probe)
{
    if (commands.isEmpty())
        return {};
    return QByteArrayList{
               "outrigger_stop() {",
               "    " + shellJoin(probe) + " --failed-setup \"$1\"",
               "    " + lastScriptLine.toByteArray().trimmed(),
               "    exit 0",
               "}",
               "trap 'outrigger_status=$?; ((${#BASH_SOURCE[@]} > 1)) || outrigger_stop $outrigger_status' ERR"}
           + commands + QByteArrayList{"trap - ERR"};
}

} // namespace

QByteArray usualPython(const sites::Profile& profile, const sites::GpuKind* kind)
{
    if (!kind)
        return "python3";
    const sites::Software& software =
        kind->pytorch.modules.isEmpty() && kind->pytorch.image.isEmpty() ? kind->tensorflow : kind->pytorch;
    const QByteArray python = software.image.isEmpty()
                                  ? QByteArray("python3")
                                  : containerPrefix(profile, software.image, kind->vendor) + " python3";
    return (loadLines(profile, software) << python).join(" && ");
}

QByteArray checkScript(const CheckRequest& request, const Site& site, const QString& partition,
                       const slurm::GpuCount& gpus)
{
    // Unlike `module`, VALET's commands are not inherited.
    QByteArrayList lines{site.profile.moduleSystem == sites::ModuleSystem::Valet ? "#!/bin/bash -l" : "#!/bin/bash"};
    lines << "builtin source " + shellQuote(probeFolder(site.stateFolder) + "/plain.sh");
    QByteArrayList setup;
    // With eval, a syntax error or a failure on the left of && is a failure too.
    for (const QByteArray& command : request.setup) {
        if (!command.trimmed().isEmpty())
            setup << "eval " + shellQuote(command);
    }
    QByteArrayList probe{"bash", probeFolder(site.stateFolder) + "/run.sh"};
    if (request.level == Level::Environment) {
        probe << "--environment-only";
        lines += mustSucceed(setup, probe);
        probe << "--expect-gpus" << QByteArray::number(gpus.count);
        return (lines << shellJoin(probe + request.probeOptions)).join('\n') + lastScriptLine.toByteArray();
    }

    const sites::GpuKind* kind = site.profile.gpuKindFor(partition, gpus.type);
    const sites::Vendor vendor = site.profile.vendorFor(partition, gpus.type);
    const sites::Software toolchain = kind ? kind->toolchain : sites::Software();
    const bool hasToolchain = !toolchain.modules.isEmpty() || !toolchain.image.isEmpty();
    lines += mustSucceed(setup + loadLines(site.profile, toolchain), probe);
    if (!hasToolchain)
        lines += obviousToolchain(site, vendor);
    if (!toolchain.image.isEmpty() || request.checksPython || request.probeOptions.contains("--prefix")) {
        for (const QByteArray name : {"APPTAINER_BINDPATH", "SINGULARITY_BINDPATH"})
            lines << bindLine(name, site.stateFolder);
    }

    probe << "--cache" << site.stateFolder + "/probe/builds";
    if (!toolchain.image.isEmpty())
        probe << "--prefix" << containerPrefix(site.profile, toolchain.image, vendor);
    if (request.level == Level::Soak)
        probe << "--soak" << QByteArray::number(qint64(request.soak.count()));
    if (request.checksPython)
        probe << "--python" << (request.python.trimmed().isEmpty() ? usualPython(site.profile, kind) : request.python);
    return (lines << shellJoin(probe + request.probeOptions)).join('\n') + lastScriptLine.toByteArray();
}

QByteArray guardBuildCommands(const sites::Profile& profile, const QByteArray& stateFolder)
{
    QByteArrayList lines;
    for (const QByteArray name : {"APPTAINER_BINDPATH", "SINGULARITY_BINDPATH"})
        lines << bindLine(name, stateFolder);
    const QByteArray binds = lines.join("; ");
    for (const auto& [vendor, name, module] :
         {std::tuple(sites::Vendor::Amd, "amd", "rocm"), {sites::Vendor::Nvidia, "nvidia", "cuda"}}) {
        QStringList architectures;
        sites::Software toolchain;
        for (const sites::GpuKind& kind : profile.gpus) {
            if (kind.vendor != vendor)
                continue;
            architectures.append(kind.architecture);
            if (toolchain.modules.isEmpty() && toolchain.image.isEmpty())
                toolchain = kind.toolchain;
        }
        if (architectures.isEmpty() && !profile.gpus.isEmpty())
            continue;
        architectures.removeDuplicates();
        QByteArrayList setup = loadLines(profile, toolchain);
        QByteArray prefix;
        if (!toolchain.image.isEmpty())
            prefix = binds + "; "
                     + (std::exchange(setup, {}) << containerPrefix(profile, toolchain.image, vendor)).join(" && ");
        else if (setup.isEmpty())
            setup << (vendor == sites::Vendor::Amd ? "command -v hipcc || " : "command -v nvcc || ")
                         + script::loadCommand(module, profile.moduleSystem);
        // One kind whose architecture is unknown calls for the usual ones.
        const QByteArray targets = architectures.contains(QString()) ? QByteArray() : architectures.join(u',').toUtf8();
        lines << '(' + (setup << shellJoin({"build", name, targets, prefix})).join('\n') + ')';
    }
    return lines.join('\n');
}

QByteArray withSeed(QByteArray script, qint64 seed)
{
    if (script.endsWith(lastScriptLine))
        script.insert(script.size() - lastScriptLine.size(), " --seed " + QByteArray::number(seed));
    return script;
}

} // namespace outrigger::health
