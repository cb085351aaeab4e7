#include "cluster/factskeeper.h"

#include "cluster/cluster.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::cluster {

using Lane = ssh::Command::Lane;
using slurm::FactsQuery;

FactsKeeper::FactsKeeper(Connection& connection)
    : m_connection(connection)
{
}

void FactsKeeper::forget()
{
    m_facts.reset();
    m_problem.reset();
    m_age.invalidate();
    emit changed();
}

void FactsKeeper::amend(const std::function<void(slurm::Facts&)>& change)
{
    if (!m_facts)
        return;
    auto facts = std::make_shared<slurm::Facts>(*m_facts);
    change(*facts);
    m_facts = facts;
    emit changed();
}

Task<Result<>> FactsKeeper::load(std::chrono::seconds acceptedAge)
{
    const Turnstile::Turn turn = co_await guard(this, m_turn.enter());
    if (m_age.isValid() && std::chrono::milliseconds(m_age.elapsed()) < acceptedAge)
        co_return success();
    ++m_loading;
    emit changed();

    const auto facts = std::make_shared<slurm::Facts>(m_facts ? *m_facts : slurm::Facts());
    const LoginFacts& login = m_connection.facts();
    facts->version = login.slurmVersion.valueOr({});
    facts->home = login.home;
    facts->user = login.user.toUtf8();
    const Result<> read = co_await guard(this, readScheduler(facts.get()));
    --m_loading;
    m_problem = read ? std::nullopt : std::optional(read.error());
    if (read) {
        m_facts = facts;
        m_age.start();
    }
    emit changed();
    if (read)
        co_await guard(this, readModules());
    co_return read;
}

Task<Result<>> FactsKeeper::readScheduler(slurm::Facts* facts)
{
    const Result<QByteArray> partitions = co_await guard(this, m_connection.slurm(FactsQuery::partitionsCommand()));
    if (!partitions)
        co_return partitions.error();
    const Result<QList<slurm::Node>> nodes = co_await guard(this, readNodes());
    if (!nodes && nodes.error().kind != Error::Kind::Refused)
        co_return nodes.error();
    FactsQuery::readPartitions(*partitions, *facts);
    FactsQuery::readNodes(nodes.valueOr({}), *facts);

    // Sites hide these from users in many ways. What stays unknown is not checked.
    const Result<QByteArray> reservations = co_await guard(this, m_connection.slurm(FactsQuery::reservationsCommand()));
    FactsQuery::readReservations(reservations.valueOr({}), *facts);
    const Result<QByteArray> config = co_await guard(this, m_connection.slurm(FactsQuery::configCommand()));
    const FactsQuery::Accounting accounting = FactsQuery::readConfig(config.valueOr({}), *facts);
    if (accounting.exists) {
        const Result<> read = co_await guard(this, readAccounting(facts, accounting.clusterName));
        if (!read) {
            facts->associations.clear();
            facts->qos.clear();
        }
    }
    co_return success();
}

Task<Result<>> FactsKeeper::readAccounting(slurm::Facts* facts, QByteArray clusterName)
{
    const FactsQuery query;
    const Result<QByteArray> own =
        co_await guard(this, m_connection.slurm(query.associationsCommand(facts->user, clusterName), Lane::Slow));
    if (!own)
        co_return own.error();
    const Result<QByteArray> qos = co_await guard(this, m_connection.slurm(query.qosCommand(), Lane::Slow));
    if (!qos)
        co_return qos.error();
    const Result<> read = query.readAssociations(*own, *facts);
    co_return read ? query.readQos(*qos, *facts) : read;
}

Task<Result<QList<slurm::Node>>> FactsKeeper::readNodes()
{
    const slurm::NodeQuery query;
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(query.command()));
    if (!output)
        co_return output.error();
    const auto parse = [query, text = *output] { return query.parse(text); };
    co_return co_await inBackground(parse);
}

Task<> FactsKeeper::readModules()
{
    const Result<Output> output =
        co_await guard(this, m_connection.run(ssh::Command::script("cluster/modules.sh", {}, Lane::Slow)));
    if (output)
        amend([&](slurm::Facts& facts) { FactsQuery::readModules(output->out, facts); });
}

Task<Result<>> FactsKeeper::refreshFreeGpus()
{
    const Result<QList<slurm::Node>> nodes = co_await guard(this, readNodes());
    m_problem = nodes ? std::nullopt : std::optional(nodes.error());
    amend([&](slurm::Facts& facts) {
        if (nodes)
            FactsQuery::readNodes(*nodes, facts);
    });
    co_return nodes ? success() : nodes.error();
}

Task<Result<>> FactsKeeper::refreshMaintenance()
{
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(FactsQuery::reservationsCommand()));
    if (!output)
        co_return output.error();
    amend([&](slurm::Facts& facts) { FactsQuery::readReservations(*output, facts); });
    co_return success();
}

Task<Result<slurm::StartEstimate>> estimateStart(std::shared_ptr<Cluster> cluster, Submission submission)
{
    constexpr int noWorkDir = 96;
    auto command = ssh::Command::script("cluster/estimate.sh", QByteArrayList{submission.workDir} + submission.options,
                                        Lane::Slow);
    command.input = submission.script;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    if (output->exitCode == noWorkDir)
        co_return Error(Tr::tr("The working folder %1 cannot be entered.").arg(displayText(submission.workDir)), {},
                        output->complaint());
    co_return slurm::readStartEstimate(*output);
}

} // namespace outrigger::cluster
