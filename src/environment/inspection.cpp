#include "environment/inspection.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrigger::environment {
namespace {

/// A new shell reads the start-up files as they are now, and delays no other command.
constexpr auto freshShell = ssh::Command::Lane::Own;

ssh::Command pythonInspection(const PythonSetup& choice, const sites::Profile& profile, const QByteArray& wanted)
{
    ssh::Command command;
    command.append("environment/facts.sh", {});
    for (const QByteArray& load : choice.loadCommands(profile))
        command.text += load + " >&2 || exit\n";
    command.text += "fact loaded \"$(command -v python3)\" \"$before\"\n";
    command.text.prepend("before=$(command -v python3)\n");
    if (!profile.containerImageVariable.isEmpty())
        command.text += "fact image \"$(printenv " + shellQuote(profile.containerImageVariable.toUtf8()) + ")\"\n";
    if (!choice.folder.isEmpty())
        command.text += "test ! -d " + shellQuote(choice.folder) + " || fact folderExists\n";
    command.text +=
        "cd && "
        + shellJoin(choice.containerWords(profile) << "sh" << "-c" << factScript("python.sh") << "sh" << choice.folder
                                                   << resource("remote/environment/packages.py") << wanted);
    command.lane = freshShell;
    command.deadline = 5min;
    return command;
}

Task<Result<Facts>> inspectHome(cluster::ClusterPtr cluster)
{
    QByteArrayList arguments{{}};
    for (const sites::Requirement& variable : cluster->profile().requiredVariables)
        arguments.first() += variable.name.toUtf8() + ' ';
    for (const Cache& cache : knownCaches())
        arguments.append(cache.path);
    return askForFacts(cluster, "home.sh", arguments, freshShell);
}

Task<Result<QList<Kernel>>> inspectKernels(cluster::ClusterPtr cluster, Facts home)
{
    QList<Kernel> kernels;
    QByteArrayList programs;
    for (const Facts::Values& fact : home.all("kernel")) {
        const QJsonObject spec = QJsonDocument::fromJson(fact[1]).object();
        const QString ours = spec["metadata"]["outrigger"]["python"].toString();
        const QByteArray program = (ours.isEmpty() ? spec["argv"][0].toString() : ours).toUtf8();
        if (!program.startsWith('/'))
            continue;
        kernels.append({fact[0], spec["display_name"].toString(), program});
        programs.append(program);
    }
    const Result<Facts> present = co_await askForFacts(cluster, "present.sh", programs);
    if (!present)
        co_return present.error();
    for (Kernel& kernel : kernels)
        kernel.isLost = present->all("missing").contains(Facts::Values{kernel.program});
    co_return kernels;
}

Task<Result<Inspection>> withPython(cluster::ClusterPtr cluster, Inspection found)
{
    const Result<Output> python =
        co_await cluster->connection().run(pythonInspection(found.choice, found.profile, found.wantedModule));
    if (!python)
        co_return python.error();
    found.python = Facts(python->out);
    found.enteringComplaint = QString::fromUtf8(python->err).trimmed();
    found.reference = Interpreter::from(found.python.first("reference"));
    found.own = Interpreter::from(found.python.first("python"));
    co_return found;
}

/// What the choice may mean at this site, though it does not name a container.
QList<PythonSetup> fullerChoices(const Inspection& inspection)
{
    const PythonSetup& choice = inspection.choice;
    if (!choice.image.isEmpty())
        return {};
    // Some sites' modules only name the image that their wrapper runs.
    if (const QByteArray image = inspection.python.first("image")[0]; !image.isEmpty() && !choice.modules.isEmpty())
        return {{choice.folder, choice.modules, image}};
    // A venv that was made through a module's container links to that container's /usr/bin, which here is another.
    QList<PythonSetup> choices;
    if (!choice.modules.isEmpty() || !inspection.python.first("venv")[1].startsWith("/usr/bin/")
        || !inspection.own.path("torchFolder").isEmpty())
        return choices;
    for (const sites::GpuKind& kind : inspection.profile.gpus) {
        PythonSetup withModules{choice.folder};
        for (const QString& module : kind.pytorch.modules)
            withModules.modules.append(module.toUtf8());
        if (!withModules.modules.isEmpty() && kind.pytorch.image.isEmpty() && !choices.contains(withModules))
            choices.append(withModules);
    }
    return choices;
}

} // namespace

QString Inspection::versionOfVenv() const
{
    static const QRegularExpression line(R"(^version(?:_info)? *= *(\d+\.\d+))", QRegularExpression::MultilineOption);
    return line.match(QString::fromUtf8(python.first("venv")[0])).captured(1);
}

Interpreter Interpreter::from(const Facts::Values& fact)
{
    constexpr QByteArrayView tag = "\noutrigger ";
    const qsizetype at = fact[1].lastIndexOf(tag);
    if (at < 0)
        return {fact[0], QString::fromUtf8(fact[1]).trimmed()};
    return {fact[0], {}, QJsonDocument::fromJson(fact[1].mid(at + tag.size()).split('\n').first()).object()};
}

const QList<Cache>& knownCaches()
{
    // Hugging Face and Apptainer keep tokens beside their caches, so only the caches proper are named.
    static const QList<Cache> caches{{".cache/pip", Tr::tr("pip's cache")},
                                     {".cache/uv", Tr::tr("uv's cache")},
                                     {".conda/pkgs", Tr::tr("conda's cache")},
                                     {"miniconda3/pkgs", Tr::tr("conda's cache")},
                                     {"miniforge3/pkgs", Tr::tr("conda's cache")},
                                     {"anaconda3/pkgs", Tr::tr("conda's cache")},
                                     {".cache/huggingface/hub", Tr::tr("Hugging Face's model cache")},
                                     {".cache/huggingface/datasets", Tr::tr("Hugging Face's dataset cache")},
                                     {".apptainer/cache", Tr::tr("Apptainer's cache")},
                                     {".singularity/cache", Tr::tr("Singularity's cache")},
                                     {".cache/miopen", Tr::tr("MIOpen's cache")},
                                     {".local", u"~/.local"_s, true}};
    return caches;
}

Task<Result<Inspection>> inspect(cluster::ClusterPtr cluster, PythonSetup choice, QByteArray wantedModule)
{
    const Result<cluster::Places> places = co_await cluster::findPlaces(cluster);
    if (!places)
        co_return places.error();
    // If the facts cannot be read, the findings say that the GPUs are unknown.
    std::ignore = co_await cluster->facts().load();
    Inspection found{choice, cluster->profile(), gpusOf(cluster->profile(), cluster->facts().current().get()), *places};

    found.wantedModule = wantedModule;
    found.user = cluster->connection().facts().user;
    QByteArrayList folders{places->home, places->software, places->scratch};
    folders.removeAll(QByteArray());
    const Result<QList<Quota>> quotas = co_await readQuotas(cluster, folders);
    if (!quotas)
        co_return quotas.error();
    for (const Quota& quota : *quotas)
        found.quotas.append({folders.takeFirst(), quota});

    const Result<Facts> home = co_await inspectHome(cluster);
    if (!home)
        co_return home.error();
    found.home = *home;
    const Result<QList<Kernel>> kernels = co_await inspectKernels(cluster, *home);
    if (!kernels)
        co_return kernels.error();
    found.kernels = *kernels;

    const Result<Inspection> asChosen = co_await withPython(cluster, found);
    if (!asChosen)
        co_return asChosen;
    for (const PythonSetup& fuller : fullerChoices(*asChosen)) {
        found.choice = fuller;
        const Result<Inspection> tried = co_await withPython(cluster, found);
        const bool fitsVenv =
            tried && tried->reference.is("inContainer") && tried->reference.version() == tried->versionOfVenv();
        if (!tried || fitsVenv || !fuller.image.isEmpty())
            co_return tried;
    }
    co_return asChosen;
}

} // namespace outrigger::environment
