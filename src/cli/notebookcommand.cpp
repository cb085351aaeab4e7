#include "cli/holding.h"
#include "cli/output.h"
#include "cli/tunnelcommands.h"
#include "notebooks/notebook.h"
#include "notebooks/presets.h"
#include "script/edits.h"
#include "script/request.h"
#include "slurm/plainwords.h"

namespace outrigger::cli {
namespace {

using notebooks::Notebook;
using Stage = Notebook::Stage;

std::optional<QString> notebookMisuse(const Invocation& invocation)
{
    const QCommandLineParser& options = invocation.options();
    bool isCount = false;
    if (!localPortOf(invocation))
        return Tr::tr("--local-port takes a number from 1 to 65535.");
    if (options.isSet("gpus") && (options.value("gpus").toInt(&isCount) < 0 || !isCount))
        return Tr::tr("--gpus takes a number, or 0 for none.");
    if (options.isSet("time") && !parseSlurmDuration(options.value("time").toUtf8()))
        return Tr::tr("--time takes a duration such as 90, 4:00:00 or 1-00:00:00.");
    if (options.isSet("interface") && !notebooks::interfaceNamed(options.value("interface").toUtf8()))
        return Tr::tr("--interface takes any, lab, classic or tensorboard.");
    if (options.isSet("job") && (options.isSet("new") || !slurm::TypedId::parse(options.value("job"))))
        return Tr::tr("--job takes the id of a job, and does not go with --new.");
    return std::nullopt;
}

Task<Result<notebooks::Recipe>> baseRecipe(cluster::ClusterPtr cluster, QString preset)
{
    if (preset.isEmpty()) {
        // If the cluster's facts cannot be read, the profile alone decides.
        std::ignore = co_await cluster->facts().load();
        co_return notebooks::usualRecipe({cluster->profile(), cluster->facts().current()});
    }
    Result<notebooks::Presets> presets = co_await notebooks::loadPresets(*cluster);
    if (!presets)
        co_return presets.error();
    if (presets->contains(preset))
        co_return presets->value(preset);
    presets->remove({});
    co_return Error(Tr::tr("%1 has no notebook preset “%2”.").arg(cluster->name(), preset),
                    Tr::tr("Presets are saved in the window's Notebooks pane."), presets->keys().join(u'\n'));
}

notebooks::Recipe withNotebookOptions(notebooks::Recipe recipe, const QCommandLineParser& options,
                                      const sites::Profile& profile)
{
    for (const char* name : {"time", "partition", "account"}) {
        if (options.isSet(QString::fromLatin1(name)))
            recipe.script = script::withOption(recipe.script, name, options.value(QString::fromLatin1(name)).toUtf8());
    }
    if (options.isSet("gpus"))
        recipe.script = script::withGpus(recipe.script, script::Request::of(script::Script(recipe.script)).gpus.type,
                                         options.value("gpus").toInt(), profile.gpuOption);
    if (options.isSet("folder"))
        recipe.folder = QFile::encodeName(options.value("folder"));
    if (options.isSet("setup"))
        recipe.setup = options.values("setup").join(u'\n').toUtf8();
    recipe.interface = notebooks::interfaceNamed(options.value("interface").toUtf8()).value_or(recipe.interface);
    return recipe;
}

Task<Result<QString>> chooseNotebookJob(Invocation* invocation, cluster::ClusterPtr cluster)
{
    const QCommandLineParser& options = invocation->options();
    const Result<> read = co_await cluster->jobs().refresh();
    if (!read)
        co_return read.error();
    if (const QString id = options.value("job"); !id.isEmpty()) {
        const Result<slurm::TypedId> meant = co_await cluster->jobs().resolve(slurm::TypedId::parse(id).value());
        if (!meant)
            co_return meant.error();
        const slurm::Job* job = cluster->jobs().snapshot()->find(meant->id);
        if (job && job->isActive())
            co_return job->id;
        co_return Error(Tr::tr("You have no waiting or running job %1.").arg(id),
                        Tr::tr("Check the id and the cluster."));
    }
    const QStringList running = notebooks::notebookJobsIn(*cluster->jobs().snapshot());
    if (!running.isEmpty() && !options.isSet("new")) {
        printNote(
            Tr::tr("Re-attaching to job %1, as it was started. --new starts another notebook.").arg(running.last()));
        co_return running.last();
    }
    const Result<notebooks::Recipe> base = co_await baseRecipe(cluster, options.value("preset"));
    if (!base)
        co_return base.error();
    const notebooks::Recipe recipe = withNotebookOptions(*base, options, cluster->profile());
    QObject::connect(&cluster->submitter(), &cluster::Submitter::avoidanceApplied,
                     [](const slurm::GroupId&, const cluster::Avoidance& avoidance) { printNote(avoidance.text()); });
    co_return co_await notebooks::submitNotebook(cluster, recipe);
}

/// Prefers the port that the notebook had before, so that open browser tabs work again.
Task<Result<>> listenForNotebook(Notebook* notebook, quint16 wanted)
{
    tunnels::Tunnel& tunnel = notebook->tunnel();
    const auto saved = co_await tunnels::loadTunnels(*tunnel.cluster());
    const quint16 former = tunnels::savedNotebookPort(saved.valueOr({}), tunnel.jobId());
    // The port is tried first, since a tunnel that could not listen counts as blocked until it has been reviewed.
    if (const Result<> isFree = tunnels::Listener({}).listen(former); !isFree && wanted == 0) {
        printNote(isFree.error().cause + u' ' + Tr::tr("Using another."));
        co_return tunnel.listen(0);
    }
    const Result<> listening = tunnel.listen(wanted != 0 ? wanted : former);
    if (!listening)
        co_return listening;
    const Result<> kept = co_await tunnels::saveTunnel(*tunnel.cluster(), notebook->saved());
    if (!kept)
        printError(kept.error());
    co_return success();
}

QString notebookNews(const Notebook& notebook)
{
    const std::optional<slurm::Job> job = notebook.tunnel().job();
    if (const std::optional<Error> problem = notebook.problem() ? notebook.problem() : notebook.warning())
        return problem->text();
    switch (notebook.stage()) {
    case Stage::Waiting:
        return job ? waitingInWords(*job) : QString();
    case Stage::Starting:
        return Tr::tr("Waiting for Jupyter to answer…");
    case Stage::Ready:
        return Tr::tr("Jupyter is ready.");
    case Stage::Reconnecting:
        return Tr::tr("The connection dropped. Reconnecting…");
    default:
        return {};
    }
}

Task<int> reportNotebookEnd(Notebook* notebook, diagnosis::DiagnosisStore* diagnoses, bool wasReady)
{
    const cluster::ClusterPtr cluster = notebook->tunnel().cluster();
    const slurm::Job job = notebook->tunnel().job().value_or(slurm::Job());
    co_await notebook->clearRemoteFiles();
    std::ignore = co_await tunnels::forgetTunnel(*cluster, notebook->saved());
    const QString ended =
        Tr::tr("Job %1 has ended. %2").arg(notebook->saved().job, slurm::outcomeInWords(job)).trimmed();
    if (notebook->stage() != Stage::Failed && wasReady) {
        printNote(ended);
        co_return Done;
    }
    const Result<QString> tail = co_await notebook->readLogTail();
    const diagnosis::DiagnosisResult report = co_await diagnoses->examine(job);
    const diagnosis::JobFinding cause = report.findings.value(0);
    co_return fail(Error(wasReady ? ended : Tr::tr("Jupyter did not start. %1").arg(ended),
                         QStringList{cause.title, cause.explanation, cause.fix}.join(u'\n').trimmed(),
                         tail.valueOr({})));
}

Task<int> holdNotebook(Invocation* invocation)
{
    if (const std::optional<QString> misuse = notebookMisuse(*invocation))
        co_return failUsage(*misuse);
    const quint16 localPort = localPortOf(*invocation).value_or(0);
    // A port that is taken must be reported before anything is submitted.
    if (const Result<> isFree = tunnels::Listener({}).listen(localPort); !isFree)
        co_return fail(isFree.error());
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const Result<QString> id = co_await chooseNotebookJob(invocation, *cluster);
    if (!id)
        co_return fail(id.error());
    printNote(
        Tr::tr("Job %1 goes on using your allocation after this command ends. To stop it: outrigger-cli cancel %2 %1")
            .arg(*id, invocation->operands().first()));

    Notebook notebook(*cluster, *id);
    TunnelWatcher watcher(notebook.tunnel());
    (*cluster)->poller().follow({slurm::JobId::parse(*id).value_or(slurm::JobId()).group});
    QObject::connect(&notebook, &Notebook::changed, &watcher, &TunnelWatcher::wake);
    QObject::connect(&notebook, &Notebook::reminded,
                     [&notebook](notebooks::Reminder reminder) { printNote(notebook.reminderInWords(reminder)); });
    Result<> holding = co_await listenForNotebook(&notebook, localPort);
    QUrl printed;
    while (holding && !notebook.isOver()) {
        if (notebook.stage() == Stage::Blocked)
            co_return fail(notebook.problem().value_or(Error()));
        // A Jupyter that was started by hand has a new token after a requeue.
        if (notebook.stage() == Stage::Ready && std::exchange(printed, notebook.url()) != notebook.url()) {
            const QString url = printed.toString(QUrl::FullyEncoded);
            printFirstLine(
                *invocation, url,
                {{"url", url}, {"id", *id}, {"port", printed.port()}, {"encrypted", notebook.isEncrypted()}});
        }
        watcher.tell(notebookNews(notebook));
        holding = co_await watcher.wait();
    }
    if (!holding)
        co_return fail(holding.error());
    co_return co_await reportNotebookEnd(&notebook, &invocation->servicesOf(notebook.tunnel().cluster()).diagnoses(),
                                         !printed.isEmpty());
}

} // namespace

Command notebookCommand()
{
    return {
        "notebook",
        "CLUSTER",
        Tr::tr("Start Jupyter in a job or re-attach to it, print its local URL, and hold the tunnel."),
        1,
        1,
        {QCommandLineOption("setup", Tr::tr("Bash to run before Jupyter, such as “module load python”."), "COMMAND"),
         QCommandLineOption("preset", Tr::tr("Start from a preset saved in the window."), "NAME"),
         QCommandLineOption("gpus", Tr::tr("How many GPUs; by default 1."), "N"),
         QCommandLineOption("time", Tr::tr("The time limit; by default two hours."), "TIME"),
         QCommandLineOption("partition", Tr::tr("The partition."), "NAME"),
         QCommandLineOption("account", Tr::tr("The account."), "NAME"),
         QCommandLineOption("folder", Tr::tr("The folder to open; by default your home."), "DIR"),
         QCommandLineOption("interface", Tr::tr("any, lab, classic or tensorboard."), "KIND"),
         QCommandLineOption("new", Tr::tr("Start another, even if one is running.")),
         QCommandLineOption("job", Tr::tr("Attach to this job, also one that was started by hand."), "JOB"),
         localPortOption()},
        &holdNotebook};
}

} // namespace outrigger::cli
