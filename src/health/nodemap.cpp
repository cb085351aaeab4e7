#include "health/nodemap.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "health/hosts.h"
#include "health/nodefindings.h"

#include <QRegularExpression>

namespace outrigger::health {
namespace {

constexpr int mostCellsInTile = 128;

/// Slurm gives a job's GPUs only as a total, so they count as spread evenly.
QHash<QString, int> myGpusByNode(const QList<cluster::JobGroup>& groups)
{
    QHash<QString, int> mine;
    for (const cluster::JobGroup& group : groups) {
        for (const slurm::Job& job : group.members) {
            if (job.phase() != slurm::Phase::Running || job.gpus.value_or(0) == 0)
                continue;
            const QStringList nodes = expandHostList(job.nodeList).valueOr({});
            for (const QString& node : nodes)
                mine[node] += int((*job.gpus + nodes.size() - 1) / nodes.size());
        }
    }
    return mine;
}

/// Changes up to `count` cells from one use to another, and returns how much of `count` is left.
int convertCells(QList<GpuCell>& cells, GpuUse from, GpuUse to, int count, const QString& type = {})
{
    for (GpuCell& cell : cells) {
        if (count > 0 && cell.use == from && (type.isEmpty() || cell.type == type)) {
            cell.use = to;
            --count;
        }
    }
    return count;
}

QList<GpuCell> cellsOf(const slurm::Node& node, int mine = 0)
{
    QList<GpuCell> cells;
    for (const slurm::GpuCount& some : node.gpus)
        cells.insert(cells.size(), std::min<qsizetype>(some.count, mostCellsInTile - cells.size()), {some.type});
    for (const slurm::GpuCount& used : node.gpusUsed) {
        int unplaced = used.count;
        for (const int index : used.indices) {
            if (index < cells.size() && (used.type.isEmpty() || cells[index].type == used.type)) {
                cells[index].use = GpuUse::InUse;
                --unplaced;
            }
        }
        convertCells(cells, GpuUse::Free, GpuUse::InUse,
                     convertCells(cells, GpuUse::Free, GpuUse::InUse, unplaced, used.type));
    }
    // The queue may have been read after the nodes.
    convertCells(cells, GpuUse::Free, GpuUse::Mine, convertCells(cells, GpuUse::InUse, GpuUse::Mine, mine));
    if (!node.acceptsJobs() || (node.cpus > 0 && node.cpusUsed >= node.cpus))
        convertCells(cells, GpuUse::Free, GpuUse::Unavailable, mostCellsInTile);
    return cells;
}

void placeVerdicts(QList<GpuCell>& cells, const NodeHealth& health)
{
    QList<Verdict> unplaced;
    for (const auto& [subject, answer] : health.answers.asKeyValueRange()) {
        if (!subject.startsWith(subjects::gpuPrefix))
            continue;
        if (answer.place && *answer.place < cells.size())
            cells[*answer.place].verdict =
                std::max(cells[*answer.place].verdict.value_or(answer.verdict), answer.verdict);
        else
            unplaced.append(answer.verdict);
    }
    std::ranges::sort(unplaced);
    for (GpuCell& cell : cells) {
        if (!cell.verdict && !unplaced.isEmpty())
            cell.verdict = unplaced.takeLast();
    }
}

void addToTally(QMap<QString, GpuTally>& tally, const QList<GpuCell>& cells)
{
    for (const GpuCell& cell : cells) {
        GpuTally& ofType = tally[cell.type];
        ++ofType.all;
        ofType.free += int(cell.use == GpuUse::Free);
    }
}

class TileFilter
{
public:
    explicit TileFilter(const QString& text)
    {
        if (text.contains(u'[') || text.contains(u',')) {
            const QStringList names = readPastedHosts(text).valueOr({});
            m_hosts = {names.begin(), names.end()};
        }
        m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    }

    bool accepts(const NodeTile& tile, const QString& partition) const
    {
        if (!m_hosts.isEmpty())
            return m_hosts.contains(tile.node.name);
        return std::ranges::all_of(m_words, [&](const QString& word) { return matches(tile, partition, word); });
    }

private:
    bool matches(const NodeTile& tile, const QString& partition, const QString& word) const
    {
        const auto is = [&](const QString& keyword) { return word.compare(keyword, Qt::CaseInsensitive) == 0; };
        const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        if (is(m_free) || is(m_mine))
            return std::ranges::count(tile.cells, is(m_free) ? GpuUse::Free : GpuUse::Mine, &GpuCell::use) > 0;
        if (is(m_fault))
            return tile.hasFinding() || !tile.failingEvidence.isEmpty();
        if (is(m_avoided))
            return tile.isAvoided;
        if (is(m_unchecked))
            return tile.health.gpusChecked() == 0;
        const slurm::Node& node = tile.node;
        return has(node.name) || has(partition) || has(node.state) || has(node.reason)
               || std::ranges::any_of(node.features, has)
               || std::ranges::any_of(node.gpus, has, &slurm::GpuCount::type);
    }

    QSet<QString> m_hosts;
    QStringList m_words;
    QString m_free = Tr::tr("free");
    QString m_mine = Tr::tr("mine");
    QString m_fault = Tr::tr("fault");
    QString m_avoided = Tr::tr("avoided");
    QString m_unchecked = Tr::tr("unchecked");
};

QString sectionSummary(const QMap<QString, GpuTally>& tally, const slurm::Partition* partition)
{
    GpuTally total;
    for (const GpuTally& some : tally) {
        total.free += some.free;
        total.all += some.all;
    }
    QStringList parts = tally.keys();
    parts.removeAll(QString());
    if (!parts.isEmpty())
        parts = {parts.join(", ")};
    if (partition && partition->state != u"UP")
        parts << Tr::tr("closed (%1), so no job starts").arg(partition->state.toLower());
    else
        parts << Tr::tr("%1 of %2 GPUs free").arg(QLocale().toString(total.free), QLocale().toString(total.all));
    if (partition && partition->maxTime != unlimitedTime)
        parts << Tr::tr("limit %1").arg(formatDuration(partition->maxTime));
    return parts.join(u" · ");
}

/// Returns a sort key that puts "gpu9" before "gpu10".
auto nameOrder(QStringView name)
{
    qsizetype digits = 0;
    while (digits < name.size() && name[name.size() - 1 - digits].isDigit())
        ++digits;
    return std::tuple(name.chopped(digits), digits, name.last(digits));
}

} // namespace

QString NodeTile::healthInWords() const
{
    if (health.answers.isEmpty())
        return Tr::tr("Not checked");
    QString text = verdictInWords(health.verdict());
    if (health.blamesOnlyEnvironment())
        text = Tr::tr("Your environment is broken here");
    else if (health.verdict() == Verdict::Incomplete)
        text = Tr::tr("The last check was incomplete");
    else if (health.verdict() == Verdict::NoFaultFound && health.gpusChecked() == 0)
        return Tr::tr("No fault found in your environment; no GPU checked");
    const QString coverage =
        Tr::tr("%1 of %2 checked").arg(std::min<qsizetype>(health.gpusChecked(), cells.size())).arg(cells.size());
    return (health.isEmulated() ? Tr::tr("%1; %2 (emulated)") : Tr::tr("%1; %2")).arg(text, coverage);
}

QString NodeTile::useInWords() const
{
    if (!node.acceptsJobs()) {
        const QString state =
            node.stateFlags.contains(u'*') ? Tr::tr("%1, not responding").arg(node.state) : node.state;
        return node.reason.isEmpty() ? Tr::tr("Unavailable (%1)").arg(state)
                                     : Tr::tr("Unavailable (%1): %2").arg(state, node.reason);
    }
    const auto count = [&](GpuUse use) { return std::ranges::count(cells, use, &GpuCell::use); };
    QStringList parts{Tr::tr("%1 of %2 GPUs free").arg(count(GpuUse::Free)).arg(cells.size())};
    if (count(GpuUse::Mine) > 0)
        parts << Tr::tr("%1 yours").arg(count(GpuUse::Mine));
    if (count(GpuUse::Unavailable) > 0)
        parts << Tr::tr("no CPU left");
    return parts.join(", ");
}

NodeMap NodeMap::build(const Sources& sources)
{
    NodeMap map;
    const QHash<QString, int> mine = myGpusByNode(sources.myJobs);
    const QSet<QString> avoided(sources.avoided.begin(), sources.avoided.end());
    for (const slurm::Node& node : sources.nodes) {
        if (node.gpuCount() == 0)
            continue;
        NodeTile& tile = map.tiles.emplaceBack(NodeTile{
            node, cellsOf(node, mine.value(node.name)), sources.health.value(node.name), avoided.contains(node.name),
            sources.beingChecked.contains(node.name), sources.failing.value(node.name)});
        placeVerdicts(tile.cells, tile.health);
        addToTally(map.tally, tile.cells);
        map.hasEmulatedResults |= tile.health.isEmulated();
    }
    std::ranges::sort(map.tiles, {}, [](const NodeTile& tile) { return nameOrder(tile.node.name); });

    const TileFilter filter(sources.filter);
    QMap<QString, std::pair<QList<int>, QMap<QString, GpuTally>>> byPartition;
    for (int index = 0; index < map.tiles.size(); ++index) {
        const NodeTile& tile = map.tiles[index];
        for (const QString& partition : tile.node.partitions) {
            auto& [shown, tally] = byPartition[partition];
            addToTally(tally, tile.cells);
            if (filter.accepts(tile, partition))
                shown.append(index);
        }
    }
    for (const auto& [name, content] : byPartition.asKeyValueRange()) {
        const slurm::Partition* partition = sources.facts ? sources.facts->partition(name) : nullptr;
        if (!content.first.isEmpty())
            map.sections.append({name, sectionSummary(content.second, partition), content.first});
    }
    return map;
}

const NodeTile* NodeMap::find(const QString& name) const
{
    const auto found = std::ranges::find_if(tiles, [&](const NodeTile& tile) { return tile.node.name == name; });
    return found == tiles.end() ? nullptr : &*found;
}

QMap<QString, GpuTally> tallyGpus(const QList<slurm::Node>& nodes)
{
    QMap<QString, GpuTally> tally;
    for (const slurm::Node& node : nodes)
        addToTally(tally, cellsOf(node));
    return tally;
}

QString freeGpusInWords(const QMap<QString, GpuTally>& tally)
{
    QStringList parts;
    for (const auto& [type, some] : tally.asKeyValueRange())
        parts << Tr::tr("%1 of %2 %3")
                     .arg(QLocale().toString(some.free), QLocale().toString(some.all),
                          type.isEmpty() ? Tr::tr("GPUs") : type);
    return parts.isEmpty() ? Tr::tr("no GPUs") : parts.join(", ");
}

} // namespace outrigger::health
