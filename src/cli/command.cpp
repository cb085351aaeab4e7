#include "cli/command.h"

#include "cli/avoidcommand.h"
#include "cli/output.h"
#include "cli/reviewprompt.h"
#include "cli/terminalprompter.h"
#include "core/text.h"

namespace outrigger::cli {
namespace {

void printRecovered(const cluster::Submission& submission, const Result<slurm::GroupId>& outcome)
{
    const QString name = displayText(submission.fileName);
    if (outcome)
        printNote(Tr::tr("An earlier submission of %1 was interrupted. It became job %2.").arg(name, outcome->text()));
    else
        printNote(Tr::tr("An earlier submission of %1 was interrupted. %2").arg(name, outcome.error().text()));
}

} // namespace

Invocation::Invocation(const QCommandLineParser& parser, QByteArrayList operands, QByteArrayList afterDashes)
    : m_parser(parser)
    , m_operandBytes(std::move(operands))
    , m_afterDashes(std::move(afterDashes))
{
    for (const QByteArray& operand : std::as_const(m_operandBytes))
        m_operands.append(QString::fromLocal8Bit(operand));
}

QByteArrayList Invocation::valuesOf(const QString& option) const
{
    QByteArrayList values;
    for (const QString& value : m_parser.values(option))
        values.append(value.toUtf8());
    return values;
}

Task<Result<cluster::ClusterList*>> Invocation::clusters()
{
    if (m_clusters)
        co_return m_clusters.get();
    m_clusters = std::make_unique<cluster::ClusterList>(
        folders(), cluster::Access{m_parser.value("ssh-config"), std::make_shared<TerminalPrompter>(),
                                   ssh::Keychain(folders().config, &printError), true, m_sharing});
    m_services = std::make_unique<services::ServiceList>(*m_clusters);
    QObject::connect(m_clusters.get(), &cluster::ClusterList::profileFailed, &printError);
    const Result<> loaded = co_await m_clusters->load();
    if (!loaded)
        co_return loaded.error();
    co_return m_clusters.get();
}

Task<Result<cluster::ClusterPtr>> Invocation::find(QString name)
{
    const Result<cluster::ClusterList*> list = co_await clusters();
    if (!list)
        co_return list.error();
    const Result<cluster::ClusterPtr> found = co_await (*list)->resolve(name);
    if (found) {
        services::ClusterServices& services = servicesOf(*found);
        const bool mayAsk = !m_parser.optionNames().contains("yes");
        (*found)->setReviewer(std::bind_front(&reviewOnTerminal, folders().settingsFile(), mayAsk));
        QObject::connect(&services, &services::ClusterServices::storeFailed, &printError);
        QObject::connect(&(*found)->submitter(), &cluster::Submitter::recovered, &printRecovered);
        reportNewFaults(services);
    }
    co_return found;
}

Task<Result<cluster::ClusterPtr>> Invocation::logIn(QString name)
{
    const Result<cluster::ClusterPtr> found = co_await find(name);
    if (!found)
        co_return found;
    const Result<> loggedIn = co_await servicesOf(*found).logIn();
    if (!loggedIn)
        co_return loggedIn.error();
    co_return found;
}

} // namespace outrigger::cli
