#include "core/text.h"
#include "core/tr.h"
#include "diagnosis/remedies.h"
#include "script/edits.h"
#include "script/lint.h"
#include "script/miopen.h"
#include "script/request.h"
#include "script/setup.h"

namespace outrigger::diagnosis::remedies {
namespace {

using script::Command;
using script::Script;

/// The names under which sites offer a command, library or Python package, the usual one first.
QStringList moduleNamesFor(const QString& wanted)
{
    static const QList<std::pair<QRegularExpression, QStringList>> providers{
        {QRegularExpression("^(hipcc|hipconfig|rocm-smi|rocminfo|amd-smi|lib(amdhip|hip|roc|MIOpen|rccl|hsa).*)$"),
         {"rocm"}},
        {QRegularExpression("^libcudnn"), {"cudnn"}},
        {QRegularExpression("^libnccl"), {"nccl"}},
        {QRegularExpression("^(cuda|nvcc|nsys|ncu|lib(cudart|cublas|cufft|curand|cusolver|cusparse|cupti|nvrtc).*)$"),
         {"cuda", "cudatoolkit"}},
        {QRegularExpression("^(torch|torchrun|torchvision)$"), {"pytorch", "py-torch", "torch"}},
        {QRegularExpression("^(python[\\d.]*|pip3?|libpython.*)$"), {"python", "python3", "cray-python"}},
        {QRegularExpression("^(conda|mamba)$"), {"miniforge3", "miniforge", "miniconda3", "miniconda", "anaconda3"}},
        {QRegularExpression("^(mpirun|mpiexec|mpicc|libmpi\\..*)$"), {"openmpi", "cray-mpich", "mpich"}},
        {QRegularExpression("^(gfortran|g\\+\\+|libgfortran.*)$"), {"gcc"}},
        {QRegularExpression("^Rscript$"), {"r"}}};
    for (const auto& [pattern, names] : providers) {
        if (wanted.contains(pattern))
            return names;
    }
    const QString name = wanted.contains(u".so") ? wanted.section(u'.', 0, 0).mid(3) : wanted;
    return {name, "py-" + name};
}

/// Prefers the cluster's own module list, since the versions in a profile go out of date.
QStringList offeredModules(const RepairInputs& inputs)
{
    if (!inputs.modules.isEmpty())
        return inputs.modules;
    QStringList modules = inputs.site.containerModules;
    for (const sites::GpuKind& kind : inputs.site.gpus)
        modules += kind.toolchain.modules + kind.pytorch.modules + kind.tensorflow.modules;
    return modules;
}

QString nameOfModule(const QString& module)
{
    return module.section(u'/', 0, 0).toLower();
}

/// Returns the module's versions, oldest first.
QStringList versionsOf(const QString& name, QStringList modules)
{
    static const QRegularExpression plain("\\A[\\w][\\w.+/-]*[\\w+]\\z");
    modules.removeIf(
        [&](const QString& module) { return nameOfModule(module) != name.toLower() || !module.contains(plain); });
    std::ranges::stable_sort(modules, {},
                             [](const QString& module) { return QVersionNumber::fromString(module.section(u'/', 1)); });
    return modules;
}

bool runsContainer(const Command& command, qsizetype index)
{
    const QByteArray program = command.word(index).split('/').last();
    return (program == "apptainer" || program == "singularity")
           && (command.word(index + 1) == "exec" || command.word(index + 1) == "run");
}

/// Containers that start with a clean environment take only variables with a prefix.
void exportToContainers(Rerun& rerun, const QByteArrayList& names)
{
    static const QRegularExpression clean(R"((apptainer|singularity)\b.*\s(--cleanenv|--containall|-e|-C)\s)");
    if (!QString::fromUtf8(rerun.script).remove("\\\n").contains(clean))
        return;
    QByteArrayList exports;
    for (const QByteArray& name : names)
        exports.append("export APPTAINERENV_" + name + "=\"$" + name + "\" SINGULARITYENV_" + name + "=\"$" + name
                       + '"');
    rerun.script = script::withSetupLines(rerun.script, exports);
}

/// Makes each Python of the job run `code` inside `module`, once that is imported. No file of the user's changes.
Result<> patchPython(Rerun& rerun, const QByteArray& module, const QByteArray& code)
{
    static const QRegularExpression startsPython(R"(python|\.py\b|torchrun|accelerate|deepspeed|\bpip3?\b|\buv\b)");
    if (!QString::fromLatin1(rerun.script).contains(startsPython))
        return Error(Tr::tr("The script does not seem to start Python."));
    const QByteArray program =
        resource("remote/diagnosis/afterimport.py") + "\n\nafter_import('" + module + "', '" + code + "')";
    // Other nodes and containers see the job's folder. Tasks of an array write at once, so each renames its own copy.
    const QByteArray folder = ".after-import/" + module;
    const QByteArray copy = '"' + folder + "/$SLURM_JOB_ID\"";
    const QByteArrayList lines =
        QByteArrayList{"# Each Python of this job changes " + module + " as after_import() below says.",
                       "mkdir -p " + folder + " && cat >" + copy + " <<'PYTHON'"}
        + program.split('\n')
        + QByteArrayList{"PYTHON", "mv " + copy + ' ' + folder + "/sitecustomize.py",
                         "export PYTHONPATH=\"$PWD/" + folder + "${PYTHONPATH:+:$PYTHONPATH}\""};
    rerun.script = script::withSetupLines(rerun.script, lines);
    exportToContainers(rerun, {"PYTHONPATH"});
    return success();
}

} // namespace

Outcome lines(Rerun& rerun, const QStringList& lines)
{
    rerun.script = script::withSetupLines(rerun.script, lines.join(u'\n').toUtf8().split('\n'));
    return Tr::tr("This adds to the script, before the job's work begins: %1").arg(lines.join("; "));
}

Outcome miopenCache(Rerun& rerun, const RepairInputs& inputs)
{
    const int nodes = inputs.record.job.nodes.value_or(script::Request::of(rerun.effective()).leastNodes());
    rerun.script = script::withMiopenCache(rerun.script, nodes, script::MiopenFiles::CacheAndLocks);
    exportToContainers(rerun, {"MIOPEN_USER_DB_PATH", "MIOPEN_CUSTOM_CACHE_DIR"});
    return Tr::tr("This gives MIOpen a cache folder of the job's own. Its kernels are then compiled anew in each job.");
}

Outcome ownPort(Rerun& rerun)
{
    static const QRegularExpression fixedPort(
        R"((--(?:master[_-]port|main_process_port)[= ]|--rdzv[_-]endpoint[= ]\S+:)\d+)");
    rerun.script = QString::fromLatin1(rerun.script).replace(fixedPort, "\\1$MASTER_PORT").toLatin1();
    rerun.script = script::withVariable(rerun.script, "MASTER_PORT", "$((20000 + SLURM_JOB_ID % 10000))");
    // torchrun reads its options from variables with this prefix.
    if (rerun.script.contains("torchrun") && !rerun.script.contains("$MASTER_PORT"))
        rerun.script = script::withVariable(rerun.script, "PET_MASTER_PORT", "$MASTER_PORT");
    return Tr::tr("This takes the port from the job's id, so that jobs on one node differ.");
}

Outcome loadModule(Rerun& rerun, const QString& wanted, const RepairInputs& inputs)
{
    const sites::Profile& site = inputs.site;
    QStringList loaded;
    for (const QByteArray& module : script::modulesOf(Script(rerun.script)))
        loaded.append(nameOfModule(QString::fromUtf8(module)));
    for (const QString& name : moduleNamesFor(wanted)) {
        const QStringList versions = versionsOf(name, offeredModules(inputs));
        if (versions.isEmpty())
            continue;
        // A site may have several flavours of one module, such as pytorch and pytorch-container.
        for (const QString& each : std::as_const(loaded)) {
            if (each == name.toLower() || each.startsWith(name.toLower() + u'-'))
                return Error(
                    Tr::tr("The script already loads the module %1.").arg(each == name.toLower() ? name : each));
        }
        const QString first = site.modulePrerequisites.value(name);
        if (!first.isEmpty() && !loaded.contains(nameOfModule(first)))
            rerun.script = script::withModule(rerun.script, first.toUtf8(), site.moduleSystem);
        rerun.script = script::withModule(rerun.script, versions.last().toUtf8(), site.moduleSystem);
        return Tr::tr("This loads the module %1, which should provide %2.").arg(versions.last(), wanted);
    }
    return Error(Tr::tr("No module of this cluster seems to provide %1.").arg(wanted));
}

Outcome moduleVersion(Rerun& rerun, const QString& module, const RepairInputs& inputs)
{
    const QStringList offered = offeredModules(inputs);
    QStringList versions = versionsOf(nameOfModule(module), offered);
    if (versions.isEmpty()) {
        QStringList names;
        std::ranges::transform(offered, std::back_inserter(names), nameOfModule);
        versions = versionsOf(script::closestTo(nameOfModule(module), names), offered);
    }
    if (versions.isEmpty())
        return Error(Tr::tr("This cluster has no module with a name like %1.").arg(module));
    const auto versionOf = [](const QString& name) { return QVersionNumber::fromString(name.section(u'/', 1)); };
    const auto next = std::ranges::lower_bound(versions, versionOf(module), {}, versionOf);
    const QString chosen = next == versions.end() || !module.contains(u'/') ? versions.last() : *next;

    const Script parsed(rerun.script);
    script::Edits edits;
    for (const script::LoadedModule& each : script::loadedModules(parsed)) {
        if (each.name.text == module.toUtf8())
            edits.append({each.name.span, chosen.toUtf8()});
    }
    if (edits.isEmpty())
        return Error(Tr::tr("The script does not load %1 itself. The cluster has %2.").arg(module, chosen));
    rerun.script = script::applyEdits(rerun.script, edits);
    return Tr::tr("This loads %1, the nearest that the cluster has to %2.").arg(chosen, module);
}

Outcome loginShell(Rerun& rerun)
{
    const Script parsed(rerun.script);
    if (parsed.interpreter() != "bash" && parsed.interpreter() != "sh")
        return Error(Tr::tr("The script is not for bash."));
    const QByteArrayList words = parsed.text(parsed.line(1)).simplified().split(' ');
    const QByteArray flags = words.last().startsWith('-') && !words.last().startsWith("--") ? words.last().mid(1) : "";
    // Linux hands the interpreter one argument only, so other flags move to a line of their own.
    rerun.script = script::applyEdits(rerun.script, {{parsed.line(1), "#!/bin/bash -l"}});
    if (const QByteArray others = QByteArray(flags).replace("l", ""); !others.isEmpty()) {
        const Script changed(rerun.script);
        rerun.script =
            script::applyEdits(rerun.script, {script::insertLines(changed, changed.header().end, {"set -" + others})});
    }
    return Tr::tr("This runs the script in a login shell, which defines the module command.");
}

Outcome condaHook(Rerun& rerun)
{
    const Script parsed(rerun.script);
    for (const Command& command : parsed.body().commands) {
        const QByteArray program = command.program();
        if (!(program == "conda" || program.endsWith("mamba"))
            || command.word(command.programIndex() + 1) != "activate")
            continue;
        const QByteArray hook = program == "conda" ? "source \"$(conda info --base)/etc/profile.d/conda.sh\""
                                                   : "eval \"$(" + program + " shell hook --shell bash)\"";
        if (!rerun.script.contains(hook)) {
            const qsizetype at = parsed.wholeLines(command.statement).begin;
            rerun.script = script::applyEdits(rerun.script, {script::insertLines(parsed, at, {hook})});
        }
        return Tr::tr("This sets conda up in the job's shell before the environment is activated.");
    }
    return Error(Tr::tr("The script does not run conda activate itself."));
}

Outcome noUserSite(Rerun& rerun)
{
    rerun.script = script::withVariable(rerun.script, "PYTHONNOUSERSITE", "1");
    exportToContainers(rerun, {"PYTHONNOUSERSITE"});
    return Tr::tr("This keeps the packages in ~/.local out of the job's Python.");
}

Outcome noMixedPrecision(Rerun& rerun)
{
    // torch.compile would reuse what it compiled with mixed precision on, and later jobs what it compiles now.
    rerun.script = script::withVariable(rerun.script, "TORCHINDUCTOR_AUTOGRAD_CACHE", "0");
    exportToContainers(rerun, {"TORCHINDUCTOR_AUTOGRAD_CACHE"});
    // Every way of asking for autocast ends in one of these two calls.
    const Result<> patched =
        patchPython(rerun, "torch", "set_autocast_enabled = set_autocast_cpu_enabled = lambda *arguments: None");
    if (!patched)
        return patched.error();
    return Tr::tr("This turns PyTorch's automatic mixed precision off for this job, also where your code turns it on. "
                  "The job may need twice the GPU memory and time. Code that calls half() itself stays as it is.");
}

Outcome rocmAsCuda(Rerun& rerun, const RepairInputs& inputs)
{
    const slurm::Job& job = inputs.record.job;
    if (job.gpus == 0)
        return gpu(rerun, inputs);
    if (script::Target{inputs.site, inputs.facts}.vendorFor(job.partition, job.gpuType) == sites::Vendor::Nvidia)
        return loadModule(rerun, "cuda", inputs);
    const Result<> patched = patchPython(rerun, "torch.utils.cpp_extension", "CUDA_HOME = CUDA_HOME or ROCM_HOME");
    if (!patched)
        return patched.error();
    const Outcome loaded = loadModule(rerun, "hipcc", inputs);
    return (Tr::tr("This lets ROCm count as CUDA in this job, so that PyTorch translates the extension to HIP.") + u' '
            + loaded.valueOr({}))
        .trimmed();
}

Outcome containerFlag(Rerun& rerun, const QByteArray& flag, const QByteArray& replacement)
{
    const Script parsed(rerun.script);
    script::Edits edits;
    for (const Command& command : parsed.body().commands) {
        for (qsizetype i = 0; i < command.words.size(); ++i) {
            if (!runsContainer(command, i))
                continue;
            const auto find = [&](const QByteArray& word) {
                return std::ranges::find(command.words, word, &script::Word::text);
            };
            const qsizetype afterVerb = command.words[i + 1].span.end;
            if (flag.isEmpty() && find(replacement) == command.words.end())
                edits.append({{afterVerb, afterVerb}, ' ' + replacement});
            else if (!flag.isEmpty() && find(flag) != command.words.end())
                edits.append({find(flag)->span, replacement});
        }
    }
    if (edits.isEmpty())
        return Error(Tr::tr("The script has no container command with that flag."));
    rerun.script = script::applyEdits(rerun.script, edits);
    return Tr::tr("This starts the container with %1.").arg(QString::fromLatin1(replacement));
}

Outcome toScratch(Rerun& rerun, const QMap<QByteArray, QByteArray>& folders, const sites::Profile& site)
{
    if (site.scratch.path.isEmpty())
        return Error(Tr::tr("The cluster's site profile does not say where scratch is."));
    QByteArrayList added;
    QByteArray make = "mkdir -p";
    for (const auto& [variable, folder] : folders.asKeyValueRange()) {
        added.append("export " + variable + "=\"" + site.scratch.path.toUtf8() + '/' + folder + '"');
        make += " \"$" + variable + '"';
    }
    rerun.script = script::withSetupLines(rerun.script, added << make);
    return Tr::tr("This makes the job keep its caches in %1. What is cached already stays where it is.")
        .arg(site.scratch.path);
}

} // namespace outrigger::diagnosis::remedies
