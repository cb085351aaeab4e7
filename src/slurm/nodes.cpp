#include "slurm/nodes.h"

#include "core/size.h"
#include "core/tr.h"

#include <numeric>

namespace outrigger::slurm {
namespace {

namespace sinfo {
enum Column { Name, Address, Partition, State, CpuStates, Memory, Gres, GresUsed, Features, Groups, Reason };
const QByteArrayList columns{"NodeList", "NodeAddr", "PartitionName", "StateLong", "CPUsState", "Memory",
                             "Gres",     "GresUsed", "Features",      "Groups",    "Reason"};
} // namespace sinfo

int total(const QList<GpuCount>& gpus)
{
    return std::accumulate(gpus.begin(), gpus.end(), 0, [](int sum, const GpuCount& some) { return sum + some.count; });
}

bool admits(const QString& allowedGroups, const QStringList& groups)
{
    if (groups.isEmpty() || allowedGroups.compare(u"all", Qt::CaseInsensitive) == 0)
        return true;
    return std::ranges::any_of(allowedGroups.split(u','), [&](const QString& group) { return groups.contains(group); });
}

} // namespace

int Node::gpuCount() const
{
    return total(gpus);
}

int Node::gpusUsedCount() const
{
    return total(gpusUsed);
}

bool Node::acceptsJobs() const
{
    static const QStringList inService{"idle", "mixed", "allocated", "completing", "planned"};
    return inService.contains(state) && !stateFlags.contains(u'*') && !stateFlags.contains(u'$');
}

NodeQuery::NodeQuery(QByteArray marker)
    : m_table(sinfo::columns, std::move(marker))
{
}

QByteArrayList NodeQuery::command() const
{
    return QByteArrayList{"sinfo", "--all", "--Node"} + m_table.formatOptions();
}

Result<QList<Node>> NodeQuery::parse(const QByteArray& output, const QStringList& groups) const
{
    QList<Node> nodes;
    QHash<QString, qsizetype> positions;
    bool hasRows = false;
    const Result<> whole = m_table.read(output, [&](const Table::Row& row) {
        hasRows = true;
        if (!admits(row.text(sinfo::Groups), groups))
            return;
        const QString name = row.text(sinfo::Name);
        if (const auto known = positions.constFind(name); known != positions.cend()) {
            nodes[*known].partitions.append(row.text(sinfo::Partition));
            return;
        }
        positions.insert(name, nodes.size());
        Node& node = nodes.emplaceBack();
        node.name = name;
        node.address = row.text(sinfo::Address);
        node.state = row.text(sinfo::State);
        while (!node.state.isEmpty() && !node.state.back().isLetter()) {
            node.stateFlags.prepend(node.state.back());
            node.state.chop(1);
        }
        node.reason = row.view(sinfo::Reason) == "none" ? QString() : row.text(sinfo::Reason);
        node.partitions = {row.text(sinfo::Partition)};
        node.features = row.text(sinfo::Features).split(u',', Qt::SkipEmptyParts);
        const QStringList cpus = row.text(sinfo::CpuStates).split(u'/'); // allocated/idle/other/total
        node.cpusUsed = cpus.value(0).toInt();
        node.cpus = cpus.value(3).toInt();
        node.memory = parseSlurmSize(row.view(sinfo::Memory)).value_or(0);
        node.gpus = parseGpus(row.text(sinfo::Gres));
        node.gpusUsed = parseGpus(row.text(sinfo::GresUsed));
    });
    if (!whole)
        return whole.error();
    if (!hasRows)
        return Error(Tr::tr("Slurm's sinfo listed no nodes."), Tr::tr("Try again in a while."),
                     QString::fromUtf8(output.left(500)).trimmed());
    return nodes;
}

} // namespace outrigger::slurm
