#include "script/miopen.h"

#include "core/text.h"
#include "script/setup.h"

namespace outrigger::script {
namespace {

constexpr QByteArrayView makeMiopenFolder = R"sh(miopen_cache=$(mktemp -d "/tmp/miopen-$USER-$SLURM_JOB_ID-XXXXXX"))sh";

QByteArrayList miopenExports(MiopenFiles files)
{
    QByteArrayList lines{"export MIOPEN_USER_DB_PATH=\"$miopen_cache\"",
                         "export MIOPEN_CUSTOM_CACHE_DIR=\"$miopen_cache\""};
    if (files == MiopenFiles::CacheAndLocks)
        lines.append("export TMPDIR=\"$miopen_cache\"");
    return lines;
}

QByteArrayList miopenFolderLines(MiopenFiles files)
{
    return QByteArrayList{"# MIOpen's default cache is shared between users, and another's files there break it.",
                          makeMiopenFolder.toByteArray()}
           + miopenExports(files);
}

/// The first line of each template is only for ShellCheck, so it is dropped.
QByteArrayList miopenRemovalBy(const QString& means)
{
    return resource("templates/miopen-" + means + ".sh").trimmed().split('\n').mid(1);
}

/// The script's own trap can replace ours or exit before it, and no trap runs after `exec`.
bool mayBypassExitTrap(const Command& command)
{
    static const QRegularExpression redirection(R"(\A(\d*|&|\{\w+\})[<>])");
    const auto namesExit = [](const Word& word) { return word.text == "0" || word.text.toUpper() == "EXIT"; };
    if (command.program() == "exec")
        return !QString::fromLatin1(command.word(command.programIndex() + 1)).contains(redirection);
    return command.program() == "trap" && std::ranges::any_of(command.words, namesExit);
}

} // namespace

QByteArrayList miopenCacheLines(MiopenFiles files)
{
    return miopenFolderLines(files) + miopenRemovalBy("trap");
}

QByteArray withMiopenCache(const QByteArray& text, int nodes, MiopenFiles files)
{
    if (text.contains(makeMiopenFolder))
        return withSetupLines(text, miopenExports(files));
    const Script script(text);
    const bool isBash = script.interpreter() == "bash" || script.interpreter().isEmpty();
    QByteArrayList lines = isBash ? miopenCacheLines(files) : miopenFolderLines(files);
    if (nodes > 1)
        lines.append("srun --ntasks=\"$SLURM_JOB_NUM_NODES\" --ntasks-per-node=1 install -d -m 700 \"$miopen_cache\"");
    // A trap cannot reach the other nodes of a job that was cancelled, since no step can start by then.
    if (!isBash || nodes > 1 || std::ranges::any_of(script.body().commands, mayBypassExitTrap))
        lines += miopenRemovalBy("step");
    return withSetupLines(text, lines << QByteArray());
}

QByteArray withRemedyLines(const QByteArray& text, int nodes, const QByteArrayList& lines)
{
    for (const MiopenFiles files : {MiopenFiles::Cache, MiopenFiles::CacheAndLocks}) {
        if (lines == miopenCacheLines(files))
            return withMiopenCache(text, nodes, files);
    }
    return withSetupLines(text, lines);
}

} // namespace outrigger::script
