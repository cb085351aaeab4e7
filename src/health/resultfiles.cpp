#include "health/resultfiles.h"

#include "core/tr.h"

namespace outrigger::health {

Task<> removeResults(cluster::Connection* connection, QByteArrayList tags)
{
    if (tags.isEmpty())
        co_return;
    tags.prepend("remove");
    std::ignore = co_await connection->run(connection->stateScript("health/checks.sh", tags));
}

Task<Result<>> collectResults(QPointer<cluster::Connection> connection, CheckLedger ledger, QList<NodeCheck> checks,
                              CheckLedger::Shown shown)
{
    if (checks.isEmpty())
        co_return success();
    QHash<QByteArray, NodeCheck> byTag;
    QByteArrayList request{"read"};
    for (const NodeCheck& check : std::as_const(checks)) {
        byTag.insert(check.tag(), check);
        request.append(check.problem.isEmpty() ? check.tag() : '+' + check.tag());
    }
    const Result<Output> output =
        co_await guard(connection.data(), connection->run(connection->stateScript("health/checks.sh", request)));
    if (!output)
        co_return output.error();
    if (output->exitCode == cluster::Connection::stateFolderUnusable)
        co_return Error(output->complaint());

    const QList<QByteArrayList> records = ScriptReply(output->out).records(3);
    QByteArrayList collected;
    for (const QByteArrayList& record : records) {
        if (!byTag.contains(record[0]))
            continue;
        NodeCheck check = byTag[record[0]];
        check.messages = QString::fromUtf8(record[2]).trimmed();
        if (check.problem.isEmpty())
            check.problem = Tr::tr("The probe ended without a verdict.");
        const Result<> saved = co_await guard(connection.data(), ledger.finish(check, record[1], shown));
        if (!saved)
            co_return saved;
        collected.append(check.tag());
    }
    co_await removeResults(connection.data(), collected);
    co_return success();
}

Task<> removeLeftResults(QPointer<cluster::Connection> connection, CheckLedger ledger)
{
    const ssh::Command list = connection->stateScript("health/checks.sh", {"list"});
    const Result<Output> output = co_await guard(connection.data(), connection->run(list));
    if (!output)
        co_return;
    const ScriptReply left(output->out);
    const Result<QByteArrayList> over = co_await guard(connection.data(), ledger.closedAmong(left.fields));
    const QByteArrayList tags = over.valueOr({});
    co_await removeResults(connection.data(), tags);
}

} // namespace outrigger::health
