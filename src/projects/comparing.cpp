#include "projects/comparing.h"

#include "core/hostlist.h"
#include "core/nativefile.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "projects/revision.h"
#include "projects/snapshots.h"

#include <QTemporaryDir>

namespace outrigger::projects {
namespace {

constexpr qsizetype mostFilesShown = 300;

struct ComparedCode
{
    QByteArray folder() const { return QFile::encodeName(copies.path()); }
    bool isShown(const QByteArray& path) const { return files.value(path).size <= largestComparedFile; }

    std::optional<QByteArray> textOf(const QByteArray& path) const
    {
        const auto entry = files.constFind(path);
        if (entry == files.cend())
            return std::nullopt;
        if (entry->kind != SnapshotEntry::Kind::File)
            return entry->content;
        return native::readStart(joinPath(folder(), path), largestComparedFile).valueOr({});
    }

    Manifest files;
    QTemporaryDir copies;
};

QByteArray diffOfFacts(const ComparedRun& before, const ComparedRun& after)
{
    const QList<std::pair<QString, QString>> old = factsOf(before);
    const QList<std::pair<QString, QString>> now = factsOf(after);
    QString text = u"--- %1\n+++ %2\n"_s.arg(before.run.title(), after.run.title());
    for (qsizetype at = 0; at < old.size(); ++at) {
        if (old[at] != now[at])
            text += u"-%1: %2\n+%1: %3\n"_s.arg(old[at].first, old[at].second, now[at].second);
    }
    return text.toUtf8();
}

Task<Result<QByteArray>> diffOfCode(ComparedRun before, ComparedRun after)
{
    const std::array<const ComparedRun*, 2> runs{&before, &after};
    std::array<ComparedCode, 2> code;
    for (size_t side = 0; side < runs.size(); ++side) {
        const Result<Manifest> files = co_await readManifest(runs[side]->cluster, runs[side]->run);
        if (!files)
            co_return files.error();
        code[side].files = *files;
    }
    Manifest all = code[0].files;
    all.insert(code[1].files);
    QByteArrayList differing;
    QSet<QByteArray> shown;
    for (auto path = all.keyBegin(); path != all.keyEnd(); ++path) {
        // The script that each run had is compared by itself.
        if ((*path == before.run.scriptPath && *path == after.run.scriptPath)
            || code[0].files.value(*path).hasSameContent(code[1].files.value(*path)))
            continue;
        differing.append(*path);
        if (shown.size() < mostFilesShown && code[0].isShown(*path) && code[1].isShown(*path))
            shown.insert(*path);
    }
    for (size_t side = 0; side < runs.size(); ++side) {
        QByteArrayList paths = shown.values();
        paths.removeIf([&](const QByteArray& path) { return code[side].files.value(path).stamp.isEmpty(); });
        const Result<> copied =
            co_await downloadSnapshotFiles(runs[side]->cluster, runs[side]->run, paths, code[side].folder());
        if (!copied)
            co_return copied.error();
    }
    const auto write = [&] {
        QByteArray diff;
        for (const QByteArray& path : std::as_const(differing)) {
            const std::optional<QByteArray> old = code[0].textOf(path);
            const std::optional<QByteArray> now = code[1].textOf(path);
            diff += shown.contains(path) ? diffOfFile(path, old ? &*old : nullptr, now ? &*now : nullptr)
                                         : mentionOfChange(path);
        }
        return diff;
    };
    co_return co_await inBackground(write);
}

} // namespace

QList<std::pair<QString, QString>> factsOf(const ComparedRun& compared)
{
    const Run& run = compared.run;
    const auto orNone = [](const QString& text) { return text.isEmpty() ? Tr::tr("None") : text; };
    const QList<slurm::Job> jobs = run.jobsIn(*compared.cluster->jobs().snapshot());
    QSet<QString> lists;
    for (const slurm::Job& job : jobs)
        lists.insert(job.nodeList);
    lists.remove({});
    QString nodes = compressHostList(expandHostList(lists.values().join(u',')).valueOr({}));
    if (nodes.isEmpty())
        nodes = run.isUnsubmitted || (!jobs.isEmpty() && jobs.first().phase() != slurm::Phase::Unknown)
                    ? Tr::tr("None")
                    : Tr::tr("Unknown");
    QString sweep;
    if (!run.sweep.isEmpty())
        sweep = Tr::tr("Over %1. Tasks: %L2").arg(displayText(run.sweep.names.join(", "))).arg(run.sweep.points.size());
    QString stretches;
    if (run.stretches.more > 0)
        stretches = Tr::tr("At most %1, with SIG%2 %3 before each limit")
                        .arg(run.stretches.more + 1)
                        .arg(displayText(run.stretches.signal), formatDuration(run.stretches.notice));
    return {{Tr::tr("Cluster"), compared.cluster->name()},
            {Tr::tr("Commit"), run.revision.isRepository ? orNone(run.revision.commit) : Tr::tr("Not in git")},
            {Tr::tr("Branch"), orNone(run.revision.branch)},
            {Tr::tr("Uncommitted changes"),
             run.revision.isRepository ? QString::number(run.revision.changeCount) : Tr::tr("Not in git")},
            {Tr::tr("Script"), displayText(run.scriptPath)},
            {Tr::tr("Arguments"), orNone(displayText(shellJoin(run.arguments)))},
            {Tr::tr("sbatch options"), orNone(displayText(shellJoin(run.options)))},
            {Tr::tr("Modules"), orNone(displayText(run.modules.join(' ')))},
            {Tr::tr("Environment"), run.usesBuiltEnvironment ? Tr::tr("Built from %1").arg(displayText(run.recipe.file))
                                                             : Tr::tr("Set up by the script")},
            {Tr::tr("Nodes"), nodes},
            {Tr::tr("Sweep"), orNone(sweep)},
            {Tr::tr("Stretches"), orNone(stretches)},
            {Tr::tr("Waits for"), orNone(run.after.join(", "))}};
}

Task<QByteArray> compareRuns(ComparedRun before, ComparedRun after)
{
    QByteArray diff = diffOfFacts(before, after);
    if (before.run.script != after.run.script)
        diff += diffOfFile(after.run.scriptPath, &before.run.script, &after.run.script);
    if (before.run.snapshot == after.run.snapshot)
        co_return diff + "# " + Tr::tr("Both runs were sent the same files.").toUtf8() + '\n';
    const Result<QByteArray> ofCode = co_await diffOfCode(before, after);
    if (ofCode)
        co_return diff + *ofCode;
    co_return diff + "# "
        + Tr::tr("The runs' files differ, but could not be compared. %1")
              .arg(ofCode.error().text().simplified())
              .toUtf8()
        + '\n';
}

} // namespace outrigger::projects
