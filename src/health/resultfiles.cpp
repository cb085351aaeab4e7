#include "health/resultfiles.h"

#include "core/tr.h"

namespace outrigger::health {
namespace {

Task<> removeResults(cluster::Connection* connection, QByteArrayList tags)
{
    if (tags.isEmpty())
        co_return;
    tags.prepend("remove");
    co_await connection->run(connection->stateScript("health/checks.sh", tags));
}

} // namespace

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

    const QByteArrayList fields = output->out.split('\0');
    QByteArrayList collected;
    for (qsizetype at = 0; at + 3 < fields.size(); at += 3) {
        if (!byTag.contains(fields[at]))
            continue;
        NodeCheck check = byTag[fields[at]];
        check.messages = QString::fromUtf8(fields[at + 2]).trimmed();
        if (check.problem.isEmpty())
            check.problem = Tr::tr("The probe ended without a verdict.");
        const Result<> saved = co_await guard(connection.data(), ledger.finish(check, fields[at + 1], shown));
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
    const Result<QByteArrayList> over = co_await guard(connection.data(), ledger.closedAmong(output->out.split('\0')));
    const QByteArrayList tags = over.valueOr({});
    co_await removeResults(connection.data(), tags);
}

} // namespace outrigger::health
