#include "diagnosis/proposal.h"

#include "core/tr.h"
#include "history/pastsubmission.h"
#include "history/sizing.h"

namespace outrigger::diagnosis {
namespace {

void addLimits(RepairInputs& inputs, const QString& partitionName)
{
    const slurm::Partition* partition = inputs.facts->partition(partitionName);
    if (!partition)
        return;
    inputs.longestTime = partition->maxTime;
    for (const slurm::NodeKind& kind : partition->nodeKinds) {
        inputs.largestMemory = std::max(inputs.largestMemory.value_or(0), kind.memory);
        inputs.mostGpus = std::max(inputs.mostGpus.value_or(0), slurm::countGpus(kind.gpus));
    }
}

Task<Result<Proposal>> applyRemedy(cluster::ClusterPtr cluster, history::Rerun rerun, history::Record record,
                                   JobFinding finding)
{
    RepairInputs inputs{record, cluster->profile()};
    if (needsFacts(finding)) {
        const Result<> loaded = co_await cluster->facts().load();
        if (!loaded && loaded.error().kind == Error::Kind::Disconnected && !cluster->facts().current())
            co_return loaded.error();
    }
    inputs.facts = cluster->facts().current();
    if (inputs.facts) {
        inputs.modules = inputs.facts->modules;
        const QString asked = QString::fromUtf8(rerun.effective().value("partition")).section(u',', 0, 0);
        addLimits(inputs, record.job.partition.isEmpty() ? asked : record.job.partition.section(u',', 0, 0));
    }
    const Result<Repair> repaired = repair(finding, rerun, inputs);
    if (!repaired)
        co_return Error(Error::Kind::Refused, repaired.error().cause, repaired.error().advice);
    const Proposal proposal{rerun.originalScript.value_or(rerun.script), repaired->rerun, repaired->summary};
    co_return proposal;
}

} // namespace

Task<Result<Proposal>> proposeRerun(history::JobHistoryPtr jobHistory, slurm::Job job, slurm::Tasks tasks)
{
    Result<history::Rerun> rerun = co_await history::findPastSubmission(jobHistory, job);
    if (!rerun)
        co_return rerun.error();
    if (!tasks.empty())
        rerun->restrictTo(tasks);
    if (job.isActive())
        rerun->caveats.prepend(Tr::tr("Job %1 has not ended, and this does not cancel it.").arg(job.id));
    Proposal proposal{rerun->originalScript.value_or(rerun->script), *rerun};
    if (rerun->originalScript)
        proposal.summary = Tr::tr("The script no longer waits for jobs that have ended.");
    co_return proposal;
}

Task<Result<Proposal>> proposeRepair(history::JobHistoryPtr jobHistory, slurm::Job job, slurm::Tasks tasks,
                                     JobFinding finding)
{
    const Result<Proposal> same = co_await proposeRerun(jobHistory, job, tasks);
    if (!same)
        co_return same;
    // If the peak cannot be read, the new memory is based on the old request alone.
    if (finding.remedy.kind == Remedy::Kind::MoreMemory)
        std::ignore = co_await jobHistory->account(job);
    co_return co_await applyRemedy(jobHistory->cluster(), same->rerun, jobHistory->historySnapshot().recordOf(job),
                                   finding);
}

Task<Result<Proposal>> proposeCorrection(cluster::ClusterPtr cluster, cluster::Submission refused, JobFinding finding)
{
    return applyRemedy(std::move(cluster), history::toRerun(refused), {}, std::move(finding));
}

Task<Result<Proposal>> proposeRightSize(history::JobHistoryPtr jobHistory, history::Record record)
{
    const slurm::Tasks tasks = slurm::tasksOf(record.job.id);
    Result<Proposal> proposal = co_await proposeRerun(jobHistory, record.job, tasks);
    if (proposal) {
        const sites::Profile& site = jobHistory->cluster()->profile();
        const history::RightSize size = history::RightSize::of(record, site);
        proposal->rerun = size.applyTo(proposal->rerun, record, site);
        proposal->summary = Tr::tr("This asks for %1: what the job used, and a quarter more.").arg(size.describe());
    }
    co_return proposal;
}

} // namespace outrigger::diagnosis
