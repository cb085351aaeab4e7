#include "projects/runenvironment.h"

#include "cluster/places.h"
#include "core/tr.h"
#include "environment/changerecords.h"
#include "environment/making.h"
#include "projects/remotecall.h"
#include "script/setup.h"

#include <QCryptographicHash>

namespace outrigger::projects {
namespace {

QByteArray shortDigestOf(const QByteArrayList& parts)
{
    return QCryptographicHash::hash(parts.join('\0'), QCryptographicHash::Sha256).toHex().left(12);
}

/// The build is billed to the script's account. Sites with accounts for GPUs want the plain one for other work.
QByteArrayList buildOptionsFor(const script::Script& script, const sites::Profile& profile)
{
    QByteArray account = script.value("account");
    if (const QByteArray suffix = profile.gpuAccountSuffix.toUtf8(); account.endsWith(suffix))
        account.chop(suffix.size());
    return account.isEmpty() ? QByteArrayList() : QByteArrayList{"--account=" + account};
}

Task<Result<QByteArray>> startBuild(cluster::ClusterPtr cluster, environment::EnvironmentChange change,
                                    QByteArrayList options)
{
    environment::Placement placement = environment::usualPlacement(change, cluster->profile());
    if (placement)
        *placement += options;
    const Result<QByteArray> id = co_await environment::startChange(cluster, change, placement);
    if (!id || placement)
        co_return id;
    const Result<> awaited = co_await environment::awaitChangeInJob(cluster, *id, options);
    co_return awaited ? id : awaited.error();
}

} // namespace

EnvironmentRecipe recipeOf(const Manifest& files)
{
    for (const QByteArray name : {"uv.lock", "environment.yml", "environment.yaml", "requirements.txt"}) {
        if (!files.contains(name))
            continue;
        // The recipe may include other lists of requirements or wheels, or install the project with its dependencies.
        static const QRegularExpression related(
            R"(\A((requirements|constraints)[^/]*(/.*)?\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|\.python-version)\z)");
        QByteArrayList parts{name, files.value(name).content};
        for (const auto& [path, entry] : files.asKeyValueRange()) {
            if (name == "uv.lock"
                    ? path == ".python-version"
                    : path.endsWith(".whl")
                          || (QByteArrayView("rcps.").contains(path[0]) && QString::fromLatin1(path).contains(related)))
                parts << path << entry.content;
        }
        return {name, shortDigestOf(parts)};
    }
    return {};
}

bool couldUseBuiltEnvironment(const EnvironmentRecipe& recipe, const QByteArray& script)
{
    if (recipe.file.isEmpty())
        return false;
    const script::PythonEnvironment own = script::pythonEnvironmentOf(script::Script(script));
    const bool isInProject = own.kind == script::PythonEnvironment::Kind::Venv
                             && !QByteArrayView("/~$").contains(own.name.leftJustified(1)[0]);
    return own.kind == script::PythonEnvironment::Kind::None || isInProject;
}

Task<Result<RunEnvironment>> provideEnvironment(cluster::ClusterPtr cluster, Run run)
{
    const sites::Profile profile = cluster->profile();
    const script::Script script(run.script);
    environment::PythonSetup setup{{}, script::modulesOf(script), script::containerOf(script, profile)};
    QByteArray parent = parentFolder(parentFolder(run.folder)) + "/.environments";
    if (!profile.software.path.isEmpty()) {
        const Result<cluster::Places> places = co_await cluster::findPlaces(cluster);
        if (!places)
            co_return places.error();
        if (!places->software.isEmpty())
            parent = joinPath(places->software, "outrigger-environments");
    }
    const QByteArray name =
        run.project + '-' + shortDigestOf(QByteArrayList{run.recipe.digest, setup.image} + setup.modules);
    setup.folder = joinPath(parent, name);
    const ShellValues values = ShellValues().set("folder", setup.folder);
    const Result<Output> looked = co_await callOnCluster(cluster, "look_for_environment", values);
    if (!looked)
        co_return looked.error();
    if (looked->out.startsWith("ready"))
        co_return RunEnvironment{setup.folder};

    Result<environment::EnvironmentChange> change =
        environment::buildingProjectEnvironment(setup, run.recipe.file, run.snapshotFolder(), profile);
    if (!change)
        co_return change.error();
    change->finding = "project-environment " + QString::fromUtf8(name);
    const Result<> read = co_await cluster->jobs().refresh();
    const auto changes = co_await environment::listChanges(cluster);
    if (!read || !changes)
        co_return read ? changes.error() : read.error();
    const auto isUnderWay = [&](const environment::ChangeRecord& each) {
        return each.change.finding == change->finding && each.isBusy();
    };
    const auto earlier = std::ranges::find_if(*changes, isUnderWay);
    Result<QByteArray> id = earlier == changes->end() ? QByteArray() : earlier->id;
    if (id->isEmpty()) {
        id = co_await startBuild(cluster, *change, buildOptionsFor(script, profile));
        if (!id)
            co_return id.error();
        std::ignore = co_await cluster->jobs().refresh();
    }
    const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
    const cluster::JobGroup* job = queue->groupFor({slurm::Purpose::Kind::EnvironmentChange, QString::fromLatin1(*id)});
    if (!job)
        co_return Error(Tr::tr("The project's environment is being built, but the queue does not show its job."),
                        Tr::tr("Run again when the Environment pane shows that it has ended."));
    co_return RunEnvironment{setup.folder, job->id};
}

} // namespace outrigger::projects
