#include "cli/nodescommand.h"

#include "cli/output.h"
#include "health/nodemap.h"

namespace outrigger::cli {
namespace {

QStringList gpuTypesOf(const slurm::Node& node)
{
    QStringList types;
    for (const slurm::GpuCount& some : node.gpus) {
        if (!some.type.isEmpty() && !types.contains(some.type))
            types.append(some.type);
    }
    return types;
}

Task<int> listNodes(Invocation* invocation)
{
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const Result<QList<slurm::Node>> nodes = co_await health::readNodes(*cluster);
    if (!nodes)
        co_return fail(nodes.error());
    services::ClusterServices& services = invocation->servicesOf(*cluster);
    const QStringList all;
    const Result<> loaded = co_await services.faults().refresh();
    const Result<health::HealthByNode> checked = co_await services.checks().ledger().health(all);
    if (!checked || !loaded)
        co_return fail(checked ? loaded.error() : checked.error());

    const QStringList avoidedNames = (*cluster)->avoided().names();
    const QSet<QString> avoided(avoidedNames.begin(), avoidedNames.end());
    QJsonArray list;
    QList<QStringList> rows{
        {Tr::tr("NODE"), Tr::tr("STATE"), Tr::tr("GPUS USED"), Tr::tr("TYPE"), Tr::tr("PARTITIONS"), Tr::tr("NOTES")}};
    for (const slurm::Node& node : *nodes) {
        const health::NodeTile tile{node, QList<health::GpuCell>(node.gpuCount()), checked->value(node.name)};
        const bool isChecked = !tile.health.answers.isEmpty();
        list.append(QJsonObject{{"name", node.name},
                                {"state", node.state},
                                {"gpus", node.gpuCount()},
                                {"gpusUsed", node.gpusUsedCount()},
                                {"gpuTypes", QJsonArray::fromStringList(gpuTypesOf(node))},
                                {"partitions", QJsonArray::fromStringList(node.partitions)},
                                {"available", node.acceptsJobs()},
                                {"reason", node.reason.isEmpty() ? QJsonValue() : node.reason},
                                {"avoided", avoided.contains(node.name)},
                                {"verdict", isChecked ? nameOf(tile.health.verdict()) : QJsonValue()},
                                {"gpusChecked", tile.health.gpusChecked()},
                                {"emulated", tile.health.isEmulated()}});
        QStringList notes{node.reason, avoided.contains(node.name) ? Tr::tr("Avoided") : QString(),
                          isChecked ? tile.healthInWords() : QString()};
        notes.removeAll(QString());
        rows.append({node.name, node.state + node.stateFlags, u"%1/%2"_s.arg(node.gpusUsedCount()).arg(node.gpuCount()),
                     gpuTypesOf(node).join(u','), node.partitions.join(u','), notes.join(". ")});
    }
    if (invocation->wantsJson()) {
        printJson(list);
    } else {
        printTable(rows);
        printNote(Tr::tr("Free: %1").arg(health::freeGpusInWords(health::tallyGpus(*nodes))));
    }
    co_return Done;
}

} // namespace

Command nodesCommand()
{
    return {"nodes", "CLUSTER", Tr::tr("List the nodes, their GPUs and their last check."), 1, 1, {}, &listNodes};
}

} // namespace outrigger::cli
