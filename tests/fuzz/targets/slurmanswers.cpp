#include "cluster/jobgroup.h"
#include "cluster/jobmerge.h"
#include "fuzz/targets/targets.h"
#include "history/accounting.h"
#include "slurm/errors.h"
#include "slurm/factsquery.h"
#include "slurm/logpath.h"
#include "slurm/nodes.h"
#include "slurm/outcomes.h"
#include "slurm/plainwords.h"
#include "slurm/queue.h"

namespace outrigger::fuzz {
namespace {

constexpr qint64 someMoment = 1'800'000'000;

/// Fills up the last row, or nearly every input would be refused at once.
QByteArray inWholeRows(const QByteArray& input, const QByteArrayList& command)
{
    const auto namesColumns = [](const QByteArray& word) { return word.toLower().startsWith("--format="); };
    const qsizetype columns = std::ranges::find_if(command, namesColumns)->count(',') + 1;
    return input + QByteArray((columns - input.count('|') % columns) % columns, '|');
}

void describeJobs(const QList<slurm::Job>& listed, const QList<slurm::Job>& ended)
{
    qint64 tasks = 0;
    for (const slurm::Job& job : listed + ended) {
        tasks += job.key.count;
        slurm::stateInWords(job);
        slurm::reasonInWords(job, [](qint64) { return QString(); });
        slurm::outcomeInWords(job);
        slurm::gpusInWords(job);
        slurm::logPath(job, slurm::Stream::Errors);
        job.timeUsedAt(someMoment + 1);
    }
    constexpr qint64 quickToMerge = 5000;
    if (tasks > quickToMerge)
        return;
    const QList<slurm::Job> known = cluster::mergeWithQueue(listed, listed.mid(1), {}, someMoment);
    for (const cluster::JobGroup& group : cluster::groupJobs(cluster::mergeWithAccounting(known, ended)))
        require(group.total() > 0 && !cluster::countsInWords(group).isEmpty());
}

} // namespace

/// What Slurm's commands print, with "|" as the marker after each field.
void slurmAnswers(const QByteArray& input)
{
    const QVersionNumber version(24, 11);
    const slurm::QueueQuery queue(slurm::QueueQuery::Users::Me, "|");
    const QList<slurm::Job> listed = queue.parse(inWholeRows(input, queue.command()), someMoment).valueOr({});
    const slurm::OutcomeQuery outcomes({}, version, "|");
    const QList<slurm::Job> ended = outcomes.parse(inWholeRows(input, outcomes.command()), someMoment).valueOr({});
    describeJobs(listed, ended);

    const history::AccountingQuery accounting(version, "|");
    const Result<history::Records> records = accounting.parse(inWholeRows(input, accounting.ofJobs({})), someMoment);
    for (const history::Record& record : records.valueOr({})) {
        for (const auto value : {record.gpuHours(), record.timeShare(), record.cpuShare(), record.memoryShare()})
            require(std::isfinite(value.value_or(0)));
    }
    history::parseFairShares(input);

    slurm::Facts facts;
    const slurm::FactsQuery query;
    const slurm::NodeQuery nodes("|");
    slurm::FactsQuery::readConfig(input, facts);
    slurm::FactsQuery::readPartitions(input + "\nPartitionName=gpu", facts);
    slurm::FactsQuery::readReservations(input, facts);
    slurm::FactsQuery::readModules(input, facts);
    slurm::FactsQuery::readNodes(nodes.parse(inWholeRows(input, nodes.command())).valueOr({}), facts);
    std::ignore = query.readAssociations(input, facts);
    std::ignore = query.readQos(input, facts);
    std::ignore = slurm::readStartEstimate({0, {}, input});
    require(slurm::readSubmission({0, input, {}}).valueOr(0).number >= 0);
}

} // namespace outrigger::fuzz
