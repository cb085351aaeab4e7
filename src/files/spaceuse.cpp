#include "files/spaceuse.h"

#include "core/text.h"
#include "core/tr.h"

namespace outrigger::files {
namespace {

constexpr int mostMeasuredEntries = 600;

/// `line` has the form "AMOUNT\t./A/B". The lines come largest first.
void addMeasured(SpaceUse& root, const QByteArray& line)
{
    const qsizetype tab = line.indexOf('\t');
    if (tab < 0)
        return;
    SpaceUse* node = &root;
    for (const QByteArray& name : line.mid(tab + 1).split('/').mid(1)) {
        const auto found = std::ranges::find(node->parts, name, &SpaceUse::name);
        node = found == node->parts.end() ? &node->parts.emplace_back(name) : &*found;
    }
    node->amount = line.left(tab).toLongLong();
    // A folder as large as its only entry may have been cut from the list, so it gets that entry's amount.
    for (SpaceUse& part : root.parts)
        part.amount = std::max(part.amount, part.parts.empty() ? 0 : part.parts.front().amount);
}

} // namespace

Task<Result<SpaceReport>> measureSpace(cluster::ClusterPtr cluster, QByteArray folder, std::stop_token stop)
{
    auto command = ssh::Command::script("files/space.sh", {folder, QByteArray::number(mostMeasuredEntries)},
                                        ssh::Command::Lane::Own);
    command.deadline.reset();
    command.stop = stop;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    SpaceReport report{folder};
    SpaceUse* tree = &report.bytes;
    for (const QByteArray& line : ScriptReply(output->out).fields) {
        if (line == "--inodes")
            tree = &report.files;
        addMeasured(*tree, line);
    }
    if (report.files.amount == 0)
        co_return Error(Tr::tr("%1 could not be measured.").arg(displayText(folder)), {}, output->complaint());
    report.unreadable = QString::fromUtf8(output->err.left(output->err.indexOf('\n')));
    co_return report;
}

QList<QRectF> tilesFor(const SpaceUse& whole, QRectF area)
{
    QList<double> sizes;
    for (const SpaceUse& part : whole.parts)
        sizes.append(double(std::max<qint64>(part.amount, 0)));
    const double total = std::max({double(whole.amount), std::accumulate(sizes.begin(), sizes.end(), 0.0), 1.0});
    for (double& size : sizes)
        size *= area.width() * area.height() / total;

    // The squarified treemap: fill a strip along the shorter side for as long as that makes its tiles squarer.
    QList<QRectF> tiles;
    for (qsizetype first = 0, end = 0; first < sizes.size() && sizes[first] > 0; first = end) {
        const bool isWide = area.width() > area.height();
        const double side = isWide ? area.height() : area.width();
        double sum = 0;
        for (double best = qInf(); end < sizes.size() && sizes[end] > 0; sum += sizes[end++]) {
            const double squaredDepth = std::pow((sum + sizes[end]) / side, 2);
            const double worst = std::max(sizes[first] / squaredDepth, squaredDepth / sizes[end]);
            if (worst > best)
                break;
            best = worst;
        }
        const double depth = sum / side;
        double along = 0;
        for (const double size : sizes.sliced(first, end - first)) {
            tiles.append(isWide ? QRectF(area.left(), area.top() + along, depth, size / depth)
                                : QRectF(area.left() + along, area.top(), size / depth, depth));
            along += size / depth;
        }
        area.adjust(isWide ? depth : 0, isWide ? 0 : depth, 0, 0);
    }
    tiles.resize(sizes.size());
    return tiles;
}

} // namespace outrigger::files
