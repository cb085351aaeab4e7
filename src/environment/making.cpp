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

void describeKernel(ChoreScript& script, const Choice& choice, const QString& name, const sites::Profile& profile,
                    sites::Vendor vendor)
{
    QByteArrayList lines = choice.loadCommands(profile);
    if (!choice.folder.isEmpty()) {
        const QByteArray programs = shellQuote(choice.folder + "/bin");
        lines << "export PYTHONNOUSERSITE=1 PATH=" + programs + ":$PATH"
              << "export APPTAINERENV_PREPEND_PATH=" + programs + " SINGULARITYENV_PREPEND_PATH=" + programs;
    }
    // The connection file may lie where a container does not look.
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

/// So that a job which only activates the venv gets its modules.
QByteArray modulesForActivate(const Choice& choice, const sites::Profile& profile)
{
    QByteArrayList lines{"# Made by Outrigger."};
    for (const QByteArray& load : choice.loadCommands(profile))
        lines.append("if type " + load.left(load.indexOf(' ')) + " >/dev/null 2>&1; then " + load + "; fi");
    return lines.join('\n');
}

} // namespace

Result<Chore> makingEnvironment(const Blueprint& blueprint, const sites::Profile& profile, sites::Vendor vendor)
{
    static const QRegularExpression awkward(R"([\x00-\x1f"'`$\\:])");
    const bool isConda = blueprint.kind == Blueprint::Kind::Conda;
    Choice choice = blueprint.choice;
    if (isConda)
        choice.image.clear();
    if (!choice.folder.startsWith('/'))
        return Error(Tr::tr("Name a folder for the environment."));
    // Python writes the path into activate and into each script, unquoted in older versions.
    if (QString::fromLatin1(choice.folder).contains(awkward))
        return Error(Error::Kind::Refused,
                     Tr::tr("Python's own scripts break on a folder with quotes, $, : or \\ in its path."),
                     Tr::tr("Choose a plainer one."));

    ChoreScript script;
    script.enter(choice, profile)
        .set("kind", isConda ? "conda" : "venv")
        .set("pytorch_index", blueprint.pytorchIndex)
        .set("requirements", blueprint.requirements)
        .set("description", choice.toJson());
    if (isConda) {
        script.set("version", blueprint.pythonVersion).set("channel", blueprint.channel);
    } else {
        script
            .setList("venv_options",
                     blueprint.seesBasePackages ? QByteArrayList{"--system-site-packages"} : QByteArrayList())
            .set("activate_first", modulesForActivate(choice, profile));
    }
    QStringList parts{"environment.sh", "launcher.sh", "keep.sh"};
    if (blueprint.kernelName.isEmpty()) {
        script.set("kernel_name", {});
    } else {
        describeKernel(script, choice, blueprint.kernelName, profile, vendor);
        parts << "kernel.sh";
    }
    const bool downloads =
        isConda || !(blueprint.pytorchIndex + blueprint.requirements).isEmpty() || !blueprint.kernelName.isEmpty();
    return Chore{
        .title = Tr::tr("Make the environment %1").arg(displayText(choice.folder)),
        .script = script.with(parts),
        .undoing = Tr::tr("%1 is deleted, unless you have added to it or changed it.").arg(displayText(choice.folder)),
        .weight = downloads ? Chore::Weight::Downloads : Chore::Weight::Light};
}

Result<Chore> registeringKernel(const Choice& choice, const QString& name, const sites::Profile& profile,
                                sites::Vendor vendor)
{
    if (name.trimmed().isEmpty())
        return Error(Tr::tr("Give the kernel a name."));
    ChoreScript script;
    describeKernel(script.enter(choice, profile).check({}), choice, name, profile, vendor);
    return Chore{.title = Tr::tr("Register the Jupyter kernel “%1”").arg(name),
                 .script = script.with({"register.sh", "kernel.sh", "keep.sh", "snapshot.sh"}),
                 .undoing = Tr::tr("The kernel is removed, and so are any packages that were installed for it.")};
}

QByteArray choiceFileOf(const QByteArray& folder)
{
    return folder + "/outrigger.json";
}

} // namespace outrigger::environment
