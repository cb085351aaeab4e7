#include "history/rerun.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/edits.h"
#include "slurm/dependency.h"

namespace outrigger::history {
namespace {

QByteArray optionName(const QByteArray& option)
{
    return option.left(option.indexOf('=') < 0 ? option.size() : option.indexOf('=')).mid(2);
}

QByteArray optionValue(const QByteArray& option)
{
    return option.contains('=') ? option.mid(option.indexOf('=') + 1) : QByteArray();
}

/// Reads the option or options in the first of `words`, and takes a value from the second if one is due.
QByteArrayList takeOptions(QByteArrayList& words)
{
    const QByteArray word = words.takeFirst();
    const auto spelled = [&](const script::Option& option, const QByteArray& attached) -> QByteArray {
        const QByteArray value = attached.isEmpty() && option.needsValue() && !word.contains('=') && !words.isEmpty()
                                     ? words.takeFirst()
                                     : attached;
        return "--" + option.canonical + (value.isEmpty() && !option.needsValue() ? QByteArray() : '=' + value);
    };
    if (word.startsWith("--")) {
        const QList<const script::Option*> matches = script::matchOption(optionName(word));
        return {matches.size() == 1 ? spelled(*matches.first(), optionValue(word)) : word};
    }
    QByteArrayList options;
    for (qsizetype i = 1; i < word.size(); ++i) {
        const script::Option* option = script::findShortOption(word[i]);
        if (!option)
            return {word};
        const bool isFlag = option->type == script::Option::Type::Flag;
        options.append(spelled(*option, isFlag ? QByteArray() : word.mid(i + 1)));
        if (!isFlag)
            break;
    }
    return options;
}

/// Returns how many of `words` match the end of the job's command, or 0.
qsizetype wordsOfCommand(const QByteArrayList& words, const QByteArray& command)
{
    for (qsizetype count = 1; count <= std::min(words.size(), command.count(' ') + 1); ++count) {
        const QByteArray path = words.first(count).join(' ');
        if (command == path || command.endsWith('/' + path) || (count == 1 && baseName(path) == baseName(command)))
            return count;
    }
    return 0;
}

/// A path with spaces cannot be told from a path with arguments, but it usually ends in an extension.
qsizetype wordsOfPath(const QByteArrayList& words)
{
    static const QRegularExpression extension("\\.(sh|bash|slurm|sbatch|sl|job|sub|batch)$");
    const auto last = std::ranges::find_if(
        words, [](const QByteArray& word) { return QString::fromLatin1(word).contains(extension); });
    return last == words.end() ? 1 : last - words.begin() + 1;
}

bool namesEachJob(const QByteArray& pattern)
{
    static const QRegularExpression id("%\\d*[AjJ]");
    return QString::fromLatin1(pattern).remove("%%").contains(id) && !pattern.contains('\\');
}

/// What is left of a dependency for another run. It adds a note for each condition that goes.
QByteArray openPartOf(const QByteArray& value, const QList<slurm::Job>& awaited, QStringList& notes)
{
    using Condition = slurm::Dependency::Condition;
    slurm::Dependency dependency = slurm::Dependency::parse(value);
    const bool isMet =
        dependency.needsOnlyOne && std::ranges::any_of(dependency.conditions, [&](const Condition& each) {
            return each.statusIn(awaited) == Condition::Status::Met;
        });
    const qsizetype dropped = dependency.conditions.removeIf([&](const Condition& each) {
        const bool isOpen = each.statusIn(awaited) == Condition::Status::Open;
        const QString option = displayText("--dependency=" + each.text);
        if (!isOpen)
            notes.append(Tr::tr("%1 is left out, since job %2 has ended or failed.").arg(option, each.id));
        else if (isMet)
            notes.append(Tr::tr("%1 is left out, since one of its alternatives has been met.").arg(option));
        return !isOpen || isMet;
    });
    return dropped > 0 ? dependency.text() : value;
}

void dropSpentDependencies(Rerun& rerun, const QList<slurm::Job>& awaited)
{
    const script::Script whole = rerun.effective();
    const QByteArray before = rerun.script;
    QStringList notes;
    for (int part = 0; part < whole.partCount(); ++part) {
        const QByteArray value = whole.value("dependency", part);
        const QByteArray open = openPartOf(value, awaited, notes);
        if (open == value)
            continue;
        const auto isDependency = [](const QByteArray& option) { return optionName(option) == "dependency"; };
        const bool wasOption = part == 0 && rerun.options.removeIf(isDependency) > 0;
        // A directive that the option overrode must not take its place.
        if (open.isEmpty())
            rerun.script = script::withoutOption(rerun.script, "dependency", part);
        else if (wasOption)
            rerun.options.append("--dependency=" + open);
        else
            rerun.script = script::withOption(rerun.script, "dependency", open, part);
    }
    rerun.caveats = notes + rerun.caveats;
    if (rerun.script != before)
        rerun.originalScript = before;
}

} // namespace

std::optional<SubmitLine> SubmitLine::parse(const QByteArray& line, const slurm::Job& job)
{
    QByteArrayList words = line.split(' ');
    if (!baseName(words.takeFirst()).startsWith("sbatch"))
        return std::nullopt;
    const bool namesScript = !job.command.isEmpty() && line.contains(baseName(job.command));
    SubmitLine parsed;
    while (!words.isEmpty()) {
        if (words.first() == "--") {
            words.removeFirst();
            continue;
        }
        const QByteArray last = parsed.options.value(parsed.options.size() - 1);
        const bool continuesName =
            QByteArray("--job-name=" + job.name + ' ').startsWith(QByteArray(last + ' ' + words.first() + ' '));
        if (!continuesName && words.first().startsWith('-') && words.first().size() > 1) {
            parsed.options += takeOptions(words);
            if (optionName(parsed.options.last()) == "wrap") {
                parsed.wrapped = (QByteArrayList{optionValue(parsed.options.takeLast())} + words).join(' ');
                break;
            }
            continue;
        }
        const qsizetype inCommand = wordsOfCommand(words, job.command);
        if (continuesName || (namesScript && inCommand == 0 && last.contains('='))) {
            parsed.options.last() += ' ' + words.takeFirst();
            continue;
        }
        const qsizetype count = wordsOfPath(words.first(inCommand));
        parsed.scriptPath = words.first(count).join(' ');
        parsed.arguments = words.mid(count);
        break;
    }
    return parsed;
}

SubmitLine SubmitLine::ofCommand(const slurm::Job& job)
{
    const QByteArray folder = job.command.startsWith(job.workDir) ? job.workDir : QByteArray();
    const QByteArrayList words = job.command.mid(folder.size()).split(' ');
    const qsizetype count = wordsOfPath(words);
    return {{}, folder + words.first(count).join(' '), words.mid(count)};
}

QByteArrayList normaliseOptions(const QByteArrayList& words)
{
    QByteArrayList options;
    for (QByteArrayList rest = words; !rest.isEmpty();)
        options += rest.first().startsWith('-') && rest.first().size() > 1 ? takeOptions(rest)
                                                                           : QByteArrayList{rest.takeFirst()};
    return options;
}

script::Script Rerun::effective() const
{
    Rerun copy = *this;
    for (const QByteArray& option : options)
        copy.adopt(optionName(option));
    return script::Script(copy.script);
}

void Rerun::adopt(const QByteArray& name)
{
    if (!script::findOption(name))
        return;
    for (const QByteArray& option : std::as_const(options)) {
        if (optionName(option) == name)
            script = script::withOption(script, name, optionValue(option));
    }
    options.removeIf([&](const QByteArray& option) { return optionName(option) == name; });
}

void Rerun::setOption(const QByteArray& name, const QByteArray& value)
{
    adopt(name);
    script = script::withOption(script, name, value);
}

QList<slurm::GroupId> Rerun::awaitedGroups() const
{
    const script::Script whole = effective();
    QList<slurm::GroupId> groups;
    for (int part = 0; part < whole.partCount(); ++part) {
        const slurm::Dependency dependency = slurm::Dependency::parse(whole.value("dependency", part));
        for (const slurm::Dependency::Condition& condition : dependency.conditions) {
            if (const std::optional<slurm::JobId> key = slurm::JobId::parse(condition.id))
                groups.append(key->group);
        }
    }
    return groups;
}

void Rerun::dropSpentOptions(const QList<slurm::Job>& awaited)
{
    dropSpentDependencies(*this, awaited);
    static const QByteArrayList aboutTheCall{"parsable", "quiet", "verbose", "wait", "test-only"};
    static const QByteArrayList aboutTheMoment{"begin", "deadline", "hold"};
    options.removeIf([&](const QByteArray& option) {
        const bool isSpent = aboutTheMoment.contains(optionName(option));
        if (isSpent)
            caveats.append(Tr::tr("%1 is left out, since it was meant for the first run.").arg(displayText(option)));
        return isSpent || aboutTheCall.contains(optionName(option));
    });
}

void Rerun::restrictTo(const slurm::Tasks& tasks)
{
    const QByteArray before = effective().value("array");
    QByteArray range = slurm::JobId::ofTasks(0, tasks).section(u'_', 1).remove(u'[').remove(u']').toLatin1();
    if (before.contains('%'))
        range += before.mid(before.indexOf('%'));
    options.removeIf([](const QByteArray& option) { return optionName(option) == "array"; });
    options.append("--array=" + range);
    static const QRegularExpression extent("SLURM_ARRAY_TASK_(COUNT|MIN|MAX|STEP)");
    if (const QRegularExpressionMatch used = extent.match(QString::fromLatin1(script)); used.hasMatch())
        caveats.append(Tr::tr("The script reads %1, which will count only these tasks.").arg(used.captured()));
}

QByteArrayList Rerun::logsOverwritten() const
{
    const script::Script whole = effective();
    QByteArrayList patterns;
    for (const QByteArray& pattern : {whole.value("output"), whole.value("error")}) {
        if (!pattern.isEmpty() && pattern != "/dev/null" && !namesEachJob(pattern) && !patterns.contains(pattern))
            patterns.append(pattern);
    }
    return whole.value("open-mode").startsWith('a') ? QByteArrayList() : patterns;
}

void Rerun::keepOldLogs()
{
    const script::Script whole = effective();
    const QByteArrayList endangered = logsOverwritten();
    for (const QByteArray name : {"output", "error"}) {
        QByteArray pattern = whole.value(name);
        if (!endangered.contains(pattern))
            continue;
        // Slurm does not expand % patterns in a name that holds a backslash.
        pattern.replace('\\', "");
        const qsizetype dot = pattern.lastIndexOf('.');
        pattern.insert(dot > pattern.lastIndexOf('/') + 1 ? dot : pattern.size(), whole.find("array") ? "-%A" : "-%j");
        options.removeIf([&](const QByteArray& option) { return optionName(option) == name; });
        options.append("--" + name + '=' + pattern);
    }
}

} // namespace outrigger::history
