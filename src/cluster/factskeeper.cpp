#include "cluster/factskeeper.h"

#include "cluster/cluster.h"
#include "core/text.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace outrigger::cluster {

using Lane = ssh::Command::Lane;
using slurm::FactsQuery;

namespace {

/// Returns true if the site hides this information from users. That is a lasting fact, unlike other failures.
bool isWithheld(const Error& error)
{
    return error.kind == Error::Kind::NotFound || error.detail.contains(u"permission denied", Qt::CaseInsensitive)
           || error.detail.contains(u"command not found");
}

/// `sign` is a pattern for the start of a line that every valid answer has.
Task<Result<QByteArray>> askScontrol(Connection* connection, QByteArrayList command, QString sign)
{
    const Result<QByteArray> output = co_await connection->slurm(command);
    const QRegularExpression line("^(?:" + sign + ')', QRegularExpression::MultilineOption);
    if (output && !QString::fromUtf8(*output).contains(line))
        co_return Error(Tr::tr("The answer to “%1” is not what was asked for.").arg(displayText(command.join(' '))),
                        Tr::tr("Try again in a while."), displayText(output->left(500)).trimmed());
    co_return output;
}

Task<Result<QByteArray>> askForPartitions(Connection* connection)
{
    return askScontrol(connection, FactsQuery::partitionsCommand(), "PartitionName=|No partitions in the system");
}

Task<Result<QByteArray>> askForReservations(Connection* connection)
{
    return askScontrol(connection, FactsQuery::reservationsCommand(), "ReservationName=|No reservations in the system");
}

Task<Result<QByteArray>> askForConfig(Connection* connection)
{
    return askScontrol(connection, FactsQuery::configCommand(), "SlurmctldPort *=");
}

Task<Result<>> readAccounting(Connection* connection, slurm::Facts* facts, QByteArray clusterName)
{
    const FactsQuery query;
    const Result<QByteArray> own =
        co_await guard(connection, connection->slurm(query.associationsCommand(facts->user, clusterName), Lane::Slow));
    if (!own)
        co_return own.error();
    const Result<QByteArray> qos = co_await guard(connection, connection->slurm(query.qosCommand(), Lane::Slow));
    if (!qos)
        co_return qos.error();
    const Result<> read = query.readAssociations(*own, *facts);
    co_return read ? query.readQos(*qos, *facts) : read;
}

/// A part that cannot be read stays as it was.
Task<Result<>> readRules(Connection* connection, slurm::Facts* facts)
{
    Result<> whole;
    const auto note = [&whole](const auto& answer) {
        if (whole && !answer && !isWithheld(answer.error()))
            whole = answer.error();
        return answer.ok();
    };
    const Result<QByteArray> reservations = co_await guard(connection, askForReservations(connection));
    if (note(reservations))
        FactsQuery::readReservations(*reservations, *facts);
    const Result<QByteArray> config = co_await guard(connection, askForConfig(connection));
    if (!note(config))
        co_return whole;
    const FactsQuery::Accounting accounting = FactsQuery::readConfig(*config, *facts);
    if (accounting.exists) {
        slurm::Facts extended = *facts;
        const Result<> read = co_await guard(connection, readAccounting(connection, &extended, accounting.clusterName));
        if (note(read))
            *facts = extended;
    }
    co_return whole;
}

} // namespace

FactsKeeper::FactsKeeper(Connection& connection)
    : m_connection(connection)
{
}

void FactsKeeper::forget()
{
    m_facts.reset();
    m_problem.reset();
    m_age.invalidate();
    m_allowances.clear();
    m_allowancesAge.invalidate();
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
    const Result<> read = co_await loadLimits(acceptedAge);
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    if (read && !m_hasModules)
        co_await guard(this, readModules());
    co_return read;
}

Task<Result<>> FactsKeeper::loadAllowances(std::chrono::seconds acceptedAge)
{
    const Result<> loaded = co_await loadLimits();
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    const std::shared_ptr<const slurm::Facts> facts = m_facts;
    if (!loaded || !facts || !facts->enforcesLimits)
        co_return loaded;
    if (m_allowancesAge.isValid() && std::chrono::milliseconds(m_allowancesAge.elapsed()) < acceptedAge)
        co_return std::as_const(m_allowancesRead);
    const auto accounts = co_await guard(this, m_connection.slurm(slurm::accountAllowancesCommand(), Lane::Slow));
    const auto qos = co_await guard(this, m_connection.slurm(slurm::qosAllowancesCommand(), Lane::Slow));
    QList<slurm::Allowance> found =
        slurm::readAccountAllowances(accounts.valueOr({}), *facts) + slurm::readQosAllowances(qos.valueOr({}), *facts);
    if (!found.isEmpty()) {
        const auto use = co_await guard(this, m_connection.slurm(slurm::recentUseCommand(found, *facts), Lane::Slow));
        const auto count = [found, facts, use]() mutable {
            if (use)
                slurm::readRecentUse(*use, *facts, found);
            return found;
        };
        found = co_await guard(this, inBackground(count));
    }
    m_allowances = found;
    m_allowancesRead = accounts || !found.isEmpty() ? success() : accounts.error();
    if (m_connection.isConnected())
        m_allowancesAge.start();
    emit changed();
    co_return std::as_const(m_allowancesRead);
}

Task<Result<>> FactsKeeper::loadLimits(std::chrono::seconds acceptedAge)
{
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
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
    Result<> whole = read;
    if (read) {
        whole = co_await guard(this, readRules(&m_connection, facts.get()));
        m_facts = facts;
    }
    --m_loading;
    m_problem = whole ? std::nullopt : std::optional(whole.error());
    if (whole)
        m_age.start();
    else
        m_age.invalidate();
    emit changed();
    m_hasModules = false;
    co_return read;
}

Task<Result<>> FactsKeeper::readScheduler(slurm::Facts* facts)
{
    const Result<QByteArray> partitions = co_await guard(this, askForPartitions(&m_connection));
    if (!partitions)
        co_return partitions.error();
    const Result<QList<slurm::Node>> nodes = co_await guard(this, readNodes());
    if (!nodes && !isWithheld(nodes.error()))
        co_return nodes.error();
    FactsQuery::readPartitions(*partitions, *facts);
    FactsQuery::readNodes(nodes.valueOr({}), *facts);
    co_return success();
}

Task<Result<QList<slurm::Node>>> FactsKeeper::readNodes()
{
    const slurm::NodeQuery query;
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(query.command()));
    if (!output)
        co_return output.error();
    const auto parse = [query, text = *output, groups = m_connection.facts().groups] {
        return query.parse(text, groups);
    };
    co_return co_await inBackground(parse);
}

Task<> FactsKeeper::readModules()
{
    const Result<Output> output =
        co_await guard(this, m_connection.run(ssh::Command::script("cluster/modules.sh", {}, Lane::Slow)));
    m_hasModules = output.ok();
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
    const Result<QByteArray> output = co_await guard(this, askForReservations(&m_connection));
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
    command.summary = "cluster/estimate.sh"; // Without the options, which can hold secrets.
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
