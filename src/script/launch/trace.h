#pragma once

#include "script/launch/allocation.h"

namespace outrigger::script {

/// One command that the job runs, with all that starts and wraps it taken apart.
struct Step
{
    QByteArray name() const;
    QByteArray argument(qsizetype index) const { return program.value(index).text; }
    /// Returns false for what only sets up, prints or tidies.
    bool works() const;

    Span span; ///< The script's command, which may be a function's call or hold this one in a string.
    bool isConditional = false;
    bool isRepeated = false;
    bool isInBackground = false;
    bool isRemote = false;
    int shell = 0;             ///< 0 for the script's own shell. Each `bash -c` has another number.
    bool isShellSetUp = false; ///< Its shell has read the login files, or is in a container.

    Spread spread{1, 1};
    std::optional<ToolUse> starter;
    std::optional<ToolUse> container;
    std::optional<ToolUse> launcher; ///< It may also be a second starter.
    std::optional<ToolUse> library;  ///< Only without a launcher.
    QList<Argument> program;
    QList<Argument> inputs; ///< The files that `<` reads.
    QHash<QByteArray, Variable> variables;
};

/// The first use of a variable that has no value there.
struct UnsetUse
{
    enum class Kind { NeverSet, SetLater, NotExported };

    Kind kind = Kind::NeverSet;
    QByteArray name;
    Span command;
    bool isHarmless = false; ///< It is only printed, or may not be reached.
};

/// What a script will run, as far as its text tells.
struct Trace
{
    static Trace of(const Script& script);

    Allocation job;
    QList<Step> steps;
    bool isComplete = true; ///< If false, the script was too long to follow to its end.
    QList<UnsetUse> unsetUses;
    QByteArrayList unreadVariables;
    QList<std::pair<Span, ArrayOverrun>> overruns;
    QList<Span> scriptFolderUses;
};

} // namespace outrigger::script
