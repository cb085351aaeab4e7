#include "projects/snapshots.h"

#include "core/text.h"
#include "core/tr.h"
#include "files/transfer.h"
#include "projects/snapshotpacker.h"

namespace outrigger::projects {
namespace {

/// The first try assumes the snapshot that was last sent from here. The others start from what the cluster reports.
constexpr int mostSendingTries = 3;

struct ParentSnapshot
{
    QByteArray id; ///< Empty if it is not known what the cluster has, and "none" if it has nothing.
    Manifest files;
};

Error codeIsGone(const cluster::Cluster& cluster, const Run& run)
{
    return Error(Error::Kind::NotFound,
                 Tr::tr("The code of %1 has been deleted, purged or changed on %2.").arg(run.title(), cluster.name()),
                 Tr::tr("The run's record still has its commit and its uncommitted changes."));
}

ShellValues valuesForRun(const cluster::Cluster& cluster, const RunSetup& setup)
{
    return ShellValues()
        .set("base", setup.config.runsFolder.isEmpty() ? usualRunsFolder(cluster) : setup.config.runsFolder)
        .set("project", setup.run.project)
        .set("run", setup.run.id.toLatin1())
        .set("snapshot", setup.run.snapshot)
        .set("was_there", {})
        .setList("link_names", setup.config.links.keys())
        .setList("link_targets", setup.config.links.values());
}

void addRunFolder(ShellValues& values, const RunSetup& setup)
{
    values.set("record", setup.run.record())
        .set("script_path", setup.run.scriptPath)
        .set("script_text", setup.startedScript)
        .setList("log_folders", setup.logFolders);
}

std::optional<Error> refusalIn(const QByteArray& output, const cluster::Cluster& cluster)
{
    const QByteArrayList fields = ScriptReply(output, 3).fields;
    if (fields.value(0) == "no-base")
        return Error(Error::Kind::Refused,
                     Tr::tr("Runs cannot be kept in %1 on %2: it does not exist, or you may not write there.")
                         .arg(displayText(fields.value(1)), cluster.name()),
                     Tr::tr("Name another folder as “runs” for this cluster in outrigger.toml."));
    if (fields.value(0) == "no-link")
        return Error(Error::Kind::Refused,
                     Tr::tr("outrigger.toml links %1 to %2, which does not exist on %3.")
                         .arg(displayText(fields.value(1)), displayText(fields.value(2)), cluster.name()),
                     Tr::tr("Put it there, or correct the file."));
    return std::nullopt;
}

class SnapshotSender
{
public:
    SnapshotSender(cluster::ClusterPtr cluster, QByteArray folder, Manifest files, RunSetup setup,
                   SendingProgress progress, std::stop_token stop)
        : m_cluster(std::move(cluster))
        , m_folder(std::move(folder))
        , m_files(std::move(files))
        , m_setup(std::move(setup))
        , m_progress(std::move(progress))
        , m_stop(std::move(stop))
    {
    }

    Task<Result<Sending>> run();

private:
    Task<ParentSnapshot> loadParent();
    Task<> planChanges(ParentSnapshot parent, bool mayReuse);
    Task<Result<Output>> sendPieces(ParentSnapshot parent);
    void remember(const QByteArray& listing);
    qint64 oldestKept() const;

    cluster::ClusterPtr m_cluster;
    QByteArray m_folder;
    Manifest m_files;
    RunSetup m_setup;
    SendingProgress m_progress;
    std::stop_token m_stop;
    SnapshotChanges m_changes;
    Sending m_sending;
};

/// A file that is near its purge date could vanish while the run waits.
qint64 SnapshotSender::oldestKept() const
{
    const int days = m_cluster->profile().scratch.purgeDays;
    return days > 0 ? QDateTime::currentSecsSinceEpoch() - qint64(days) * 24 * 3600 / 2 : 0;
}

Task<ParentSnapshot> SnapshotSender::loadParent()
{
    const auto load = [id = m_cluster->id(), project = m_setup.run.project](store::Database& database) {
        QSqlQuery row =
            database.run("SELECT listing FROM latest_snapshots WHERE cluster = ? AND project = ?", {id, project});
        const ScriptReply stored(row.next() ? row.value(0).toByteArray() : QByteArray(), 1);
        return ParentSnapshot{stored.fields.value(0), parseListing(stored.rest)};
    };
    const Result<ParentSnapshot> parent = co_await m_cluster->store().read(load);
    co_return parent.valueOr({});
}

Task<> SnapshotSender::planChanges(ParentSnapshot parent, bool mayReuse)
{
    // Any write gives a file a later date than this, also on a file system that counts in seconds.
    const auto compare = [this, parent, now = QDateTime::currentSecsSinceEpoch() - 3, oldest = oldestKept()] {
        return parent.id.isEmpty() ? SnapshotChanges() : SnapshotChanges::between(parent.files, m_files, now, oldest);
    };
    m_changes = co_await inBackground(compare);
    const QByteArrayList contents = mayReuse ? m_changes.reusableContents() : QByteArrayList();
    if (!contents.isEmpty()) {
        const auto find = [contents, id = m_cluster->id(), project = m_setup.run.project,
                           oldest = oldestKept()](store::Database& database) {
            QHash<QByteArray, SentFile> found;
            for (const QByteArray& content : contents) {
                QSqlQuery row =
                    database.run("SELECT snapshot, path, modified FROM sent_files WHERE cluster = ? AND project = ? "
                                 "AND content = ? AND modified >= ?",
                                 {id, project, content, oldest});
                if (row.next())
                    found.insert(content,
                                 {row.value(0).toByteArray(), row.value(1).toByteArray(), row.value(2).toLongLong()});
            }
            return found;
        };
        const auto earlier = co_await m_cluster->store().read(find);
        m_changes.reuse(earlier.valueOr({}));
    }
    m_sending = {.isNewSnapshot = parent.id != m_setup.run.snapshot};
    for (const QByteArray& path : std::as_const(m_changes.added)) {
        const SnapshotEntry entry = m_changes.result.value(path);
        if (!m_changes.linked.contains(path) && entry.kind != SnapshotEntry::Kind::Folder) {
            ++m_sending.files;
            m_sending.bytes += entry.size;
        }
    }
}

Task<Result<Output>> SnapshotSender::sendPieces(ParentSnapshot parent)
{
    const auto digestParent = [parent] { return listingDigestOf(parent.files); };
    const auto digestResult = [this] { return listingDigestOf(m_changes.result); };
    auto digesting = inBackground(digestParent);
    const QByteArray digest = co_await inBackground(digestResult);
    const QByteArray parentDigest = co_await digesting;
    const ShellValues common = valuesForRun(*m_cluster, m_setup)
                                   .set("parent", parent.id)
                                   .set("parent_digest", parentDigest)
                                   .set("digest", digest);

    SnapshotPacker packer(m_folder, m_changes, "draft-" + m_setup.run.id.toLatin1());
    const auto pack = [&packer] { return packer.nextPiece(); };
    for (qint64 done = 0;;) {
        Result<QByteArray> piece = co_await inBackground(pack);
        if (m_stop.stop_requested())
            piece = files::stoppedByUser();
        if (!piece && done > 0)
            std::ignore = co_await callOnCluster(m_cluster, "abandon_draft", common);
        if (!piece)
            co_return piece.error();
        ShellValues values = common;
        values.setFlag("is_first", done == 0)
            .setFlag("is_last", packer.isFinished())
            .setFlag("renews", m_changes.renews);
        if (done == 0)
            values.setList("removed", m_changes.removed)
                .setFlag("may_leave_empty_folders", m_changes.mayLeaveEmptyFolders);
        if (packer.isFinished())
            addRunFolder(values, m_setup);
        if (m_progress && m_sending.files > 0)
            m_progress(std::min(done, m_sending.bytes), m_sending.bytes);
        const Result<Output> output = co_await callOnCluster(m_cluster, "send_piece", values, *piece);
        if (!output || !output->out.startsWith("more") || packer.isFinished())
            co_return output;
        done += piece->size();
    }
}

/// Nobody waits for this, since what is remembered only saves work.
void SnapshotSender::remember(const QByteArray& listing)
{
    m_cluster->store().write(
        [listing, changes = m_changes, id = m_cluster->id(), run = m_setup.run](store::Database& database) {
            const Manifest manifest = listing.isEmpty() ? changes.result : parseListing(listing);
            database.run("INSERT OR REPLACE INTO latest_snapshots VALUES (?, ?, ?)",
                         {id, run.project, QByteArray(run.snapshot + '\0' + listingOf(manifest))});
            QList<QVariantList> rows;
            for (const QByteArray& path : changes.added) {
                const SnapshotEntry entry = manifest.value(path);
                if (const QByteArray key = SnapshotChanges::contentKeyOf(entry); !key.isEmpty())
                    rows.append({id, run.project, key, run.snapshot, path, entry.modified()});
            }
            database.runEach("INSERT OR REPLACE INTO sent_files VALUES (?, ?, ?, ?, ?, ?)", rows);
        });
}

Task<Result<Sending>> SnapshotSender::run()
{
    ParentSnapshot parent = co_await loadParent();
    QString complaint;
    for (int tries = 0; tries < mostSendingTries; ++tries) {
        co_await planChanges(parent, tries == 0);
        const Result<Output> output = co_await sendPieces(parent);
        if (!output)
            co_return output.error();
        if (const std::optional<Error> refusal = refusalIn(output->out, *m_cluster))
            co_return *refusal;
        const ScriptReply reply(output->out, 2);
        if (reply.fields.value(0) == "made") {
            m_sending.folder = reply.fields.value(1);
            m_sending.isNewSnapshot &= reply.rest.isEmpty();
            remember(reply.rest);
            co_return std::as_const(m_sending);
        }
        const auto read = [reply] { return ParentSnapshot{reply.fields.value(1), parseListing(reply.rest)}; };
        parent = co_await inBackground(read);
        complaint = QString::fromUtf8(output->err.trimmed().right(1000));
    }
    co_return Error(Tr::tr("The project could not be stored on %1.").arg(m_cluster->name()),
                    Tr::tr("If a quota is full, delete old runs. Otherwise fix the problem that the cluster reports."),
                    complaint);
}

} // namespace

Task<Result<Sending>> sendSnapshot(cluster::ClusterPtr cluster, QByteArray folder, Manifest files, RunSetup setup,
                                   SendingProgress progress, std::stop_token stop)
{
    SnapshotSender sender(cluster, folder, files, setup, progress, stop);
    co_return co_await sender.run();
}

Task<Result<Sending>> reuseSnapshot(cluster::ClusterPtr cluster, Run earlier, RunSetup setup)
{
    ShellValues values = valuesForRun(*cluster, setup).set("earlier_project_folder", parentFolder(earlier.folder));
    addRunFolder(values, setup);
    const Result<Output> output = co_await callOnCluster(cluster, "reuse_snapshot", values);
    if (!output)
        co_return output.error();
    if (const std::optional<Error> refusal = refusalIn(output->out, *cluster))
        co_return *refusal;
    const QByteArrayList fields = ScriptReply(output->out).fields;
    if (fields.value(0) != "made")
        co_return codeIsGone(*cluster, earlier);
    co_return Sending{fields.value(1)};
}

Task<Result<Manifest>> readManifest(cluster::ClusterPtr cluster, Run run)
{
    const ShellValues values = ShellValues().set("snapshot_folder", run.snapshotFolder());
    const Result<Output> output = co_await callOnCluster(cluster, "describe_snapshot", values);
    if (!output)
        co_return output.error();
    const auto read = [listing = ScriptReply(output->out, 1).rest, id = run.snapshot,
                       gone = codeIsGone(*cluster, run)] {
        const Manifest manifest = parseListing(listing);
        return snapshotIdOf(manifest) == id ? Result<Manifest>(manifest) : gone;
    };
    co_return co_await inBackground(read);
}

Task<Result<>> downloadSnapshotFiles(cluster::ClusterPtr cluster, Run run, QByteArrayList paths, QByteArray target)
{
    if (paths.isEmpty())
        co_return success();
    files::PathFilter filter;
    filter.restrictTo(paths);
    files::Transfer transfer(cluster, files::Direction::Download, {run.snapshotFolder() + "/."}, target);
    transfer.setFilter(filter);
    co_await transfer.run();
    if (transfer.state() != files::Transfer::State::Done)
        co_return transfer.problem();
    co_return transfer.filesDone() == paths.size() ? success() : codeIsGone(*cluster, run);
}

QByteArray usualRunsFolder(const cluster::Cluster& cluster)
{
    return cluster.profile().scratch.path.toUtf8();
}

} // namespace outrigger::projects
