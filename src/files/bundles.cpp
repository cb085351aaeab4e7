#include "files/bundles.h"

#include "core/text.h"
#include "files/comparison.h"
#include "files/tar.h"

namespace outrigger::files {
namespace {

constexpr qint64 largestBundledFile = 256 * KiB;
constexpr qint64 usualBundleSize = 6 * MiB;
constexpr qint64 tarOverhead = KiB;
constexpr qsizetype fewestBundledFiles = 16;

/// New files and folders below one folder that exists.
struct Bundle
{
    struct Member
    {
        QByteArray path; ///< From `folder`.
        FileCopy file;
        qint64 modified = 0; ///< The date that the copy gets.
        uint mode = 0;
    };

    QByteArray given;                           ///< The folder as the plan spells it.
    QByteArray folder;                          ///< The same, with links resolved.
    QList<std::pair<QByteArray, uint>> folders; ///< Paths and modes, parents first.
    QList<Member> members;
    QByteArray marker; ///< The path of the plan's marker, if it is made here.
    qint64 size = 0;
    QByteArray part;
};

/// The files of a bundle that have arrived, by their paths, as they are at the target.
using Arrivals = QHash<QByteArray, FileState>;

QByteArray topOf(const QByteArray& path)
{
    return path.contains('/') ? path.first(path.indexOf('/')) : path;
}

class Bundler
{
public:
    explicit Bundler(const CopyPlan& plan)
        : m_plan(plan)
    {
        for (const CopyPlan::Item& folder : plan.folders)
            m_unmade.insert(folder.to, (folder.source.mode & ~plan.umask) | 0700);
    }

    QList<Bundle> run(QList<FileCopy> files)
    {
        files.removeIf([](const FileCopy& file) {
            return file.present || file.isSourceLink || !file.leadsTo.isEmpty() || !file.source.isSettled
                   || file.source.size > largestBundledFile;
        });
        if (files.size() < fewestBundledFiles)
            return {};
        // In this order a bundle holds whole folders, so later bundles rarely go into what an earlier one made.
        std::vector<const FileCopy*> order;
        for (const FileCopy& file : std::as_const(files))
            order.push_back(&file);
        std::ranges::sort(order, {}, &FileCopy::to);
        for (const FileCopy* file : order)
            add(*file);
        // Each bundle costs a round trip and a few processes, which a file or two do not repay.
        const bool areFew = m_open.size() <= 8 + files.size() / 64;
        for (const Bundle& bundle : std::as_const(m_open)) {
            if (areFew || bundle.members.size() >= fewestBundledFiles)
                m_closed.append(bundle);
        }
        return m_closed;
    }

private:
    void add(const FileCopy& file)
    {
        const QByteArray parent = parentFolder(file.to);
        const bool isNewParent = std::exchange(m_lastParent, parent) != parent;
        QByteArray top = parent;
        QByteArrayList between;
        for (; m_unmade.contains(top); top = parentFolder(top))
            between.prepend(top);
        Bundle& bundle = m_open[top];
        if (bundle.size > (isNewParent ? usualBundleSize : 2 * usualBundleSize)) {
            for (const auto& [path, mode] : std::as_const(bundle.folders))
                m_unmade.remove(joinPath(top, path));
            m_closed.append(m_open.take(top));
            m_lastParent.clear();
            return add(file);
        }

        QByteArray path;
        for (const QByteArray& folder : std::as_const(between)) {
            path += baseName(folder);
            if (isNewParent && !m_bundled.contains(folder)) {
                m_bundled.insert(folder);
                bundle.folders.append({path, m_unmade.value(folder)});
                if (!m_plan.marker.isEmpty() && parentFolder(m_plan.marker) == folder)
                    bundle.marker = joinPath(path, baseName(m_plan.marker));
            }
            path += '/';
        }
        path += baseName(file.to);
        if (bundle.members.isEmpty()) {
            bundle.given = top;
            bundle.folder = file.realTo.chopped(path.size());
        }
        bundle.members.append(
            {path, file, file.dateOfCopy(m_plan.targetTime), file.source.mode & 0755 & ~m_plan.umask});
        bundle.size += file.source.size + tarOverhead;
    }

    const CopyPlan& m_plan;
    QHash<QByteArray, uint> m_unmade;
    QSet<QByteArray> m_bundled;
    QByteArray m_lastParent;
    QMap<QByteArray, Bundle> m_open;
    QList<Bundle> m_closed;
};

/// Leaves out a file that has changed since it was surveyed.
QByteArray packHere(const Bundle& bundle, qint64 now)
{
    TarWriter tar;
    for (const auto& [path, mode] : bundle.folders)
        tar.addFolder(path, mode, now);
    if (!bundle.marker.isEmpty())
        tar.addFile(bundle.marker, 0, 0600, now);
    for (const Bundle::Member& member : bundle.members) {
        const Result<QByteArray> content = native::readStart(member.file.from, member.file.source.size);
        const Result<native::Status> after = native::statusOf(member.file.from, FileSystem::Links::Follow);
        if (!content || !after || after->version() != member.file.source.version)
            continue;
        tar.addFile(member.path, content->size(), member.mode, member.modified);
        tar.addContent(*content);
    }
    tar.finish();
    return tar.take();
}

ssh::Command bundleCommand(const QString& script, const QByteArrayList& arguments, const QByteArray& input)
{
    auto command = ssh::Command::script(script, arguments, ssh::Command::Lane::Slow);
    command.input = input;
    command.streamsInput = true;
    command.deadline = 10min;
    return command;
}

Task<Result<Arrivals>> unpackOnCluster(cluster::ClusterPtr cluster, QByteArray part, QByteArray archive)
{
    const ssh::Command command = bundleCommand("files/unpack.sh", {part, findFormat}, archive);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    const auto read = [text = output->out] {
        const ScriptReply reply(text);
        const QByteArrayList head = reply.fields.value(0).split(' ');
        Arrivals arrived;
        for (const QByteArrayList& record : reply.records(2, 1))
            arrived.insert(record[1].mid(2), stateOfWords(record[0], head.value(1), head[0].toDouble()));
        return arrived;
    };
    co_return co_await inBackground(read);
}

/// Short paths keep the archive's headers small.
QByteArray commonFolderOf(const Bundle& bundle)
{
    QByteArray common = bundle.members.first().file.from;
    common.truncate(common.lastIndexOf('/') + 1);
    for (const Bundle::Member& member : bundle.members) {
        while (!member.file.from.startsWith(common))
            common.truncate(common.lastIndexOf('/', -2) + 1);
    }
    return common;
}

QByteArray nameInArchive(const Bundle::Member& member, const QByteArray& common)
{
    return "./" + member.file.from.sliced(common.size());
}

Task<Result<QByteArray>> packOnCluster(cluster::ClusterPtr cluster, Bundle bundle)
{
    const QByteArray common = commonFolderOf(bundle);
    QByteArray list;
    for (const Bundle::Member& member : std::as_const(bundle.members))
        list.append(nameInArchive(member, common)).append('\0');
    const ssh::Command command = bundleCommand("files/pack.sh", {common, baseName(bundle.part), versionFormat}, list);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    co_return output->out;
}

/// Only the paths that the plan chose are written, whatever names the archive holds.
Arrivals unpackHere(const Bundle& bundle, const QByteArray& packed)
{
    const QByteArray separator = baseName(bundle.part) + '\0';
    const qsizetype end = packed.lastIndexOf(separator);
    if (end < 0 || !native::createFolder(bundle.part, 0700))
        return {};
    const QHash<QByteArray, QByteArray> contents = filesInTar(QByteArrayView(packed).first(end));
    QHash<QByteArray, QByteArray> versions;
    for (const QByteArrayList& record : ScriptReply(packed.sliced(end + separator.size())).records(2))
        versions.insert(record[0], record[1]);

    for (const auto& [path, mode] : bundle.folders) {
        if (!native::createFolder(joinPath(bundle.part, path), mode))
            return {};
    }
    if (!bundle.marker.isEmpty()
        && !native::createFile(joinPath(bundle.part, bundle.marker), {}, 0600, qint64(secondsNow())))
        return {};
    const QByteArray common = commonFolderOf(bundle);
    QByteArrayList written;
    for (const Bundle::Member& member : bundle.members) {
        const QByteArray name = nameInArchive(member, common);
        const auto content = contents.constFind(name);
        if (content == contents.cend() || content->size() != member.file.source.size
            || versions.value(name) != member.file.source.version)
            continue;
        if (!native::createFile(joinPath(bundle.part, member.path), *content, member.mode, member.modified))
            return {};
        written.append(member.path);
    }

    QSet<QByteArray> moved;
    for (const QByteArray& name : native::namesIn(bundle.part).valueOr({})) {
        if (native::renameIfFree(joinPath(bundle.part, name), joinPath(bundle.folder, name)))
            moved.insert(name);
    }
    Arrivals arrived;
    const double now = secondsNow();
    for (const QByteArray& path : std::as_const(written)) {
        if (!moved.contains(topOf(path)))
            continue;
        if (const auto status = native::statusOf(joinPath(bundle.folder, path), FileSystem::Links::Keep))
            arrived.insert(path, stateOf(*status, now));
    }
    return arrived;
}

Task<Result<QByteArray>> pack(Route route, Bundle bundle, qint64 now)
{
    if (route.direction == Direction::Download)
        return packOnCluster(route.cluster, bundle);
    return inBackground([bundle, now] { return Result<QByteArray>(packHere(bundle, now)); });
}

Task<Result<Arrivals>> unpack(Route route, Bundle bundle, QByteArray packed)
{
    if (route.direction == Direction::Upload)
        return unpackOnCluster(route.cluster, bundle.part, packed);
    return inBackground([bundle, packed] { return Result<Arrivals>(unpackHere(bundle, packed)); });
}

/// Returns the files whose copies are known to equal them.
QList<FileCopy> countArrivals(const Bundle& bundle, const Arrivals& arrived, double now, CopyProgress& progress,
                              QSet<QByteArray>& madeFolders)
{
    QList<FileCopy> equal;
    QSet<QByteArray> tops;
    for (const Bundle::Member& member : bundle.members) {
        const auto copy = arrived.constFind(member.path);
        if (copy == arrived.cend())
            continue;
        tops.insert(topOf(member.path));
        ++progress.files;
        *progress.bytes += member.file.source.size;
        progress.finished.insert(member.file.realTo);
        if (member.file.isAsWritten(*copy, member.modified, now)) {
            progress.written.insert(member.file.to, copy->version);
            equal.emplaceBack(member.file).present = *copy;
        }
    }
    for (const auto& [path, mode] : bundle.folders) {
        if (tops.contains(topOf(path)))
            madeFolders.insert(joinPath(bundle.given, path));
    }
    return equal;
}

} // namespace

Task<Result<>> copyInBundles(Route route, CopyPlan* plan, QList<FileCopy>* files, std::shared_ptr<Parts> parts,
                             std::shared_ptr<CopyProgress> progress)
{
    const auto divide = [plan = *plan, files = *files] { return Bundler(plan).run(files); };
    QList<Bundle> bundles = co_await inBackground(divide);
    if (bundles.isEmpty())
        co_return success();
    QList<Parts::PartRequest> wishes;
    for (const Bundle& bundle : std::as_const(bundles)) {
        const QByteArray& first = bundle.members.first().path;
        wishes.append({joinPath(bundle.folder, topOf(first))});
    }
    const Result<QByteArrayList> claimed = co_await parts->claim(wishes);
    if (!claimed)
        co_return claimed.error();
    for (qsizetype at = 0; at < bundles.size(); ++at)
        bundles[at].part = claimed->at(at);

    Result<> outcome;
    QSet<QByteArray> madeFolders;
    std::vector<Task<>> remembering;
    const auto now = qint64(plan->targetTime);
    // The next bundle is packed while this one is unpacked.
    Task<Result<QByteArray>> packing = pack(route, bundles.first(), now);
    for (qsizetype at = 0; at < bundles.size() && outcome; ++at) {
        const Result<QByteArray> packed = co_await packing;
        if (packed && at + 1 < bundles.size())
            packing = pack(route, bundles[at + 1], now);
        Result<Arrivals> arrived = packed ? Result<Arrivals>(Arrivals()) : packed.error();
        if (packed)
            arrived = co_await unpack(route, bundles[at], *packed);
        if (!arrived) {
            outcome = arrived.error();
            break;
        }
        remembering.push_back(
            rememberEqual(route, countArrivals(bundles[at], *arrived, plan->targetTime, *progress, madeFolders)));
        if (route.stop.stop_requested())
            outcome = stoppedByUser();
    }
    // On a cluster, the script has removed its own part.
    if (route.direction == Direction::Download)
        std::ignore = co_await parts->remove(*claimed);
    else if (outcome)
        co_await parts->forget(*claimed);
    for (Task<>& task : remembering)
        co_await task;

    files->removeIf([&](const FileCopy& file) { return !file.present && progress->finished.contains(file.realTo); });
    plan->folders.removeIf([&](const CopyPlan::Item& folder) { return madeFolders.contains(folder.to); });
    co_return outcome || outcome.error().kind == Error::Kind::Failed ? success() : outcome;
}

} // namespace outrigger::files
