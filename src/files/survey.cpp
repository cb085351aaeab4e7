#include "files/survey.h"

#include "core/shellwords.h"
#include "core/tr.h"

#include <QDateTime>

namespace outrigger::files {
namespace {

using SurveyEntry = Survey::Entry;

Error missingOnCluster()
{
    return Error(Error::Kind::NotFound, Tr::tr("There is no such file or folder."));
}

Error deniedOnCluster()
{
    return Error(Error::Kind::Refused, Tr::tr("You do not have permission."));
}

SurveyEntry entryHere(const QByteArray& path, QByteArray name, double now)
{
    SurveyEntry entry{std::move(name)};
    Result<native::Status> status = native::statusOf(path, FileSystem::Links::Keep);
    entry.isLink = status && status->kind == FileEntry::Kind::Link;
    if (entry.isLink)
        status = native::statusOf(path, FileSystem::Links::Follow);
    if (status) {
        entry.kind = status->kind;
        entry.state = stateOf(*status, now);
    } else {
        entry.problem = std::make_shared<Error>(status.error());
    }
    return entry;
}

Result<QList<SurveyEntry>> listHere(const QByteArray& folder, double now)
{
    const Result<QByteArrayList> names = native::namesIn(folder);
    if (!names)
        return names.error();
    QList<SurveyEntry> entries;
    entries.reserve(names->size());
    for (const QByteArray& name : *names) {
        SurveyEntry entry = entryHere(joinPath(folder, name), name, now);
        if (!entry.problem || entry.isLink)
            entries.append(std::move(entry));
        else if (entry.problem->kind != Error::Kind::NotFound)
            return *entry.problem;
    }
    return entries;
}

Task<Result<Survey>> surveyHere(QByteArrayList paths, QByteArrayList folders)
{
    return inBackground([paths, folders] {
        Survey survey{secondsNow(), native::creationMask()};
        for (const QByteArray& path : paths)
            survey.paths.append(entryHere(path, baseName(path), survey.now));
        for (const QByteArray& folder : folders)
            survey.folders.append(listHere(folder, survey.now));
        return Result<Survey>(std::move(survey));
    });
}

FileEntry::Kind kindOfLetter(char letter)
{
    return letter == 'f' ? FileEntry::Kind::File : letter == 'd' ? FileEntry::Kind::Folder : FileEntry::Kind::Other;
}

/// See resources/remote/files/survey.sh for the records.
Survey readSurvey(const QByteArray& output, const QByteArrayList& paths, const QByteArrayList& folders)
{
    const QByteArrayList fields = ScriptReply(output).fields;
    const QByteArrayList head = fields.value(0).split(' ');
    const QByteArray user = head.value(2);
    Survey survey{head.value(0).toDouble(), head.value(1).toUInt(nullptr, 8)};
    const auto missing = std::make_shared<const Error>(missingOnCluster());
    const auto denied = std::make_shared<const Error>(deniedOnCluster());

    QHash<QByteArray, QByteArray> behindLinks;
    for (qsizetype at = 1; at + 1 < fields.size(); at += 2) {
        if (fields[at].startsWith('>'))
            behindLinks.insert(fields[at + 1], fields[at]);
    }
    const auto entryOf = [&](QByteArray words, const QByteArray& path, QByteArray name) {
        SurveyEntry entry{std::move(name)};
        const bool isDenied = words.size() > 1 && words[1] == '?';
        entry.isLink = words.size() > 2 && words[2] == 'l';
        if (entry.isLink)
            words = behindLinks.value(path);
        if (words.size() < 3 || words[2] == 'l') {
            entry.problem = isDenied ? denied : missing;
        } else {
            entry.kind = kindOfLetter(words[2]);
            entry.state = stateOfWords(QByteArrayView(words).sliced(2), user, survey.now);
        }
        return entry;
    };

    QHash<QByteArray, QByteArray> named;
    QHash<QByteArray, Result<QList<SurveyEntry>>> listed;
    auto folder = listed.end();
    for (qsizetype at = 1; at + 1 < fields.size(); at += 2) {
        const QByteArray& words = fields[at];
        const QByteArray& path = fields[at + 1];
        if (words.startsWith('=')) {
            named.insert(path, words);
        } else if (words.startsWith('!')) {
            folder = listed.insert(path, deniedOnCluster());
        } else if (words.startsWith('0')) {
            folder = listed.insert(path, QList<SurveyEntry>());
        } else if (words.startsWith('1') && folder != listed.end() && *folder) {
            const qsizetype start = folder.key().size() + (folder.key().endsWith('/') ? 0 : 1);
            (**folder).append(entryOf(words, path, path.mid(start)));
        }
    }
    for (const QByteArray& path : paths)
        survey.paths.append(entryOf(named.value(path), path, baseName(path)));
    for (const QByteArray& path : folders)
        survey.folders.append(listed.value(path, missingOnCluster()));
    return survey;
}

/// find goes on after any error, and only those that the records explain are harmless.
bool hasUnexplainedError(const QByteArray& complaints)
{
    static const QRegularExpression unexplained(
        "^find: (?!.*(No such file|Not a directory|Permission denied|Too many levels|File system loop))",
        QRegularExpression::MultilineOption);
    return QString::fromLatin1(complaints).contains(unexplained);
}

Task<Result<Survey>> surveyCluster(Side side, QByteArrayList paths, QByteArrayList folders)
{
    ssh::Command command;
    command.text =
        "set -- " + shellJoin(QByteArrayList{findFormat, QByteArray::number(paths.size())} + paths + folders) + '\n';
    command.append("files/survey.sh", (paths + folders).mid(0, 3));
    command.lane = ssh::Command::Lane::Slow;
    command.deadline = 10min;
    command.outputCap = 512 * MiB;
    const Result<Output> output = co_await side.cluster->connection().run(command);
    if (!output)
        co_return output.error();
    if (output->exitCode != 0 || hasUnexplainedError(output->err))
        co_return toolFailed(side, *output);
    const auto read = [text = output->out, paths, folders] { return readSurvey(text, paths, folders); };
    co_return co_await inBackground(read);
}

void judgeAge(FileState& file, double changed, double now)
{
    file.isSettled = now - changed > (file.hasFineTimes ? 0.02 : 3);
}

} // namespace

Surveyor surveyorOf(Side side)
{
    return side.cluster ? Surveyor(std::bind_front(&surveyCluster, side)) : Surveyor(&surveyHere);
}

double secondsNow()
{
    return double(QDateTime::currentMSecsSinceEpoch()) / 1000;
}

FileState stateOf(const native::Status& status, double now)
{
    using Exact = std::chrono::duration<double>;
    const auto wholeSeconds = std::chrono::floor<std::chrono::seconds>(status.modified);
    FileState file{status.kind == FileEntry::Kind::File,
                   status.isMine,
                   status.size,
                   double(wholeSeconds.count()) + Exact(status.modified - wholeSeconds).count(),
                   status.mode,
                   status.names,
                   QByteArray::number(status.device) + ' ' + QByteArray::number(status.inode),
                   status.version(),
                   status.changed % 1s != 0s};
    judgeAge(file, Exact(status.changed).count(), now);
    return file;
}

FileState stateOfWords(QByteArrayView words, QByteArrayView user, double now)
{
    std::array<QByteArrayView, 9> parts;
    for (QByteArrayView& part : parts) {
        const qsizetype space = words.indexOf(' ');
        part = space < 0 ? words : words.first(space);
        words = words.sliced(std::min(part.size() + 1, words.size()));
    }
    const auto& [type, inode, size, modified, changed, device, mode, owner, names] = parts;
    FileState file{type == "f",  owner == user, size.toLongLong(), modified.toDouble(), mode.toUInt(nullptr, 8) & 0777,
                   names.toInt()};
    file.identity.append(device).append(' ').append(inode);
    // find prints ten digits after the point, where stat prints nine.
    const auto asStatPrints = [](QByteArrayView time) { return time.isEmpty() ? time : time.chopped(1); };
    file.version.reserve(inode.size() + size.size() + modified.size() + changed.size() + 1);
    file.version.append(inode)
        .append(' ')
        .append(size)
        .append(' ')
        .append(asStatPrints(modified))
        .append(' ')
        .append(asStatPrints(changed));
    file.hasFineTimes = !changed.endsWith(".0000000000");
    judgeAge(file, changed.toDouble(), now);
    return file;
}

} // namespace outrigger::files
