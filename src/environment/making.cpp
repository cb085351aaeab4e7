#include "environment/making.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace outrigger::environment {
namespace {

/// Jupyter takes only these characters in a kernel's folder name.
QByteArray kernelFolderName(const QString& name)
{
    static const QRegularExpression others("[^a-z0-9._-]+|\\A[._-]+");
    return name.toLower().replace(others, "_").left(100).toLatin1();
}

void describeKernel(ChangeScript& script, const PythonSetup& choice, const QString& name, const sites::Profile& profile,
                    sites::Vendor vendor)
{
    QByteArrayList lines = choice.loadCommands(profile);
    if (!choice.folder.isEmpty()) {
        const QByteArray programs = shellQuote(choice.folder + "/bin");
        lines << "export PYTHONNOUSERSITE=1 PATH=" + programs + ":$PATH"
              << "export APPTAINERENV_PREPEND_PATH=" + programs + " SINGULARITYENV_PREPEND_PATH=" + programs;
    }
    // The kernel's connection file may be in a folder that the container does not mount.
    if (!choice.image.isEmpty())
        lines << R"(export APPTAINER_BIND="${APPTAINER_BIND:+$APPTAINER_BIND,}${1%/*}")"
              << "export SINGULARITY_BIND=$APPTAINER_BIND";
    lines << "exec " + shellJoin(choice.containerWords(profile, vendor) << choice.python())
                 + " -m ipykernel_launcher -f \"$1\"\n";

    QJsonArray command{"bash", "{resource_dir}/launch.sh", "{connection_file}"};
    if (profile.moduleSystem == sites::ModuleSystem::Valet)
        command.insert(1, "-l");
    const QJsonObject ours{{"python", QString::fromUtf8(choice.python())}};
    const QJsonObject spec{{"argv", command},
                           {"display_name", name},
                           {"language", "python"},
                           {"metadata", QJsonObject{{"outrigger", ours}}}};
    script.set("kernel_name", kernelFolderName(name))
        .set("kernel_launcher", lines.join('\n'))
        .set("kernel_json", QJsonDocument(spec).toJson());
}

/// Returns lines for the activate script, so that a job which only activates the venv also gets its modules.
QByteArray modulesForActivate(const PythonSetup& choice, const sites::Profile& profile)
{
    QByteArrayList lines{"# Made by Outrigger."};
    for (const QByteArray& load : choice.loadCommands(profile))
        lines.append("if type " + load.left(load.indexOf(' ')) + " >/dev/null 2>&1; then " + load + "; fi");
    return lines.join('\n');
}

Result<> checkEnvironmentFolder(const QByteArray& folder)
{
    static const QRegularExpression awkward(R"([\x00-\x1f"'`$\\:])");
    if (!folder.startsWith('/'))
        return Error(Tr::tr("Name a folder for the environment."));
    // Python writes the path into activate and into each script, unquoted in older versions.
    if (QString::fromLatin1(folder).contains(awkward))
        return Error(Error::Kind::Refused,
                     Tr::tr("Python's own scripts break on a folder with quotes, $, : or \\ in its path."),
                     Tr::tr("Choose a plainer one."));
    return success();
}

} // namespace

Result<QByteArrayList> packagesIn(const QByteArray& typed)
{
    // People paste lists with commas or with a shell's quotes. A comma within a word belongs to versions or extras.
    static const QRegularExpression gap(R"((*UCP),?(\s+|\z))");
    QByteArrayList packages;
    for (const QString& word : QString::fromUtf8(typed).remove(u'"').remove(u'\'').split(gap, Qt::SkipEmptyParts))
        packages.append(word.toUtf8());
    if (packages.contains("install")
        || std::ranges::any_of(packages, [](const QByteArray& word) { return word.startsWith('-'); }))
        return Error(Tr::tr("Name only the packages, such as “numpy scipy==1.13”."),
                     Tr::tr("For pip's options, use the Terminal pane."));
    return packages;
}

bool providesFramework(const QByteArrayList& modules)
{
    static const QRegularExpression framework("(?<![a-z])(?:(?:py)?torch|tensorflow|jax(?:lib)?)(?![a-z])",
                                              QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(modules.join(' ')).contains(framework);
}

Result<EnvironmentChange> makingEnvironment(const EnvironmentRequest& request, const sites::Profile& profile,
                                            sites::Vendor vendor)
{
    const bool isConda = request.kind == EnvironmentRequest::Kind::Conda;
    PythonSetup choice = request.choice;
    if (isConda)
        choice.image.clear();
    if (const Result<> usable = checkEnvironmentFolder(choice.folder); !usable)
        return usable.error();
    const Result<QByteArrayList> packages = packagesIn(request.packages);
    if (!packages)
        return packages.error();

    ChangeScript script;
    script.enter(choice, profile)
        .set("kind", isConda ? "conda" : "venv")
        .set("pytorch_index", request.pytorchIndex)
        .set("requirements", request.requirements)
        .setList("packages", *packages)
        .set("description", choice.toJson());
    if (isConda) {
        script.set("version", request.pythonVersion).set("channel", request.channel);
    } else {
        script
            .setList("venv_options",
                     request.seesBasePackages ? QByteArrayList{"--system-site-packages"} : QByteArrayList())
            .set("activate_first", modulesForActivate(choice, profile));
    }
    QStringList parts{"environment.sh", "launcher.sh", "keep.sh", "pip.sh"};
    if (request.kernelName.isEmpty()) {
        script.set("kernel_name", {});
    } else {
        describeKernel(script, choice, request.kernelName, profile, vendor);
        parts << "kernel.sh";
    }
    const bool downloads = isConda || !(request.pytorchIndex + request.requirements).isEmpty() || !packages->isEmpty()
                           || !request.kernelName.isEmpty();
    return EnvironmentChange{
        .title = Tr::tr("Make the environment %1").arg(displayText(choice.folder)),
        .script = script.with(parts),
        .undoing = Tr::tr("%1 is deleted, unless you have added to it or changed it.").arg(displayText(choice.folder)),
        .weight = downloads ? EnvironmentChange::Weight::Downloads : EnvironmentChange::Weight::Light};
}

Result<EnvironmentChange> buildingProjectEnvironment(const PythonSetup& choice, const QByteArray& recipe,
                                                     const QByteArray& snapshot, const sites::Profile& profile)
{
    if (const Result<> usable = checkEnvironmentFolder(choice.folder); !usable)
        return usable.error();
    ChangeScript script;
    // A module such as PyTorch's provides packages that the requirements need not bring again.
    const bool seesBasePackages = !choice.modules.isEmpty() || !choice.image.isEmpty();
    script.enter(choice, profile)
        .set("recipe", recipe)
        .set("requirements", recipe)
        .setList("packages", {})
        .set("snapshot", snapshot)
        .set("description", choice.toJson())
        .setList("venv_options", seesBasePackages ? QByteArrayList{"--system-site-packages"} : QByteArrayList())
        .set("activate_first", modulesForActivate(choice, profile));
    return EnvironmentChange{
        .title = Tr::tr("Build the environment %1 from %2").arg(displayText(choice.folder), displayText(recipe)),
        .script = script.with({"environment.sh", "launcher.sh", "keep.sh", "pip.sh", "project.sh"}),
        .undoing = Tr::tr("%1 is deleted, unless you have added to it or changed it.").arg(displayText(choice.folder)),
        .weight = EnvironmentChange::Weight::Downloads};
}

Result<EnvironmentChange> registeringKernel(const PythonSetup& choice, const QString& name,
                                            const sites::Profile& profile, sites::Vendor vendor)
{
    if (name.trimmed().isEmpty())
        return Error(Tr::tr("Give the kernel a name."));
    ChangeScript script;
    describeKernel(script.enter(choice, profile).check({}), choice, name, profile, vendor);
    return EnvironmentChange{.title = Tr::tr("Register the Jupyter kernel “%1”").arg(name),
                             .script = script.with({"register.sh", "kernel.sh", "keep.sh", "snapshot.sh"}),
                             .undoing =
                                 Tr::tr("The kernel is removed, and so are any packages that were installed for it.")};
}

QByteArray choiceFileOf(const QByteArray& folder)
{
    return folder + "/outrigger.json";
}

} // namespace outrigger::environment
