#include "script/request.h"
#include "script/setup.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

/// Adds the line or takes it out.
QByteArray withSetupLine(const QByteArray& text, const QByteArray& line, bool isWanted)
{
    return isWanted ? withSetupLines(text, {line})
                    : QByteArray(text).replace(QByteArray('\n' + line + Script(text).lineEnd()), "\n");
}

bool srunTakesValue(const QByteArray& word)
{
    const Option* option = word.size() == 2 ? findShortOption(word[1]) : findOption(word.mid(2));
    return (option && option->needsValue()) || isOneOf(word, {"--mpi", "--cpu-bind", "--het-group"});
}

bool runtimeTakesValue(const QByteArray& word)
{
    return isOneOf(word, {"-B", "--bind", "--env", "--env-file", "-H", "--home", "--pwd", "--cwd", "-o", "--overlay",
                          "-W", "--workdir", "--mount", "-S", "--scratch"});
}

/// How the main command is put in a container.
struct Launch
{
    const Command* command = nullptr;
    Span prefix;                 ///< `apptainer exec --rocm IMAGE `, or the empty place for it.
    const Word* image = nullptr; ///< Null if the prefix has none.
    bool underSrun = false;
};

Launch launchOf(const Script& script, const sites::Profile& profile)
{
    Launch launch{mainCommand(script)};
    if (!launch.command)
        return launch;
    const Command& command = *launch.command;
    launch.underSrun = command.program() == "srun";
    const qsizetype first =
        launch.underSrun ? skipOptions(command, command.programIndex(), srunTakesValue) : command.programIndex();
    const QByteArrayList wrapper = profile.containerWrapper.toUtf8().split(' ');
    qsizetype after = first;
    qsizetype image = -1;
    if (isOneOf(command.word(first), {"apptainer", "singularity"})
        && isOneOf(command.word(first + 1), {"exec", "run"})) {
        image = skipOptions(command, first + 1, runtimeTakesValue);
    } else if (!profile.containerWrapper.isEmpty() && command.word(first) == wrapper.first()) {
        after = first + wrapper.size();
        image = profile.containerImageVariable.isEmpty() ? after : -1;
    }
    if (image >= 0 && image < command.words.size()) {
        launch.image = &command.words[image];
        after = image + 1;
    }
    const auto startOf = [&](qsizetype index) {
        return index < command.words.size() ? command.words[index].span.begin : command.span().end;
    };
    launch.prefix = {startOf(first), startOf(after)};
    return launch;
}

/// A site's wrapper counts too, although a module may name its image.
bool entersContainer(const Script& script, const sites::Profile& profile)
{
    return launchOf(script, profile).prefix.size() > 0 || !containerOf(script, profile).isEmpty();
}

QByteArray withLaunchPrefix(const QByteArray& text, const QByteArray& prefix, const sites::Profile& profile)
{
    const Script script(text);
    const Launch launch = launchOf(script, profile);
    if (!launch.command)
        return prefix.isEmpty() ? text : withLinesAt(script, text.size(), {prefix.trimmed()});
    if (prefix.isEmpty() && launch.prefix == launch.command->statement)
        return applyEdits(text, {removeCommand(script, *launch.command)});
    if (profile.containerWrapperIsSrun && launch.underSrun && prefix.startsWith(profile.containerWrapper.toUtf8()))
        return applyEdits(text, {{launch.command->words[launch.command->programIndex()].span, prefix.trimmed()}});
    const bool needsSpace = !prefix.isEmpty() && launch.prefix.begin == launch.command->span().end;
    return applyEdits(text, {{launch.prefix, needsSpace ? ' ' + prefix.trimmed() : prefix}});
}

} // namespace

QByteArray containerOf(const Script& script, const sites::Profile& profile)
{
    if (const Word* image = launchOf(script, profile).image)
        return image->text;
    const QByteArray variable = profile.containerImageVariable.toUtf8();
    const Word* assignment = variable.isEmpty() ? nullptr : assignmentOf(script, variable);
    return assignment ? assignment->text.sliced(variable.size() + 1) : QByteArray();
}

QByteArray withContainer(const QByteArray& text, const QByteArray& image, const sites::Profile& profile,
                         sites::Vendor vendor)
{
    const Script script(text);
    const QByteArray variable = profile.containerImageVariable.toUtf8();
    const Launch launch = launchOf(script, profile);
    if (!script.isShell() || containerOf(script, profile) == image)
        return text;
    if (image.isEmpty()) {
        const Word* assignment = variable.isEmpty() ? nullptr : assignmentOf(script, variable);
        const bool ownLine =
            assignment
            && script.text(script.wholeLines(assignment->span)).trimmed() == "export " + script.text(assignment->span);
        const QByteArray without = ownLine ? applyEdits(text, {{script.wholeLines(assignment->span), {}}}) : text;
        return withUserPackagesOutOfContainer(withLaunchPrefix(without, {}, profile), profile);
    }
    if (launch.image)
        return withUserPackagesOutOfContainer(applyEdits(text, {{launch.image->span, quotePath(image)}}), profile);

    QByteArray result = text;
    for (const QString& module : profile.containerModules)
        result = withModule(result, module.toUtf8(), profile.moduleSystem);
    QByteArray prefix = profile.containerWrapper.toUtf8();
    if (prefix.isEmpty()) {
        prefix = profile.containerRuntime.toUtf8() + " exec";
        // Where there is no NVIDIA GPU, --nv only warns.
        if (vendor != sites::Vendor::Unknown || Request::of(script).gpus.count > 0)
            prefix += vendor == sites::Vendor::Amd ? " --rocm" : " --nv";
    }
    if (profile.containerWrapper.isEmpty() || variable.isEmpty())
        prefix += ' ' + quotePath(image);
    else
        result = withVariable(result, variable, quotePath(image));
    return withUserPackagesOutOfContainer(withLaunchPrefix(result, prefix + ' ', profile), profile);
}

QByteArray withUserPackagesOutOfContainer(const QByteArray& text, const sites::Profile& profile)
{
    // With these prefixes it also passes a wrapper's --cleanenv.
    return withSetupLine(text, "export APPTAINERENV_PYTHONNOUSERSITE=1 SINGULARITYENV_PYTHONNOUSERSITE=1",
                         entersContainer(Script(text), profile));
}

QByteArray withVenvReachingContainer(const QByteArray& text, const sites::Profile& profile)
{
    using enum PythonEnvironment::Kind;
    const auto line = [](const QByteArray& folder) -> QByteArray {
        return "export APPTAINERENV_PREPEND_PATH=\"" + folder + "\" SINGULARITYENV_PREPEND_PATH=\"" + folder + '"';
    };
    const QByteArray forVenv = line("$VIRTUAL_ENV/bin");
    const QByteArray forEither = line("${VIRTUAL_ENV:-$CONDA_PREFIX}/bin");
    const Script script(text);
    const QByteArray without = withSetupLine(withSetupLine(text, forVenv, false), forEither, false);
    const PythonEnvironment::Kind kind = pythonEnvironmentOf(script).kind;
    const bool hasBoth = (kind == Venv || kind == VenvOrConda) && entersContainer(script, profile);
    return hasBoth ? withSetupLines(without, {kind == Venv ? forVenv : forEither}) : without;
}

QByteArray commandOf(const Script& script, const sites::Profile& profile)
{
    const Launch launch = launchOf(script, profile);
    if (!launch.command || !script.isShell())
        return {};
    const Span statement = launch.command->statement;
    return (script.text({statement.begin, launch.prefix.begin}) + script.text({launch.prefix.end, statement.end}))
        .trimmed();
}

QByteArray withCommand(const QByteArray& text, const QByteArray& command, const sites::Profile& profile)
{
    const Script script(text);
    const Launch launch = launchOf(script, profile);
    if (!script.isShell() || commandOf(script, profile) == command)
        return text;
    if (!launch.command)
        return withLinesAt(script, text.size(), {command});
    const QByteArray prefix = script.text(launch.prefix).trimmed();
    const Span statement = launch.command->statement;
    if (command.isEmpty())
        return applyEdits(text, {prefix.isEmpty() ? Edit{script.wholeLines(statement), {}} : Edit{statement, prefix}});
    if (prefix.isEmpty())
        return applyEdits(text, {{statement, command}});
    const bool doesWork = mainCommand(Script(command)) != nullptr;
    return applyEdits(
        text, {{statement, doesWork ? withLaunchPrefix(command, prefix + ' ', profile) : prefix + ' ' + command}});
}

} // namespace outrigger::script
