#include "projects/runrequest.h"

#include "core/text.h"
#include "core/tr.h"
#include "history/rerun.h"
#include "script/secrets.h"

namespace outrigger::projects {

cluster::Submission submissionForEditing(const Run& run, const QByteArray& projectFolder)
{
    return {.script = run.script,
            .fileName = baseName(run.scriptPath),
            .options = run.options,
            .arguments = run.arguments,
            .origin = {joinPath(projectFolder, run.scriptPath)},
            .purpose = run.purpose()};
}

RunRequest requestToRepeat(const Run& earlier, RunListPtr origin)
{
    history::Rerun rerun{.options = history::normaliseOptions(earlier.options)};
    rerun.dropSpentOptions();
    return {.projectFolder = earlier.localFolder,
            .scriptPath = earlier.scriptPath,
            .arguments = earlier.arguments,
            .options = rerun.options,
            .sweep = earlier.sweep,
            .stretches = earlier.stretches,
            .after = earlier.after,
            .repeats = earlier.id,
            .origin = std::move(origin),
            .isOneOff = true};
}

QByteArrayList wordsForRecord(const QByteArrayList& words)
{
    // A word can be a secret by itself, or as the value of the option before it.
    const auto holdSecret = [](const QByteArrayList& some) { return !script::warningAboutSecrets(some, {}).isEmpty(); };
    QByteArrayList kept;
    QByteArray before;
    for (const QByteArray& word : words) {
        const bool isSecret = holdSecret({word}) || (!holdSecret({before}) && holdSecret({before, word}));
        kept.append(isSecret ? word.left(word.startsWith('-') ? word.indexOf('=') + 1 : 0) + "•••" : word);
        before = word;
    }
    return kept;
}

Result<> checkHasNoDots(const Call& call)
{
    if (QByteArray(call.arguments.join() + call.options.join()).contains("•••"))
        return Error(Error::Kind::Refused, Tr::tr("The earlier run had a secret in its arguments, which was not kept."),
                     Tr::tr("Type it again in place of the dots."));
    return success();
}

} // namespace outrigger::projects
