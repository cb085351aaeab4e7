#include "experiments/tensorboard.h"

#include "core/tr.h"
#include "projects/runenvironment.h"
#include "script/edits.h"
#include "script/move.h"
#include "script/overrides.h"
#include "script/setup.h"

namespace outrigger::experiments {

Task<Result<notebooks::Recipe>> tensorBoardFor(cluster::ClusterPtr cluster, projects::Run run)
{
    const Result<> loaded = co_await cluster->facts().loadLimits();
    if (!loaded)
        co_return loaded.error();
    const script::Target target{cluster->profile(), cluster->facts().current()};
    const script::Script own = script::withOverrides(run.script, run.options, {});
    script::PythonEnvironment python = script::pythonEnvironmentOf(own);
    if (run.usesBuiltEnvironment) {
        const Result<projects::RunEnvironment> built = co_await projects::provideEnvironment(cluster, run);
        if (!built)
            co_return built.error();
        if (built->job)
            co_return Error(Error::Kind::Refused, Tr::tr("The run's environment is still being built."),
                            Tr::tr("Try again in a while."));
        python = {script::PythonEnvironment::Kind::Venv, built->folder};
    }

    QByteArray text = "#!/bin/bash\n#SBATCH --time=02:00:00\n#SBATCH --nodes=1\n#SBATCH --cpus-per-task=1\n#SBATCH "
                      "--mem=4G\n\ntensorboard\n";
    // Sites with accounts for GPUs want the plain one for other work.
    QByteArray account = own.value("account");
    if (const QByteArray suffix = target.profile.gpuAccountSuffix.toUtf8(); account.endsWith(suffix))
        account.chop(suffix.size());
    if (!account.isEmpty())
        text = script::withOption(text, "account", account);
    text = script::withModules(script::fitToTarget(text, target), script::modulesOf(own), target.profile.moduleSystem);
    text = script::withPythonEnvironment(text, python);
    if (const QByteArray image = script::containerOf(own, target.profile); !image.isEmpty())
        text = script::withVenvReachingContainer(
            script::withContainer(text, image, target.profile, sites::Vendor::Unknown), target.profile);
    co_return notebooks::Recipe{text, run.folder, {}, notebooks::Interface::TensorBoard};
}

} // namespace outrigger::experiments
