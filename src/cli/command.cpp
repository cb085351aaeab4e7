#include "cli/command.h"

#include "cli/avoidcommand.h"
#include "cli/output.h"
#include "cli/reviewprompt.h"
#include "cli/terminalprompter.h"

namespace outrigger::cli {

Invocation::Invocation(const QCommandLineParser& parser, QByteArrayList operands, QByteArrayList afterDashes)
    : m_parser(parser)
    , m_operandBytes(std::move(operands))
    , m_afterDashes(std::move(afterDashes))
{
    for (const QByteArray& operand : std::as_const(m_operandBytes))
        m_operands.append(QString::fromLocal8Bit(operand));
}

Task<Result<cluster::ClusterList*>> Invocation::clusters()
{
    if (m_clusters)
        co_return m_clusters.get();
    m_clusters = std::make_unique<cluster::ClusterList>(
        folders(), cluster::Access{m_parser.value("ssh-config"), std::make_shared<TerminalPrompter>(),
                                   ssh::Keychain(folders().config, &printError)});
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
        m_found.append(*found);
        const bool mayAsk = !m_parser.optionNames().contains("yes");
        (*found)->setReviewer(std::bind_front(&reviewOnTerminal, folders().settingsFile(), mayAsk));
        QObject::connect(&(*found)->jobs(), &cluster::JobTracker::storeFailed, &printError);
        watchForFaults(**found);
    }
    co_return found;
}

Task<Result<cluster::ClusterPtr>> Invocation::logIn(QString name)
{
    const Result<cluster::ClusterPtr> found = co_await find(name);
    if (!found)
        co_return found;
    cluster::Connection& connection = (*found)->connection();
    const Result<> loggedIn = co_await connection.logIn(cluster::Connection::Prompts::Allowed);
    if (!loggedIn)
        co_return loggedIn.error();
    connection.setReconnects(true);
    co_return found;
}

} // namespace outrigger::cli
