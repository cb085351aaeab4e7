#include "cli/jobcommands.h"

#include "cli/avoidcommand.h"
#include "cli/output.h"
#include "cli/terminalprompter.h"
#include "core/text.h"
#include "projects/filekinds.h"
#include "slurm/neverstarts.h"
#include "slurm/plainwords.h"

#include <QFileInfo>

namespace outrigger::cli {
namespace {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QString whyWaiting(const slurm::Job& job, const cluster::QueueSnapshot& snapshot)
{
    const auto nameOf = [&](qint64 id) {
        const cluster::JobGroup* group = snapshot.group({id, job.key.group.cluster});
        return group ? displayText(group->first().name) : QString();
    };
    return slurm::reasonInWords(job, nameOf);
}

QJsonObject withCannotStart(QJsonObject object, const slurm::Job& job, const cluster::QueueSnapshot& snapshot)
{
    object["cannotStart"] = QJsonValue();
    if (slurm::cannotStart(job))
        object["cannotStart"] =
            QJsonObject{{"cause", whyWaiting(job, snapshot)}, {"nextStep", slurm::stepToMakeItStart(job)}};
    return object;
}

QStringList jobToRow(const slurm::Job& job, const cluster::QueueSnapshot& snapshot, const health::KnownFaults& faults)
{
    const bool isWaiting = job.phase() == slurm::Phase::Waiting;
    QString details = isWaiting ? whyWaiting(job, snapshot) : job.nodeList;
    if (slurm::cannotStart(job))
        details = Tr::tr("CANNOT START. %1. %2").arg(details, slurm::stepToMakeItStart(job));
    return {job.id,
            job.state,
            displayText(job.name),
            job.user,
            job.partition,
            slurm::gpusInWords(job),
            job.timeUsed && !isWaiting ? formatDuration(*job.timeUsed) : QString(),
            faults.marked(job, details)};
}

Task<int> listJobs(Invocation* invocation)
{
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    cluster::JobTracker& tracker = (*cluster)->jobs();
    tracker.setEveryoneWanted(invocation->options().isSet("all-users"));
    const Result<> read = co_await tracker.refresh();
    if (!read)
        co_return fail(read.error());

    const health::KnownFaults faults = co_await currentFaults(&invocation->servicesOf(*cluster));
    const cluster::SnapshotPtr snapshot = tracker.snapshot();
    if (snapshot->staleBecause)
        printError(*snapshot->staleBecause);
    QJsonArray list;
    QList<QStringList> rows{{Tr::tr("JOB"), Tr::tr("STATE"), Tr::tr("NAME"), Tr::tr("USER"), Tr::tr("PARTITION"),
                             Tr::tr("GPUS"), Tr::tr("TIME"), Tr::tr("DETAILS")}};
    for (const cluster::JobGroup& group : snapshot->mine + snapshot->others) {
        for (const slurm::Job& job : group.members) {
            if (job.isActive() && invocation->wantsJson())
                list.append(faults.marked(job, withCannotStart(jobToJson(job), job, *snapshot)));
            else if (job.isActive())
                rows.append(jobToRow(job, *snapshot, faults));
        }
    }
    if (invocation->wantsJson())
        printJson(list);
    else
        printTable(rows);
    co_return Done;
}

Task<bool> askToUseAvoided(QString problem)
{
    return askYesOrNo(problem + u' ' + Tr::tr("Let it use the avoided nodes?"));
}

Task<int> submitJob(Invocation* invocation)
{
    QFile file(invocation->operands()[1]);
    if (!file.open(QIODevice::ReadOnly))
        co_return fail(Error(Tr::tr("Could not read %1.").arg(file.fileName()),
                             Tr::tr("The script must be on this computer."), file.errorString()));
    cluster::Submission submission;
    submission.script = file.read(cluster::largestScript + 1);
    submission.fileName = QFile::encodeName(QFileInfo(file).fileName());
    // A script that was cut short must stay too large.
    if (submission.script.size() <= cluster::largestScript)
        submission.script = projects::asSent(submission.fileName, submission.script);
    if (const QFileInfo source(file); source.isFile())
        submission.origin.path = QFile::encodeName(source.canonicalFilePath());
    submission.workDir = QFile::encodeName(invocation->options().value("workdir"));
    submission.arguments = invocation->afterDashes();
    submission.ignoresAvoided = invocation->options().isSet("ignore-avoided");
    submission.isGuarded = invocation->options().isSet("guard");

    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    reportAvoidance(**cluster);
    const Result<slurm::GroupId> id = co_await (*cluster)->submitter().submit(submission);
    if (!id)
        co_return fail(id.error());
    if (invocation->wantsJson())
        printJson(QJsonObject{{"id", QString::number(id->number)}, {"slurmCluster", textOrNull(id->cluster)}});
    else
        printLine(QString::number(id->number));
    if (!id->cluster.isEmpty())
        printNote(Tr::tr("It went to the Slurm cluster %1. Its full id is %2.").arg(id->cluster, id->text()));
    if (outputProblem())
        printNote(Tr::tr("The job was submitted, as job %1.").arg(id->text()));

    // Notes the log's path while Slurm still knows it.
    std::ignore = co_await (*cluster)->jobs().refresh();
    co_return Done;
}

/// Returns the id without the tasks that have ended. Empty if the queue lists nothing of it as waiting or running.
QString activePartOf(const slurm::TypedId& typed, const cluster::QueueSnapshot& queue)
{
    const cluster::JobGroup* group = queue.group(typed.key.group);
    if (!group || !group->isActive())
        return {};
    if (!typed.key.isArray())
        return typed.text();
    const slurm::Tasks named = slurm::tasksOf(typed.id);
    slurm::Tasks active;
    for (const slurm::Job& job : group->members) {
        if (job.isActive())
            std::ranges::copy_if(slurm::tasksOf(job.id), std::back_inserter(active),
                                 [&](int task) { return std::ranges::binary_search(named, task); });
    }
    std::ranges::sort(active);
    return active.empty() ? QString()
                          : slurm::TypedId{slurm::JobId::ofTasks(group->id, active), typed.key, typed.step}.text();
}

Task<int> cancelJobs(Invocation* invocation)
{
    const QStringList named = slurm::TypedId::splitList(invocation->operands().mid(1).join(u','));
    QList<slurm::TypedId> jobs;
    for (const QString& text : named) {
        const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(text);
        if (!typed)
            co_return failUsage(Tr::tr("“%1” is not a job id.").arg(text));
        jobs.append(*typed);
    }
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    // Which job a number means depends on the queue.
    const Result<> read = co_await (*cluster)->jobs().refresh();
    if (!read)
        co_return fail(read.error());
    // scancel fails as a whole if one id is wrong, so those that the queue lists go first and by themselves.
    std::array<QStringList, 2> ids;
    std::array<QStringList, 2> names;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const Result<slurm::TypedId> meant = co_await (*cluster)->jobs().resolve(jobs[index]);
        if (!meant)
            co_return fail(meant.error());
        const QString active = activePartOf(*meant, *(*cluster)->jobs().snapshot());
        ids.at(active.isEmpty()).append(active.isEmpty() ? meant->text() : active);
        names.at(active.isEmpty()).append(named[index]);
    }
    QStringList cancelled;
    Result<> done;
    for (size_t batch = 0; batch < ids.size() && done; ++batch) {
        done = co_await (*cluster)->jobs().act(slurm::Action::Cancel, ids.at(batch));
        if (done)
            cancelled += names.at(batch);
    }
    std::ignore = co_await (*cluster)->jobs().refresh();
    if (invocation->wantsJson() && !cancelled.isEmpty())
        printJson(QJsonObject{{"cancelled", QJsonArray::fromStringList(done ? named : cancelled)}});
    if (!done && !cancelled.isEmpty())
        printNote(Tr::tr("Cancelled %1, but not all of %2.").arg(cancelled.join(", "), names.back().join(", ")));
    co_return done ? Done : fail(done.error());
}

} // namespace

void reportAvoidance(cluster::Cluster& cluster)
{
    cluster.submitter().setAsker(&askToUseAvoided);
    QObject::connect(&cluster.submitter(), &cluster::Submitter::avoidanceApplied,
                     [](const slurm::GroupId&, const cluster::Avoidance& avoidance) { printNote(avoidance.text()); });
}

Task<Result<slurm::Job>> findNamedJob(cluster::ClusterPtr cluster, slurm::TypedId* typed)
{
    cluster::JobTracker& tracker = cluster->jobs();
    const Result<> read = co_await tracker.refresh();
    const Result<slurm::TypedId> meant = co_await tracker.resolve(*typed);
    if (!meant)
        co_return meant.error();
    *typed = *meant;
    if (!read && !tracker.snapshot()->find(typed->id))
        co_return read.error();
    co_return co_await tracker.lookUp(typed->id);
}

QJsonObject jobToJson(const slurm::Job& job)
{
    return {{"id", slurm::idOn({}, job.id)},
            {"slurmCluster", textOrNull(job.key.group.cluster)},
            {"name", QString::fromUtf8(job.name)},
            {"state", job.state},
            {"user", job.user},
            {"partition", job.partition},
            {"gpus", job.gpus ? QJsonValue(*job.gpus) : QJsonValue()},
            {"gpuType", textOrNull(job.gpuType)},
            {"tasks", job.key.count},
            {"reason", textOrNull(job.reason)},
            {"nodeList", textOrNull(job.nodeList)},
            {"workDir", textOrNull(QString::fromUtf8(job.workDir))}};
}

Command jobsCommand()
{
    return {"jobs",   "CLUSTER", Tr::tr("List the waiting and running jobs."),
            1,        1,         {QCommandLineOption("all-users", Tr::tr("Everyone's jobs, not only yours."))},
            &listJobs};
}

Command submitCommand()
{
    return {
        "submit",
        "CLUSTER FILE [-- ARGS]",
        Tr::tr("Submit a local script, and print the job's id."),
        2,
        2,
        {QCommandLineOption("workdir", Tr::tr("The job's folder on the cluster; by default your home."), "DIR"),
         QCommandLineOption("guard", Tr::tr("Check its GPUs before the script starts, and move it off a bad node.")),
         QCommandLineOption("ignore-avoided", Tr::tr("Let it run on avoided nodes too.")),
         QCommandLineOption("yes", Tr::tr("Do not ask about its cost or its warnings, even on a terminal."))},
        &submitJob,
        true};
}

Command cancelCommand()
{
    return {"cancel", "CLUSTER JOB...", Tr::tr("Cancel jobs, arrays or single tasks."), 2, anyNumber, {}, &cancelJobs};
}

} // namespace outrigger::cli
