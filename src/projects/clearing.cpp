#include "projects/clearing.h"

#include "core/tr.h"
#include "projects/pipeline.h"
#include "projects/remotecall.h"

namespace outrigger::projects {
namespace {

constexpr qsizetype runsHandledAtOnce = 50;
constexpr qint64 secondsToBeSubmitted = 600;

/// Reads the queue, and gives the ids of the runs in whose folders a job waits or runs.
Task<Result<QSet<QString>>> runsInUse(RunListPtr list)
{
    const Result<> read = co_await list->cluster()->jobs().refresh();
    if (!read)
        co_return read.error();
    QSet<QString> ids;
    for (const cluster::JobGroup& group : list->cluster()->jobs().snapshot()->mine) {
        if (!group.isActive())
            continue;
        const Run run = list->all().value(Run::idOf(group.first().purpose));
        ids.insert(run.id);
        for (const Run& earlier : runsBefore(run, list->all()))
            ids.insert(earlier.id);
        for (const QByteArray& name : group.first().workDir.split('/'))
            ids.insert(QString::fromLatin1(name));
    }
    co_return ids;
}

ShellValues valuesForClearing(const QList<CountedRun>& runs)
{
    QByteArrayList folders;
    QByteArrayList snapshots;
    QByteArrayList scripts;
    QByteArrayList counts;
    for (const CountedRun& counted : runs) {
        folders.append(counted.run.folder);
        snapshots.append(counted.run.snapshotFolder());
        scripts.append(counted.run.scriptPath);
        counts.append(QByteArray::number(counted.files) + ' ' + QByteArray::number(counted.bytes));
    }
    return ShellValues()
        .setList("folders", folders)
        .setList("snapshot_folders", snapshots)
        .setList("script_paths", scripts)
        .setList("counts", counts)
        .set("most", "1000000000");
}

} // namespace

QList<Run> olderRuns(QList<Run> runs, int kept)
{
    std::ranges::sort(runs, std::greater(), &Run::order);
    QHash<QByteArray, int> counts;
    QList<Run> older;
    for (const Run& run : std::as_const(runs)) {
        if (++counts[run.project + '/' + run.localFolder] > kept && run.name.isEmpty() && run.note.isEmpty())
            older.prepend(run);
    }
    return older;
}

QString clearingInWords(const QList<CountedRun>& runs)
{
    qint64 files = 0;
    qint64 bytes = 0;
    for (const CountedRun& each : runs) {
        files += each.files;
        bytes += each.bytes;
    }
    if (runs.isEmpty())
        return Tr::tr("There is no run to delete.");
    return (runs.size() == 1
                ? Tr::tr("Deleting 1 run removes its code and its results: %1.")
                : Tr::tr("Deleting %n runs removes their code and their results: %1.", nullptr, int(runs.size())))
        .arg(sizeInWords(files, bytes));
}

Task<Result<QList<CountedRun>>> countForClearing(RunListPtr list, QList<Run> runs)
{
    const Result<QSet<QString>> inUse = co_await runsInUse(list);
    if (!inUse)
        co_return inUse.error();
    QList<CountedRun> counted;
    for (const Run& run : runs) {
        const bool mayBeStarting =
            !run.job && QDateTime::currentSecsSinceEpoch() - run.createdAt < secondsToBeSubmitted;
        if (!inUse->contains(run.id) && !mayBeStarting)
            counted.append({run});
    }
    for (qsizetype first = 0; first < counted.size(); first += runsHandledAtOnce) {
        const QList<CountedRun> some = counted.mid(first, runsHandledAtOnce);
        const Result<Output> output =
            co_await callOnCluster(list->cluster(), "count_all_results", valuesForClearing(some));
        if (!output)
            co_return output.error();
        const QByteArrayList counts = ScriptReply(output->out).fields;
        for (qsizetype at = 0; at < some.size(); ++at) {
            counted[first + at].files = counts.value(at).split(' ').first().toLongLong();
            counted[first + at].bytes = counts.value(at).split(' ').last().toLongLong();
        }
    }
    co_return counted;
}

Task<Result<Clearing>> clearRuns(RunListPtr list, QList<CountedRun> runs)
{
    const Result<QSet<QString>> inUse = co_await runsInUse(list);
    if (!inUse)
        co_return inUse.error();
    Clearing clearing;
    runs.removeIf([&](const CountedRun& counted) {
        if (inUse->contains(counted.run.id))
            clearing.problems.append(Tr::tr("%1 stays, since a job uses its folder.").arg(counted.run.title()));
        return inUse->contains(counted.run.id);
    });
    std::optional<Error> failure;
    for (qsizetype first = 0; first < runs.size() && !failure; first += runsHandledAtOnce) {
        const QList<CountedRun> some = runs.mid(first, runsHandledAtOnce);
        const Result<Output> output = co_await callOnCluster(list->cluster(), "clear_runs", valuesForClearing(some));
        if (!output)
            failure = output.error();
        const QByteArrayList words = ScriptReply(output.valueOr({}).out).fields;
        for (qsizetype at = 0; at < std::min(words.size(), some.size()); ++at) {
            const Run& run = some[at].run;
            if (words[at] == "cleared")
                clearing.cleared.append(run.id);
            else if (words[at] == "changed")
                clearing.problems.append(
                    Tr::tr("%1 stays, since its results have changed since they were counted.").arg(run.title()));
            else if (words[at] == "closed")
                clearing.problems.append(
                    Tr::tr("%1 stays, since a folder in it cannot be read, and so was not counted.").arg(run.title()));
            else if (words[at] == "foreign")
                clearing.problems.append(
                    Tr::tr("%1 stays, since its record is gone. Delete its folder in the Files pane.")
                        .arg(run.title()));
            else
                clearing.problems.append(Tr::tr("%1 could not be removed whole. %2")
                                             .arg(run.title(), QString::fromUtf8(output->err.left(300)).simplified()));
        }
    }
    const Result<> forgotten = co_await list->forget(clearing.cleared);
    if (failure || !forgotten)
        co_return failure ? *failure : forgotten.error();
    co_return clearing;
}

} // namespace outrigger::projects
