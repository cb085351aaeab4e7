#include "history/pastsubmission.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/guardline.h"
#include "script/request.h"
#include "slurm/logpath.h"
#include "slurm/outcomes.h"
#include "slurm/queue.h"

namespace outrigger::history {
namespace {

using cluster::ClusterPtr;
using ssh::Command;

/// Sites with AccountingStoreFlags=job_script keep scripts, and sacct prints one under a heading.
Task<QByteArray> scriptFromAccounting(ClusterPtr cluster, slurm::Job job)
{
    const QByteArrayList words =
        slurm::onCluster(job.key.group.cluster, {"sacct", "--batch-script", "--jobs=" + slurm::addressOf(job.id)});
    const Result<QByteArray> output = co_await cluster->connection().slurm(words, Command::Lane::Slow);
    const qsizetype start = output ? output->indexOf("\n#!") : -1;
    if (start < 0)
        co_return QByteArray();
    const qsizetype next = output->indexOf("\nBatch Script for ", start);
    co_return script::withoutGuard(output->mid(start + 1, next < 0 ? -1 : next - start));
}

Task<QByteArray> scriptFromFile(ClusterPtr cluster, QByteArray path)
{
    const QByteArrayList words{"head", "-c", QByteArray::number(script::largestScript + 1), "--", path};
    const Result<Output> output = co_await cluster->connection().run(Command::program(words, Command::Lane::Slow));
    co_return output && output->exitCode == 0 && script::checkIsScript(output->out) ? output->out : QByteArray();
}

/// Removes the --wrap command from the line, so that its words are not mistaken for sbatch's options.
QByteArray withoutWrappedCommand(QByteArray line, const QByteArray& script)
{
    const QByteArray notice = "created by sbatch --wrap.\n\n";
    if (const qsizetype at = script.indexOf(notice); at >= 0) {
        const QByteArray command = script.mid(at + notice.size()).chopped(1);
        line.replace(QByteArray(" --wrap=" + command), "").replace(QByteArray(" --wrap " + command), "");
    }
    return line;
}

/// What the job's record shows and its script does not ask for must have come from the command line.
void inferOptions(Rerun& rerun, const slurm::Job& job)
{
    const script::Script parsed(rerun.script);
    const script::Request request = script::Request::of(parsed);
    const auto infer = [&](const QByteArray& name, const QByteArray& value) {
        if (!value.isEmpty() && !parsed.find(name))
            rerun.options.append("--" + name + '=' + value);
    };
    infer("job-name", job.name == rerun.fileName ? QByteArray() : job.name);
    infer("partition", job.partition.toUtf8());
    infer("account", job.account.toUtf8());
    // Slurm reports its default log name just like one that the user asked for.
    if (!job.stdOut.contains("/slurm-"))
        infer("output", job.stdOut);
    if (!job.stdErr.contains("/slurm-") && job.stdErr != job.stdOut)
        infer("error", job.stdErr);
    if (job.timeLimit && job.timeLimit != request.time && job.timeLimit != unlimitedTime)
        rerun.options.append("--time=" + toSlurmDuration(*job.timeLimit));
    const int nodes = std::max(job.nodes.value_or(1), 1);
    if (nodes > 1 && !request.tasks)
        infer("nodes", QByteArray::number(nodes));
    if (job.gpus > 0 && request.gpus.count == 0 && !request.exclusive) {
        const QByteArray type = job.gpuType.isEmpty() ? QByteArray() : job.gpuType.toUtf8() + ':';
        infer("gpus", type + QByteArray::number(*job.gpus));
    }
}

Task<Result<Rerun>> pieceTogether(JobHistoryPtr jobHistory, slurm::Job job)
{
    const ClusterPtr cluster = jobHistory->cluster();
    // Accounting hears of a new job some seconds late.
    const bool isNew = job.submitTime > QDateTime::currentSecsSinceEpoch() - 30;
    for (int tries = 0; tries < (isNew ? 4 : 1); ++tries) {
        if (!jobHistory->submitLineOf(job).isEmpty() || jobHistory->lacksAccounting())
            break;
        if (tries > 0)
            co_await delay(3s);
        const QList<slurm::GroupId> groups{job.key.group};
        const Result<> fetched = co_await jobHistory->fetch(groups);
        if (!fetched && fetched.error().kind == Error::Kind::Disconnected)
            co_return fetched.error();
    }
    Rerun rerun;
    const Result<QByteArray> kept = co_await cluster->jobs().script(job.identity());
    rerun.script = kept.valueOr({});
    // sacct gives the script of the latest job with the id.
    if (rerun.script.isEmpty() && !jobHistory->lacksAccounting() && !job.isIdReused)
        rerun.script = co_await scriptFromAccounting(cluster, job);

    const auto line = SubmitLine::parse(withoutWrappedCommand(jobHistory->submitLineOf(job), rerun.script), job);
    const SubmitLine command = SubmitLine::ofCommand(job);
    QByteArray path = job.command.isEmpty() && line ? line->scriptPath : command.scriptPath;
    if (!path.isEmpty() && !path.startsWith('/'))
        path.prepend(job.workDir + '/');
    if (rerun.script.isEmpty() && line && !line->wrapped.isEmpty())
        rerun.script = "#!/bin/sh\n" + line->wrapped + '\n';
    if (rerun.script.isEmpty() && !path.isEmpty()) {
        rerun.script = co_await scriptFromFile(cluster, path);
        rerun.caveats.append(
            Tr::tr("This is %1 as it is now. It may have changed since the job was submitted.").arg(displayText(path)));
    }
    if (rerun.script.isEmpty() && !cluster->connection().isConnected())
        co_return Error(Error::Kind::Disconnected, Tr::tr("%1 is not connected.").arg(cluster->name()),
                        Tr::tr("Log in, and try again."));
    if (rerun.script.isEmpty()) {
        co_return Error(
            Error::Kind::NotFound, Tr::tr("The script of job %1 is no longer available.").arg(job.id),
            Tr::tr("Slurm has forgotten it, and its file is gone or unknown. Write it anew in the editor."));
    }

    rerun.fileName = (path.isEmpty() ? job.name : path).split('/').last();
    rerun.workDir = job.workDir;
    // A script that was piped in has no file.
    if (!path.startsWith("/dev/") && !path.startsWith("/proc/"))
        rerun.origin = {path, cluster->id()};
    if (line) {
        rerun.options = line->options;
        rerun.arguments = line->arguments;
    } else {
        inferOptions(rerun, job);
        rerun.arguments = command.arguments;
        rerun.caveats.append(Tr::tr("Slurm has not kept the command line. The options are only those that the job's "
                                    "record shows."));
        if (command.arguments.isEmpty())
            rerun.caveats.append(Tr::tr("The script's arguments are unknown, if it had any."));
    }
    if (rerun.arguments.size() > 1 || (line && !line->wrapped.isEmpty()))
        rerun.caveats.append(Tr::tr("Slurm keeps the command line without its quotes. Check words that held spaces."));
    // The job's folder is already where --chdir led, so a relative --chdir must not be applied to it again.
    if (const QByteArray folder = rerun.effective().value("chdir"); !folder.isEmpty() && !folder.startsWith('/'))
        rerun.setOption("chdir", job.workDir);
    rerun.caveats.append(Tr::tr("Variables, modules and environments of the shell that submitted it are unknown. The "
                                "job gets those of a fresh login."));
    co_return rerun;
}

QByteArray folderFrom(const QByteArray& start, const QByteArray& folder)
{
    if (folder.startsWith('/'))
        return folder;
    const QByteArray below = folder == "~" || folder.startsWith("~/") ? folder.mid(2) : folder;
    return below.isEmpty() ? start : start + '/' + below;
}

/// The queue's rows of the jobs that `rerun` waits for. They can be other users' jobs.
Task<QList<slurm::Job>> awaitedJobs(ClusterPtr cluster, slurm::Job job, Rerun rerun)
{
    const QList<slurm::GroupId> groups = rerun.awaitedGroups();
    QList<slurm::Job> rows;
    if (groups.isEmpty())
        co_return rows;
    slurm::QueueQuery query(slurm::QueueQuery::Users::Everyone);
    query.setCluster(job.key.group.cluster);
    QByteArrayList words = query.command();
    // squeue fails if it is given just one id and has forgotten that job.
    words.append(slurm::jobsOption(groups + groups));
    const Result<QByteArray> output = co_await cluster->connection().slurm(words);
    const Result<QList<slurm::Job>> listed =
        output ? query.parse(*output, QDateTime::currentSecsSinceEpoch()) : output.error();
    rows = listed.valueOr({});
    if (!listed) {
        // A script can be opened while the queue is out of reach. Its last reading must do then.
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        for (const slurm::GroupId& id : groups) {
            if (const cluster::JobGroup* group = queue->group({id.number, job.key.group.cluster}))
                rows += group->members;
        }
    }
    // A job that was submitted later merely has the awaited one's id.
    rows.removeIf([&](const slurm::Job& row) { return row.restarts == 0 && row.submitTime > job.firstSubmitTime; });
    co_return rows;
}

} // namespace

Task<Result<Rerun>> findOriginalSubmission(JobHistoryPtr jobHistory, slurm::Job job)
{
    if (!job.isBatch)
        co_return Error(Error::Kind::Refused, Tr::tr("Job %1 was interactive, so it has no script.").arg(job.id));
    const auto own = co_await jobHistory->cluster()->submitter().ledger().find(job.identity());
    if (own && *own)
        co_return toRerun(**own);
    co_return co_await pieceTogether(jobHistory, job);
}

Task<Result<Rerun>> findPastSubmission(JobHistoryPtr jobHistory, slurm::Job job)
{
    Result<Rerun> rerun = co_await findOriginalSubmission(jobHistory, job);
    if (!rerun)
        co_return rerun;
    const QList<slurm::Job> awaited = co_await awaitedJobs(jobHistory->cluster(), job, *rerun);
    rerun->dropSpentOptions(awaited);
    // A check or a change has one job, so a second is only a script.
    if (job.isNotebook() || job.purpose.kind == slurm::Purpose::Kind::Run)
        rerun->purpose = job.purpose;
    co_return rerun;
}

Task<slurm::Job> withLogPaths(JobHistoryPtr jobHistory, slurm::Job job)
{
    // A job with a batch host was seen in the queue, since accounting does not report that host.
    if (!job.stdOut.isEmpty() || !job.batchHost.isEmpty() || job.isActive() || !slurm::mayHaveLog(job))
        co_return job;
    const Result<Rerun> rerun = co_await findOriginalSubmission(jobHistory, job);
    const auto line = SubmitLine::parse(jobHistory->submitLineOf(job), job);
    const script::Script whole = rerun.valueOr({.options = line ? line->options : QByteArrayList()}).effective();
    job.stdOut = whole.value("output");
    job.stdErr = whole.value("error");
    job.batchHost = expandHostList(job.nodeList).valueOr({}).value(0);
    // Neither the queue nor accounting has listed this job, so its folder is as it was typed.
    if (job.user.isEmpty()) {
        const auto& login = jobHistory->cluster()->connection().facts();
        job.user = login.user;
        job.workDir = folderFrom(folderFrom(login.home, job.workDir), whole.value("chdir"));
    }
    co_return job;
}

slurm::Tasks failedTasksOf(const cluster::JobGroup& group)
{
    slurm::Tasks tasks;
    for (const slurm::Job& job : group.members) {
        if (job.phase() == slurm::Phase::Failed)
            std::ranges::copy(slurm::tasksOf(job.id), std::back_inserter(tasks));
    }
    std::ranges::sort(tasks);
    return tasks;
}

Rerun toRerun(const cluster::Submission& submission)
{
    return {submission.script,    submission.fileName,
            submission.workDir,   normaliseOptions(submission.options),
            submission.arguments, {},
            submission.origin};
}

cluster::Submission toSubmission(const Rerun& rerun)
{
    cluster::Submission submission{rerun.script, rerun.fileName, rerun.workDir, rerun.options, rerun.arguments};
    submission.origin = rerun.origin;
    submission.purpose = rerun.purpose;
    return submission;
}

} // namespace outrigger::history
