// These rules check what ShellCheck cannot know about the commands: the cluster's modules and its GPUs' vendor.

#include "core/filesystem.h"
#include "script/launch/layout.h"
#include "script/rules/lintcontext.h"
#include "script/setup.h"
#include "script/siterules.h"
#include "script/vendortools.h"

namespace outrigger::script {
namespace {

using enum Severity;
using sites::Vendor;

QList<Fix> askingForGpu(const LintContext& report)
{
    const QByteArray& text = report.script.text();
    return {{Tr::tr("Ask for one GPU"),
             {{{0, text.size()}, withGpus(text, {}, 1, report.target.profile.gpuOption)}},
             false}};
}

/// Returns true if it reports that a job which asks for no GPU goes to GPU nodes.
bool checkGpuPartition(LintContext& report)
{
    static const QRegularExpression forGpus(
        R"((?<!no|non|no-|non-|no_)gpu|-g\z|dgx|\b(?:[ahvlp]\d{2,3}s?|gh200|mi\d{2,3}x?|rtx\w*|boost_\w+)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const Request& request = report.requests.first();
    const Target& target = report.target;
    const auto isForGpus = [&](const QByteArray& name) {
        const slurm::Partition* live = target.facts ? target.facts->partition(QString::fromUtf8(name)) : nullptr;
        // Where Slurm does not count GPUs, a job gets those of its nodes.
        return (!live || !live->gpus.isEmpty())
               && (matchBytes(forGpus, name).hasMatch() || isGpuJob(request, target.profile));
    };
    const bool namesPartition = !request.partitions.isEmpty() && std::ranges::all_of(request.partitions, isForGpus);
    if (report.requests.size() > 1 || (!namesPartition && report.script.value("constraint") != "gpu")
        || !mainStep(report.trace))
        return false;
    report.add(Warning, "no-gpu", report.spanOf({namesPartition ? "partition" : "constraint"}, 0),
               Tr::tr("The job goes to GPU nodes, but asks for no GPU. On most clusters it then gets none, and fails "
                      "or runs on the CPU."),
               askingForGpu(report));
    return true;
}

void checkVendor(LintContext& report)
{
    const Script& script = report.script;
    QSet<Vendor> vendors;
    bool getsGpus = false;
    for (const Request& request : std::as_const(report.requests)) {
        for (const QByteArray& name : request.partitions.isEmpty() ? QByteArrayList{{}} : request.partitions) {
            const QString partition = QString::fromUtf8(name);
            vendors.insert(report.target.vendorFor(partition, QString::fromUtf8(request.gpus.type)));
            getsGpus = getsGpus || request.exclusive || report.target.profile.billsWholeNodes(partition);
        }
    }
    for (const Directive& directive : script.header().directives)
        getsGpus = getsGpus || script.text(directive.span).contains("gpus") || directive.is("gres")
                   || directive.spelling == "-G";
    for (const Step& step : report.trace.steps)
        getsGpus = getsGpus || (step.starter && (step.starter->has("gpus") || step.starter->has("gpusPerTask")));
    getsGpus = getsGpus || checkGpuPartition(report);
    const Vendor vendor = vendors.size() == 1 ? *vendors.begin() : Vendor::Unknown;

    for (const VendorWord& use : vendorWords(script)) {
        if (vendor != Vendor::Unknown && vendor != use.vendor) {
            QList<Fix> fixes;
            if (!use.counterpart.isEmpty())
                fixes.append(replaceWith(use.word.span, use.counterpart, use.word.text.startsWith("--")));
            report.add(Warning, "gpu-vendor", use.word.span,
                       Tr::tr("%1 is for %2 GPUs, but this job gets %3 ones.")
                           .arg(shown(use.word.text), sites::vendorName(use.vendor), sites::vendorName(vendor)),
                       fixes);
        } else if (use.needsGpu && !getsGpus && !script.header().directives.isEmpty()) {
            getsGpus = true;
            report.add(use.word.text == "--nv" ? Warning : Hint, "no-gpu", use.word.span,
                       Tr::tr("%1 needs a GPU, but the job asks for none.").arg(shown(use.word.text)),
                       askingForGpu(report));
        }
    }
}

bool isListed(const QString& name, const QStringList& modules)
{
    // Lmod completes "python" and "python/3.10" to a full version.
    // VALET lists its packages without their versions.
    return modules.contains(name.section(u'/', 0, 0)) || std::ranges::any_of(modules, [&](const QString& module) {
               return module.startsWith(name)
                      && (module.size() == name.size() || QStringView(u"/.-_:").contains(module[name.size()]))
                      && (name.contains(u'/') || module.size() == name.size() || module[name.size()] == u'/');
           });
}

void checkModulesExist(LintContext& report)
{
    const slurm::Facts& facts = *report.target.facts;
    const Script& script = report.script;
    qsizetype ownModulesFrom = script.text().size();
    for (const Command& command : script.body().commands) {
        const bool extendsPath = (command.word(0) == "module" || command.word(0) == "ml") && command.word(1) == "use";
        if (extendsPath || command.word(0) == "source" || command.word(0) == "."
            || script.text(command.span()).contains("MODULEPATH"))
            ownModulesFrom = std::min(ownModulesFrom, command.span().begin);
    }
    const QList<LoadedModule> modules = loadedModules(script).mid(0, 200);
    for (const LoadedModule& module : modules) {
        const QString name = QString::fromUtf8(module.name.text).remove(QRegularExpression("/(?:default)?\\z"));
        if (module.command->guarded || name.contains(u'$') || name.contains(u'`') || name.startsWith(u'/')
            || name.contains(u"/.") || module.name.span.begin > ownModulesFrom || isListed(name, facts.modules))
            continue;
        const QString package = name.section(u'/', 0, 0);
        QStringList versions;
        QStringList packages;
        for (const QString& each : facts.modules) {
            packages.append(name.contains(u'/') ? each : each.section(u'/', 0, 0));
            if (each.startsWith(package + u'/'))
                versions.prepend(each);
        }
        const QString closest = closestTo(name, packages);
        QList<Fix> fixes;
        for (const QString& other :
             versions.isEmpty() && !closest.isEmpty() ? QStringList{closest} : versions.mid(0, 4))
            fixes.append(replaceWith(module.name.span, quotePath(other.toUtf8()), false));
        // Loading an earlier module may make this one available.
        const bool sure = facts.modulesAreComplete || &module == &modules.first();
        report.add(sure ? Warning : Hint, "unknown-module", module.name.span,
                   sure ? Tr::tr("This cluster has no module %1.").arg(shown(module.name.text))
                        : Tr::tr("The cluster lists no module %1, unless an earlier module provides it.")
                              .arg(shown(module.name.text)),
                   fixes);
    }
}

void checkPythonModules(LintContext& report)
{
    const auto sorted = [](QByteArray name) {
        std::ranges::sort(name);
        return name;
    };
    for (const Command& command : report.script.body().commands) {
        for (qsizetype at = 2; at < command.words.size(); ++at) {
            if (command.word(at - 1) != "-m" || !baseName(command.word(at - 2)).startsWith("python"))
                continue;
            // Only swapped letters count, since a name that differs by more may be a module of the user's.
            const Word& word = command.words[at];
            for (const QByteArray meant : {"venv", "virtualenv", "ensurepip", "ipykernel", "jupyter",
                                           "torch.distributed.run", "torch.distributed.launch"}) {
                if (word.text != meant && word.text.size() == meant.size() && sorted(word.text) == sorted(meant))
                    report.add(Warning, "misspelt-module", word.span,
                               Tr::tr("%1 looks like a slip for %2.").arg(shown(word.text), shown(meant)),
                               {replaceWith(word.span, meant, false)});
            }
        }
    }
}

} // namespace

void checkCommands(LintContext& report)
{
    const Script& script = report.script;
    if (!script.isShell() || script.isWrapper())
        return;
    checkVendor(report);
    checkPythonModules(report);
    if (report.target.facts && !report.target.facts->modules.isEmpty())
        checkModulesExist(report);
    for (const Command& command : script.body().commands) {
        if (command.words.size() == 2 && command.word(0) == "set" && command.word(1) == "echo") {
            report.add(Hint, "csh-command", command.span(),
                       Tr::tr("“set echo” is for csh. In this shell it only replaces the script's arguments."),
                       {replaceWith(command.span(), "set -x", false)});
        }
    }
}

} // namespace outrigger::script
