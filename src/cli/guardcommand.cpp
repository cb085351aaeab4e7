#include "cli/guardcommand.h"

#include "cli/output.h"
#include "core/text.h"
#include "script/guardline.h"

namespace outrigger::cli {
namespace {

Task<int> switchGuard(Invocation* invocation, bool isOn)
{
    const Result<cluster::ClusterList*> list = co_await invocation->clusters();
    if (!list)
        co_return fail(list.error());
    const QString name = invocation->operands().first();
    const cluster::ClusterPtr cluster = (*list)->byName(name);
    if (!cluster)
        co_return fail(Error(Tr::tr("No saved cluster is named %1.").arg(name)));
    cluster::Settings settings = cluster->settings();
    settings.guardsJobs = isOn;
    const Result<> saved = co_await (*list)->update(cluster, settings);
    if (!saved)
        co_return fail(saved.error());
    if (invocation->wantsJson())
        printJson(QJsonObject{{"on", isOn}});
    co_return Done;
}

Task<int> installGuard(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    if (options.isSet("on") && options.isSet("off"))
        co_return failUsage(Tr::tr("Give either --on or --off."));
    if (options.isSet("on") || options.isSet("off"))
        co_return co_await switchGuard(invocation, options.isSet("on"));

    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    printNote(Tr::tr("Building the guard on the login node. The first time, this takes some minutes."));
    health::GuardFiles& files = invocation->servicesOf(*cluster).faults().guardFiles();
    const Result<> installed = co_await files.install(health::GuardFiles::Build::Now);
    if (!installed && installed.error().kind != Error::Kind::NotFound)
        co_return fail(installed.error());
    if (!installed)
        printError(installed.error());
    const QString line = QString::fromUtf8(script::guardLine(files.path()));
    if (invocation->wantsJson()) {
        printJson(QJsonObject{{"line", line}, {"built", installed.ok()}, {"on", (*cluster)->settings().guardsJobs}});
    } else {
        printNote(Tr::tr("To guard a job that you submit yourself, put this line after its #SBATCH lines:"));
        printLine(line);
    }
    co_return installed ? Done : FoundProblem;
}

} // namespace

std::optional<bool> guardChoiceOf(const QCommandLineParser& options)
{
    if (options.isSet("no-guard"))
        return false;
    return options.isSet("guard") ? std::optional(true) : std::nullopt;
}

Command guardCommand()
{
    return {"guard",
            "CLUSTER",
            Tr::tr("Build the guard, and print the line that adds it to any job script."),
            1,
            1,
            {{"off", Tr::tr("From now on, guard only the jobs for which you ask.")},
             {"on", Tr::tr("From now on, guard runs and the window's jobs if they have GPUs.")}},
            &installGuard};
}

} // namespace outrigger::cli
