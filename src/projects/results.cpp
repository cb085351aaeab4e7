#include "projects/results.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/pipeline.h"
#include "projects/remotecall.h"

#include <QDir>

namespace outrigger::projects {
namespace {

constexpr qint64 largestWantedFile = 20 * MiB;
constexpr qint64 mostWantedBytes = 200 * MiB;
/// A file server's clock may differ from Slurm's, and data may be flushed after the job has ended.
constexpr qint64 secondsAfterJob = 10;

using FileVersions = QHash<QByteArray, QByteArray>;

Task<Result<Results>> listResults(cluster::ClusterPtr cluster, const char* function, QByteArray folder,
                                  ShellValues values)
{
    values.set("folder", folder).set("most", QByteArray::number(Results::mostFiles + 1));
    const Result<Output> output = co_await callOnCluster(cluster, function, values);
    if (!output)
        co_return output.error();
    if (output->out.startsWith("gone"))
        co_return Error(Error::Kind::NotFound,
                        Tr::tr("The folder %1 no longer exists on %2.").arg(displayText(folder), cluster->name()),
                        Tr::tr("It has been deleted, purged or moved."));
    const auto read = [folder, text = output->out]() -> Result<Results> {
        Results results{folder};
        for (const QByteArrayList& record : ScriptReply(text).records(2, 1)) {
            if (record[0] == "link" || record[0] == "closed")
                (record[0] == "link" ? results.links : results.closedFolders).append(record[1].mid(2));
            else if (isInnerPath(record[1].mid(2)))
                results.files.append({record[1].mid(2), record[0].toLongLong()});
        }
        if (results.files.size() > Results::mostFiles || text.endsWith("slow"))
            return Error(Error::Kind::Refused,
                         Tr::tr("%1 holds too many files to list them here.").arg(displayText(folder)),
                         Tr::tr("Download single folders in the Files pane, or with outrigger-cli get."));
        std::ranges::sort(results.files, {}, &Results::File::path);
        return results;
    };
    co_return co_await inBackground(read);
}

Result<> makeTargetFolder(const QByteArray& target)
{
    if (!QDir().mkpath(QFile::decodeName(target)))
        return Error(Error::Kind::Refused, Tr::tr("The folder %1 could not be made.").arg(displayText(target)),
                     Tr::tr("Choose another one."));
    // This fails if the file is there already, which is fine.
    if (const QByteArray parent = parentFolder(target); baseName(parent) == resultsFolderName)
        std::ignore = native::createFile(joinPath(parent, ".gitignore"), "*\n", 0666, qint64(files::secondsNow()));
    return success();
}

} // namespace

QStringList Results::remarks() const
{
    constexpr qsizetype mostNamed = 5;
    const auto namesOf = [](const QByteArrayList& paths) {
        return displayText(paths.mid(0, mostNamed).join(", ")) + (paths.size() > mostNamed ? u", …"_s : QString());
    };
    QStringList sentences;
    if (!closedFolders.isEmpty())
        sentences.append(Tr::tr("These folders cannot be read, and are left out: %1").arg(namesOf(closedFolders)));
    if (!links.isEmpty())
        sentences.append(Tr::tr("These are links, and are left out: %1").arg(namesOf(links)));
    return sentences;
}

Task<Result<Results>> resultsOfRun(cluster::ClusterPtr cluster, Run run)
{
    const ShellValues values =
        ShellValues().set("snapshot_folder", run.snapshotFolder()).set("script_path", run.scriptPath);
    Result<Results> results = co_await listResults(cluster, "results_of_run", run.folder, values);
    if (!results)
        co_return results;
    const Config config = Config::parse(run.configText).valueOr({});
    results->links.removeIf([&](const QByteArray& link) {
        const QByteArray path = run.withoutTaskFolder(link);
        return isWithin(path, earlierStepsFolder)
               || std::ranges::any_of(config.clusters,
                                      [&](const ClusterConfig& each) { return each.links.contains(path); });
    });
    co_return results;
}

Task<Result<Results>> resultsOfJob(cluster::ClusterPtr cluster, QList<slurm::Job> tasks)
{
    constexpr qint64 never = std::numeric_limits<qint32>::max() * qint64(2);
    qint64 since = never;
    qint64 until = 0;
    for (const slurm::Job& job : tasks) {
        for (const slurm::Attempt& attempt : job.attempts()) {
            if (attempt.state == u"PENDING" || !attempt.startTime)
                continue;
            since = std::min(since, *attempt.startTime - 1);
            until = std::max(until, attempt.endTime ? *attempt.endTime + secondsAfterJob : never);
        }
    }
    const QByteArray folder = tasks.value(0).workDir;
    if (!folder.startsWith('/') || since == never)
        co_return Error(Error::Kind::NotFound,
                        Tr::tr("This job has not started, or it is not known where and when it ran."));
    const ShellValues values =
        ShellValues().set("since", QByteArray::number(since)).set("until", QByteArray::number(until));
    co_return co_await listResults(cluster, "results_of_job", folder, values);
}

Fetch::Fetch(cluster::ClusterPtr cluster, Results results, QByteArray target)
    : m_results(std::move(results))
    , m_transfer(std::move(cluster), files::Direction::Download, {joinPath(m_results.folder, ".")}, std::move(target))
{
}

Task<Result<>> Fetch::run()
{
    const QByteArray target = m_transfer.target();
    const cluster::ClusterPtr cluster = m_transfer.cluster();
    files::PathFilter filter;
    const auto prepare = [&] {
        QByteArrayList paths;
        for (const Results::File& file : std::as_const(m_results.files))
            paths.append(file.path);
        filter.restrictTo(paths);
        return makeTargetFolder(target);
    };
    const Result<> prepared = co_await inBackground(prepare);
    if (!prepared)
        co_return prepared;
    const auto select = [id = cluster->id(), folder = m_results.folder](store::Database& database) {
        FileVersions versions;
        for (QSqlQuery row = database.run(
                 "SELECT path, version FROM fetched_files WHERE cluster = ? AND source_folder = ?", {id, folder});
             row.next();)
            versions.insert(row.value(0).toByteArray(), row.value(1).toByteArray());
        return versions;
    };
    const FileVersions fetched = (co_await cluster->store().read(select)).valueOr({});

    m_transfer.setFilter(filter);
    m_transfer.setReplaceable(fetched);
    co_await m_transfer.run();
    while (m_transfer.state() == files::Transfer::State::Asking) {
        m_kept += m_transfer.clashes();
        co_await m_transfer.answer(files::Transfer::Clashes::Skip);
    }

    // Only what this fetch wrote counts as fetched, and not a file of the user's that happens to be equal.
    const auto remember = [written = m_transfer.written(), id = cluster->id(),
                           folder = m_results.folder](store::Database& database) {
        QList<QVariantList> rows;
        for (const auto& [path, version] : written.asKeyValueRange())
            rows.append({id, folder, path, version});
        database.runEach("INSERT OR REPLACE INTO fetched_files VALUES (?, ?, ?, ?)", rows);
    };
    std::ignore = co_await cluster->store().write(remember);
    co_return m_transfer.state() == files::Transfer::State::Done ? success() : m_transfer.problem();
}

QByteArray resultsFolderOf(const Run& run, const QByteArray& projectFolder)
{
    return joinPath(projectFolder, resultsFolderName) + '/' + run.id.toLatin1();
}

Task<Result<qint64>> fetchWantedFiles(cluster::ClusterPtr cluster, Run run)
{
    const files::Patterns wanted(Config::parse(run.configText).valueOr({}).fetched);
    if (wanted.isEmpty())
        co_return 0;
    const QByteArray target = resultsFolderOf(run, run.localFolder);
    // A stranger's project could bring a link of this name, to have files written elsewhere.
    if (native::linkTargetOf(parentFolder(target)) || !native::statusOf(run.localFolder, FileSystem::Links::Follow))
        co_return Error(Error::Kind::Refused,
                        Tr::tr("%1 is a link, or its project has moved.").arg(displayText(parentFolder(target))),
                        Tr::tr("Fetch the run's results into a folder of your choice."));
    Result<Results> results = co_await resultsOfRun(cluster, run);
    if (!results)
        co_return results.error();
    qint64 bytes = 0;
    QByteArray tooLarge;
    results->files.removeIf([&](const Results::File& file) {
        if (!wanted.matches(run.withoutTaskFolder(file.path)))
            return true;
        const bool fits = file.size <= largestWantedFile && bytes + file.size <= mostWantedBytes;
        bytes += fits ? file.size : 0;
        tooLarge = fits ? tooLarge : file.path;
        return !fits;
    });
    Fetch fetch(cluster, *results, target);
    Result<> fetched;
    if (!results->files.isEmpty())
        fetched = co_await fetch.run();
    if (!fetched)
        co_return fetched.error();
    if (!tooLarge.isEmpty())
        co_return Error(
            Error::Kind::Refused,
            Tr::tr("%1 was not downloaded automatically, since the limit is %2 for a file and %3 for a run.")
                .arg(displayText(tooLarge), formatSize(largestWantedFile), formatSize(mostWantedBytes)),
            Tr::tr("Fetch the run's results into a folder of your choice."));
    if (!fetch.transfer().leftOut().isEmpty())
        co_return Error(fetch.transfer().leftOut().first());
    co_return fetch.transfer().filesDone();
}

} // namespace outrigger::projects
