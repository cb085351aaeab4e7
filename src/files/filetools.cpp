#include "files/filetools.h"

#include "core/tr.h"
#include "files/copyplan.h"
#include "files/localtools.h"

namespace outrigger::files {
namespace {

using Lane = ssh::Command::Lane;

bool lacksScripts(const Side& side)
{
    return !side.cluster && native::thisSystem() != native::System::Linux;
}

Task<Result<Output>> runHere(ssh::Command command)
{
    const Pending<Result<Output>> ended;
    const auto giveUp = [ended] { ended.resolve(stoppedByUser()); };
    const std::stop_callback stopping(command.stop, giveUp);
    // With -p, bash takes no functions or options from the environment.
    runLocal(u"bash"_s, {u"-pc"_s, QString::fromUtf8(command.text)}, command.input, 7 * 24h)
        .then([ended](Result<Output> output) { ended.resolve(std::move(output)); });
    co_return co_await ended;
}

/// Runs `command` with the NUL-separated fields as its input, and returns what it prints.
Task<Result<QByteArray>> runTool(Side side, ssh::Command command, QByteArrayList fields)
{
    for (const QByteArray& field : fields)
        command.input.append(field).append('\0');
    auto running = side.cluster ? side.cluster->connection().run(command) : runHere(command);
    const Result<Output> output = co_await running;
    if (!output)
        co_return output.error();
    if (output->exitCode != 0)
        co_return toolFailed(side, *output);
    co_return output->out;
}

/// Gives the command a long deadline, since thousands of files can take a busy file system a while.
ssh::Command withLongDeadline(ssh::Command command)
{
    command.lane = Lane::Slow;
    command.deadline = 10min;
    return command;
}

ssh::Command digestCommand(const Side& side, const QByteArrayList& arguments, qint64 bytes)
{
    auto command = ssh::Command::script("files/digest.sh", arguments, bytes > 64 * MiB ? Lane::Own : Lane::Slow);
    command.deadline.reset();
    command.stop = side.stop;
    return command;
}

Task<Result<>> removeWith(QByteArray options, Side side, QByteArrayList paths)
{
    if (paths.isEmpty())
        co_return success();
    const auto removeHere = [=] { return local::remove(paths, options == "-rf"); };
    if (lacksScripts(side))
        co_return co_await inBackground(removeHere);
    const auto command = withLongDeadline(ssh::Command::program({"xargs", "-0", "rm", options, "--"}));
    const Result<QByteArray> output = co_await runTool(side, command, paths);
    co_return output ? success() : output.error();
}

/// Undoes the escaping that sha256sum applies to a file name.
QByteArray unescapedName(const QByteArray& escaped)
{
    QByteArray name;
    for (qsizetype at = 0; at < escaped.size(); ++at) {
        const bool isEscape = escaped[at] == '\\' && at + 1 < escaped.size();
        const char letter = escaped[isEscape ? ++at : at];
        name += isEscape && letter == 'n' ? '\n' : isEscape && letter == 'r' ? '\r' : letter;
    }
    return name;
}

Result<> outcomeOfReplacing(const QByteArray& report)
{
    const QString complaint = QString::fromUtf8(report.mid(report.indexOf(' ') + 1)).simplified();
    if (report.startsWith("replaced "))
        return success();
    if (report.startsWith("changed "))
        return targetChanged();
    if (report.startsWith("protected "))
        return targetProtected();
    if (report.startsWith("shared "))
        return Error(Tr::tr("It has hard links, and a separate file could not be given its owner, group and ACL. "
                            "Copy this file by itself to replace it under all its names."));
    if (report.startsWith("failed "))
        return Error(Tr::tr("It could not be replaced, and is as it was. %1").arg(complaint));
    return Error(Tr::tr("It was only partly overwritten, so copy it again. %1").arg(complaint));
}

} // namespace

Task<Result<Examination>> examine(Side side, QByteArrayList paths)
{
    const auto examineHere = [paths] { return local::examine(paths); };
    if (lacksScripts(side))
        co_return co_await inBackground(examineHere);
    const auto command =
        withLongDeadline(ssh::Command::script("files/examine.sh", {QByteArray(versionFormat) + " %d %f %u %h"}));
    const Result<QByteArray> output = co_await runTool(side, command, paths);
    if (!output)
        co_return output.error();
    const ScriptReply reply(*output);
    const QByteArrayList head = reply.fields.value(0).split(' ');
    Examination found{head.value(0).toDouble(), head.value(1).toUInt(nullptr, 8)};
    for (const QByteArrayList& record : reply.records(2, 1)) {
        const QByteArrayList words = record[1].split(' ');
        const uint mode = words.value(5).toUInt(nullptr, 16);
        FileState& file = found.files[record[0]];
        file.isFile = mode >> 12 == 010;
        file.isMine = words.value(6) == head.value(2);
        file.size = words.value(1).toLongLong();
        file.modified = words.value(2).toDouble();
        file.mode = mode & 0777;
        file.names = words.value(7).toInt();
        file.identity = words.value(4) + ' ' + words.value(0);
        file.version = words.mid(0, 4).join(' ');
        file.hasFineTimes = !words.value(3).endsWith(".000000000");
        file.isSettled = found.now - words.value(3).toDouble() > (file.hasFineTimes ? 0.02 : 3);
    }
    co_return found;
}

Task<Result<QByteArrayList>> realPaths(Side side, QByteArrayList paths)
{
    const auto resolveHere = [paths]() mutable {
        for (QByteArray& path : paths)
            path = local::realPath(path);
        return paths;
    };
    if (lacksScripts(side))
        co_return co_await inBackground(resolveHere);
    const auto command = withLongDeadline(ssh::Command::program({"xargs", "-0", "-r", "realpath", "-m", "-z", "--"}));
    const Result<QByteArray> output = co_await runTool(side, command, paths);
    if (!output)
        co_return output.error();
    co_return ScriptReply(*output, paths.size()).fields;
}

Task<Result<QList<uint>>> allowedModes(Side side, QByteArrayList paths)
{
    // Only on Linux does an ACL limit the mode.
    if (lacksScripts(side))
        co_return QList<uint>(paths.size(), 0777);
    QHash<QByteArray, QByteArray> probes;
    for (const QByteArray& path : paths) {
        if (!probes.contains(parentFolder(path)))
            probes.insert(parentFolder(path), newPartPath(path));
    }
    const auto command = withLongDeadline(ssh::Command::script("files/allowed.sh", {}));
    const Result<QByteArray> output = co_await runTool(side, command, probes.values());
    if (!output)
        co_return output.error();
    QHash<QByteArray, uint> ofFolder;
    for (const QByteArrayList& record : ScriptReply(*output).records(2))
        ofFolder.insert(parentFolder(record[0]), record[1].toUInt(nullptr, 8));
    QList<uint> modes;
    for (const QByteArray& path : paths)
        modes.append(ofFolder.value(parentFolder(path), 0700));
    co_return modes;
}

Task<Result<QHash<QByteArray, QByteArray>>> digests(Side side, QByteArrayList paths, qint64 bytes)
{
    const auto hashHere = [paths, stop = side.stop]() -> Result<QHash<QByteArray, QByteArray>> {
        QHash<QByteArray, QByteArray> hashes;
        for (const QByteArray& path : paths) {
            if (const Result<QByteArray> hash = local::digest(path, {}, stop))
                hashes.insert(path, *hash);
            if (stop.stop_requested())
                return stoppedByUser();
        }
        return hashes;
    };
    if (lacksScripts(side))
        co_return co_await inBackground(hashHere);

    constexpr qsizetype digits = 64;
    const ssh::Command command = digestCommand(side, {}, bytes);
    const Result<QByteArray> output = co_await runTool(side, command, paths);
    if (!output)
        co_return output.error();
    QHash<QByteArray, QByteArray> found;
    for (const QByteArray& line : output->split('\n')) {
        if (line.startsWith('\\'))
            found.insert(unescapedName(line.mid(digits + 3)), line.mid(1, digits));
        else if (!line.isEmpty())
            found.insert(line.mid(digits + 2), line.left(digits));
    }
    co_return found;
}

Task<Result<QByteArray>> digestOfStart(Side side, QByteArray path, qint64 bytes)
{
    // This is how sha256sum ends the line for its input.
    if (lacksScripts(side))
        return inBackground([=, stop = side.stop] {
            const Result<QByteArray> hash = local::digest(path, bytes, stop);
            return hash ? Result<QByteArray>(*hash + "  -\n") : hash;
        });
    return runTool(side, digestCommand(side, {QByteArray::number(bytes)}, bytes), {path});
}

Task<Result<>> removeFiles(Side side, QByteArrayList paths)
{
    return removeWith("-df", side, paths);
}

Task<Result<>> removePartials(Side side, QByteArrayList paths)
{
    return removeWith("-rf", side, paths);
}

Task<Result<QList<Result<>>>> replaceFiles(Side side, QList<Replacement> replacements)
{
    QList<Result<>> outcomes;
    if (replacements.isEmpty())
        co_return outcomes;
    const auto replaceHere = [replacements, outcomes]() mutable {
        for (const Replacement& one : std::as_const(replacements))
            outcomes.append(outcomeOfReplacing(local::replace(one)));
        return outcomes;
    };
    if (lacksScripts(side))
        co_return co_await inBackground(replaceHere);
    QByteArrayList fields;
    const QByteArrayList reaches{"all", "one", "link"};
    for (const Replacement& one : replacements) {
        fields << one.part << one.target << one.version << QByteArray::number(one.modified)
               << reaches[qsizetype(one.reach)] << one.leadsTo;
    }
    auto command = ssh::Command::script("files/replace.sh", {versionFormat}, Lane::Slow);
    command.deadline.reset();
    const Result<QByteArray> output = co_await runTool(side, command, fields);
    if (!output)
        co_return output.error();
    const QByteArrayList reports = ScriptReply(*output).fields;
    for (qsizetype at = 0; at < replacements.size(); ++at)
        outcomes.append(outcomeOfReplacing(reports.value(at)));
    co_return outcomes;
}

Error toolFailed(const Side& side, const Output& output)
{
    return Error(side.cluster ? Tr::tr("A command that the copy needs failed on %1.").arg(side.cluster->name())
                              : Tr::tr("A command that the copy needs failed on this computer."),
                 Tr::tr("Fix the problem that it reports, and try again."), output.complaint());
}

Error targetChanged()
{
    return Error(Error::Kind::Refused,
                 Tr::tr("Something else wrote to it during the copy, so it was kept. Copy again to compare the two."));
}

Error targetProtected()
{
    return Error(Error::Kind::Refused, Tr::tr("It is write-protected. To replace it, make it writable first."));
}

} // namespace outrigger::files
