#include "projects/revision.h"

#include "core/tr.h"
#include "projects/filekinds.h"
#include "script/diff.h"

namespace outrigger::projects {
namespace {

constexpr qint64 longestRecordedDiff = 256 * KiB;
constexpr qsizetype mostComparedFiles = 200;

/// Returns the changed paths of one repository, each with its object in the commit.
QMap<QByteArray, QByteArray> changesIn(const QByteArray& folder, const QByteArray& prefix, const GitState& state,
                                       const FileChoice& choice, const Manifest& files)
{
    QMap<QByteArray, QByteArray> changes;
    for (const auto& [inner, object] : state.changed.asKeyValueRange()) {
        const QByteArray path = prefix + inner;
        const bool isGone = !native::statusOf(joinPath(folder, path), FileSystem::Links::Keep);
        if (files.contains(path) || choice.repositories.contains(path + '/') || (isGone && !object.isEmpty()))
            changes.insert(path, object);
    }
    for (const QByteArray& inner : state.untracked) {
        const QByteArray path = prefix + inner;
        if (!changes.contains(path) && (files.contains(path) || choice.repositories.contains(path)))
            changes.insert(path, {});
    }
    return changes;
}

QByteArray diffAgainstCommit(const QByteArray& folder, const QByteArray& path, const QByteArray* before,
                             const Manifest& files)
{
    const auto entry = files.constFind(path);
    if (entry == files.cend())
        return diffOfFile(path, before, nullptr);
    if (entry->kind == SnapshotEntry::Kind::Link)
        return diffOfFile(path, before, &entry->content);
    const Result<QByteArray> after = native::readStart(joinPath(folder, path), largestComparedFile + 1);
    return after ? diffOfFile(path, before, &*after) : mentionOfChange(path);
}

} // namespace

Revision revisionOf(const QByteArray& folder, const FileChoice& choice, const Manifest& files)
{
    const GitState own = choice.repositories.value({});
    Revision revision{own.commit, own.branch, choice.repositories.contains({})};
    int unlisted = 0;
    for (const auto& [prefix, state] : choice.repositories.asKeyValueRange()) {
        const QMap<QByteArray, QByteArray> changes = changesIn(folder, prefix, state, choice, files);
        revision.changeCount += int(changes.size());
        QByteArrayList ids = changes.values();
        ids.removeAll(QByteArray());
        const QMap<QByteArray, QByteArray> objects =
            readGitObjects(joinPath(folder, prefix), ids.mid(0, mostComparedFiles), 8 * MiB);
        for (const auto& [path, object] : changes.asKeyValueRange()) {
            const auto before = objects.constFind(object);
            if (revision.diff.size() > longestRecordedDiff)
                ++unlisted;
            else if (path.endsWith('/') || (!object.isEmpty() && before == objects.cend()))
                revision.diff += mentionOfChange(path);
            else
                revision.diff += diffAgainstCommit(folder, path, object.isEmpty() ? nullptr : &*before, files);
        }
    }
    if (unlisted > 0)
        revision.diff += "# " + Tr::tr("Further changed files, which are not shown: %L1").arg(unlisted).toUtf8() + '\n';
    return revision;
}

QByteArray diffOfFile(const QByteArray& path, const QByteArray* before, const QByteArray* after)
{
    const auto isShown = [&](const QByteArray* text) {
        return !text || (text->size() <= largestComparedFile && !text->contains('\0') && !holdsSecret(path, *text));
    };
    if (!isShown(before) || !isShown(after) || isNamedLikeSecret(path))
        return mentionOfChange(path);
    // Git may store other line ends than the working tree has.
    const auto textOf = [](const QByteArray* text) { return text ? withUnixLineEnds(*text) : QByteArray(); };
    const QByteArray hunks = script::unifiedDiff(textOf(before), textOf(after));
    if (hunks.isEmpty())
        return mentionOfChange(path);
    return "--- " + (before ? "a/" + path : "/dev/null") + "\n+++ " + (after ? "b/" + path : "/dev/null") + '\n'
           + withoutTokens(hunks);
}

QByteArray mentionOfChange(const QByteArray& path)
{
    return "Files a/" + path + " and b/" + path + " differ\n";
}

} // namespace outrigger::projects
