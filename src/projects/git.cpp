#include "projects/git.h"

#include "core/nativefile.h"
#include "core/process.h"
#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"

#include <QProcess>

namespace outrigger::projects {
namespace {

constexpr qint64 longestGitListing = 64 * MiB;

class GitCall
{
public:
    GitCall(const QByteArray& folder, const QStringList& arguments, const QByteArray& input = {})
        : m_folder(folder)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // A hook that starts a run would pass these on.
        for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"})
            environment.remove(QString::fromLatin1(name));
        // Writing the index runs a hook, and fetching a missing object runs a remote's commands.
        environment.insert("GIT_OPTIONAL_LOCKS", "0");
        environment.insert("GIT_ALLOW_PROTOCOL", "none");
        m_process.setProcessEnvironment(environment);
        m_process.start("git", QStringList{"-C", QFile::decodeName(folder), "-c", "core.fsmonitor="} + arguments);
        m_process.write(input);
        m_process.closeWriteChannel();
    }
    ~GitCall()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(GitCall)

    /// Output past `mostBytes` is cut off, and then the exit code is -1.
    Result<Output> finish(qint64 mostBytes)
    {
        if (!m_process.waitForStarted() && m_process.error() == QProcess::FailedToStart)
            return Error(Error::Kind::NotFound,
                         Tr::tr("%1 is a git repository, and git could not be started.").arg(displayText(m_folder)),
                         Tr::tr("Install it, or add its folder to PATH."));
        const QDeadlineTimer deadline(2min);
        while (m_process.bytesAvailable() <= mostBytes && m_process.waitForReadyRead(int(deadline.remainingTime()))) {
        }
        if (m_process.bytesAvailable() > mostBytes)
            return Output{-1, m_process.read(mostBytes)};
        m_process.waitForFinished(int(deadline.remainingTime()));
        if (m_process.state() != QProcess::NotRunning || m_process.exitStatus() == QProcess::CrashExit)
            return Error(Tr::tr("%1 did not finish in time.").arg(u"git"_s));
        return Output{m_process.exitCode(), m_process.readAllStandardOutput(), m_process.readAllStandardError()};
    }

    Result<QByteArrayList> records()
    {
        const Result<Output> output = finish(longestGitListing);
        if (!output)
            return output.error();
        if (output->exitCode < 0)
            return Error(Error::Kind::Refused, Tr::tr("git lists too many files in %1.").arg(displayText(m_folder)),
                         Tr::tr("Add the data to .gitignore."));
        if (output->exitCode != 0)
            return Error(Tr::tr("git could not read the repository in %1.").arg(displayText(m_folder)),
                         Tr::tr("Fix the problem that it reports, and try again."), output->complaint());
        return ScriptReply(output->out).fields;
    }

private:
    QByteArray m_folder;
    QProcess m_process;
};

/// git status passes files through the filters that a repository names, which can be any command.
Result<QStringList> optionsWithoutFilters(const QByteArray& folder)
{
    const Result<QByteArrayList> keys = GitCall(folder, {"config", "-z", "--list", "--name-only"}).records();
    if (!keys)
        return keys.error();
    QStringList options;
    for (const QByteArray& key : *keys) {
        if (!key.startsWith("filter."))
            continue;
        const QString filter = QString::fromLatin1(key.left(key.lastIndexOf('.')));
        if (static const QRegularExpression odd("[^ -<>-~]"); filter.contains(odd))
            return Error(
                Error::Kind::Refused,
                Tr::tr("The repository in %1 has a filter that cannot be switched off.").arg(displayText(folder)),
                Tr::tr("Remove it from .git/config."), displayText(key));
        options << "-c" << filter + ".clean=" << "-c" << filter + ".process=" << "-c" << filter + ".required=false";
    }
    return options;
}

/// Reads a record of `git status --porcelain=v2`, whose paths start at the top of the repository.
void readStatusRecord(const QByteArray& record, qsizetype prefixLength, GitState& state)
{
    const QByteArrayList words = record.split(' ');
    const auto pathAfter = [&](qsizetype count) { return words.mid(count).join(' ').mid(prefixLength); };
    const auto object = [&](qsizetype at) {
        return words.value(at).count('0') == words.value(at).size() ? QByteArray() : words[at];
    };
    if (record.startsWith("# branch.oid ") && !record.endsWith(')'))
        state.commit = QString::fromLatin1(words.last());
    else if (record.startsWith("# branch.head ") && !record.endsWith("(detached)"))
        state.branch = QString::fromUtf8(words.last());
    else if (record.startsWith("1 "))
        state.changed.insert(pathAfter(8), object(6));
    else if (record.startsWith("u "))
        state.changed.insert(pathAfter(10), object(8));
    else if (record.startsWith("? "))
        state.untracked.append(pathAfter(1));
}

} // namespace

QByteArray repositoryOf(const QByteArray& folder)
{
    for (QByteArray above = folder;; above = parentFolder(above)) {
        const Result<native::Status> status = native::statusOf(joinPath(above, ".git"), FileSystem::Links::Follow);
        if (status
            && (status->kind == FileEntry::Kind::File
                || native::statusOf(joinPath(above, ".git/HEAD"), FileSystem::Links::Keep)))
            return above;
        if (above == parentFolder(above))
            return {};
    }
}

Result<GitState> readGitState(const QByteArray& folder)
{
    GitCall listing(folder, {"ls-files", "-z", "--cached"});
    const Result<QStringList> options = optionsWithoutFilters(folder);
    if (!options)
        return options.error();
    const Result<QByteArrayList> status =
        GitCall(folder,
                *options
                    + QStringList{"status", "-z", "--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames",
                                  "--untracked-files=all", "--ignore-submodules=dirty", "--", "."})
            .records();
    const Result<QByteArrayList> tracked = listing.records();
    if (!status || !tracked)
        return status ? tracked.error() : status.error();
    GitState state{.tracked = *tracked};
    const qsizetype prefixLength = joinPath(folder, {}).size() - joinPath(repositoryOf(folder), {}).size();
    for (const QByteArray& record : *status)
        readStatusRecord(record, prefixLength, state);
    return state;
}

QMap<QByteArray, QByteArray> readGitObjects(const QByteArray& folder, const QByteArrayList& ids, qint64 mostBytes)
{
    QMap<QByteArray, QByteArray> objects;
    if (ids.isEmpty())
        return objects;
    const QByteArray output =
        GitCall(folder, {"cat-file", "--batch"}, ids.join('\n') + '\n').finish(mostBytes).valueOr({}).out;
    for (qsizetype at = 0, end = 0; (end = output.indexOf('\n', at)) >= 0;) {
        const QByteArrayList head = output.sliced(at, end - at).split(' ');
        const qsizetype size = head.size() == 3 ? head[2].toLongLong() : -1;
        if (end + size >= output.size())
            break;
        if (head.value(1) == "blob")
            objects.insert(head[0], output.sliced(end + 1, size));
        at = end + size + 2;
    }
    return objects;
}

} // namespace outrigger::projects
