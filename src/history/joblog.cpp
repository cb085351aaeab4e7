#include "history/joblog.h"

#include "history/pastsubmission.h"

namespace outrigger::history {
namespace {

QByteArray submittedName(const Rerun& rerun)
{
    const QByteArray name = rerun.effective().value("job-name");
    return name.isEmpty() ? rerun.fileName : name;
}

} // namespace

Task<Result<logs::LogLocation>> findJobLog(JobHistoryPtr jobHistory, slurm::Job job, slurm::Stream stream)
{
    const cluster::ClusterPtr cluster = jobHistory->cluster();
    job = co_await withLogPaths(jobHistory, job);
    if (!slurm::LogName(job, stream).uses('x'))
        co_return co_await logs::findLog(cluster, job, stream);

    const auto own = co_await cluster->submitter().ledger().find(job.identity());
    if (own && *own)
        co_return co_await logs::findLog(cluster, job, stream, submittedName(toRerun(**own)));

    // Learning how another job was submitted takes queries, so that comes last.
    const Result<logs::LogLocation> found = co_await logs::findLog(cluster, job, stream);
    const bool isUndecided = found ? !found->isSettled : found.error().kind != Error::Kind::Disconnected;
    if (!isUndecided || !slurm::mayHaveLog(job) || job.user != cluster->connection().facts().user)
        co_return found;
    const Result<Rerun> rerun = co_await findOriginalSubmission(jobHistory, job);
    if (!rerun)
        co_return found;
    co_return co_await logs::findLog(cluster, job, stream, submittedName(*rerun));
}

} // namespace outrigger::history
