#include "script/launch/trace.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

constexpr int mostCommands = 2000;
constexpr int deepestCall = 8;
constexpr qsizetype largestTraced = 256 * KiB;

/// The script, or a string in it that a shell runs.
struct Source
{
    QByteArray raw(Span span) const { return text.sliced(span.begin, span.size()); }

    QByteArray text;
    Body body;
    bool isScript = false;
};

QSet<QByteArray> capturedNames(const QRegularExpression& pattern, const QString& text)
{
    QSet<QByteArray> names;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        names.insert(match.captured(match.lastCapturedIndex()).toLatin1());
    return names;
}

/// The names that the script tests, gives a default, or speaks of in a comment or in --export.
QSet<QByteArray> expectedNames(const Script& script, const QString& text)
{
    static const QRegularExpression tested(R"(\$\{(\w+):?[-=?+]|(?:\[|test|!|&&|\|\|) +-[znv] +"?\$?\{?(\w+))");
    static const QRegularExpression comment(R"(^[ \t]*#(?![# ]*SBATCH|!)(?! *(?:export )?\w+=\S*$).*)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"(\b([A-Za-z_]\w*))");
    QString remarks = QString::fromLatin1(script.value("export"));
    for (const QRegularExpressionMatch& match : comment.globalMatch(text))
        remarks += match.captured();
    QSet<QByteArray> names = capturedNames(word, remarks);
    names.removeIf([](const QByteArray& name) { return name.startsWith("SLURM_"); });
    return names + capturedNames(tested, text);
}

bool isRedirection(const QByteArray& raw)
{
    const auto sign = std::ranges::find_if_not(raw, [](char c) { return std::isdigit(uchar(c)) || c == '&'; });
    return sign != raw.end() && (*sign == '<' || *sign == '>');
}

class Tracer
{
public:
    explicit Tracer(const Script& script)
        : m_script(script)
        , m_text(QString::fromLatin1(script.text()))
    {
    }

    Trace run()
    {
        static const QRegularExpression counted(
            R"((\w+)(?:\+\+|--(?=[ ;)]))|(?:\(\(|\blet) *"?(?:\+\+(\w+)|(\w+) *[-+*/]?=(?!=)))");
        static const QRegularExpression login(R"( -\w*[li]| --login)");
        m_trace.job = Allocation::of(m_script);
        Shell shell = batchShell(m_script, m_trace.job);
        shell.expected = expectedNames(m_script, m_text);
        shell.counters = capturedNames(counted, m_text);
        shell.mayHaveAnyVariable = m_script.find("export-file") != nullptr;
        Step outer;
        outer.isShellSetUp = m_text.left(m_script.line(1).end).contains(login);
        runSource(std::make_shared<Source>(Source{m_script.text(), m_script.body(), true}), nullptr, shell, outer);
        settleUnsetUses();
        return m_trace;
    }

private:
    using SourcePtr = std::shared_ptr<const Source>;

    void runSource(const SourcePtr& source, const Block* function, Shell& shell, const Step& outer)
    {
        const auto restore = qScopeGuard([this] { --m_depth; });
        if (++m_depth > deepestCall)
            return;
        const Body& body = source->body;
        for (const Block& block : function ? QList<Block>() : body.blocks) {
            if (block.kind == Block::Kind::Function)
                m_functions.insert(block.name, {source, &block - body.blocks.constData()});
        }
        const Span reach = function ? function->span : Span{0, source->text.size()};
        const auto startOf = [](const Command& command) { return command.span().begin; };
        for (auto command = std::ranges::lower_bound(body.commands, reach.begin, {}, startOf);
             command != body.commands.end() && command->span().begin < reach.end; ++command) {
            if (command->substituted || body.around(*command, Block::Kind::Function) != function)
                continue;
            m_trace.isComplete = m_trace.isComplete && ++m_commands <= mostCommands;
            const Step step = stepFor(*source, *command, outer);
            if (!m_trace.isComplete || (command->word(0) == "exit" && !command->guarded))
                return;
            runCommand(*source, *command, shell, step);
        }
    }

    static Step stepFor(const Source& source, const Command& command, Step step)
    {
        const Body& body = source.body;
        const Span span = command.span();
        const QByteArray before = source.raw({command.statement.begin, span.begin});
        const bool isTested =
            before.contains("||") || (before.contains("&&") && (before.startsWith('[') || before.startsWith("test ")));
        const auto background = std::ranges::lower_bound(body.backgrounds, span.end, {}, &Span::end);
        step.span = source.isScript ? span : step.span;
        step.isConditional = step.isConditional || isTested || body.around(command, Block::Kind::Branch);
        step.isRepeated = step.isRepeated || body.around(command, Block::Kind::Loop);
        step.isInBackground =
            step.isInBackground || (background != body.backgrounds.end() && background->begin <= span.begin);
        return step;
    }

    void assign(Shell& shell, const QByteArray& raw, const Step& step)
    {
        const QByteArray name = raw.first(raw.indexOf('=')).split('+').first().split('[').first();
        const bool hadValue = shell.variables.contains(name);
        shell.assign(raw);
        if (step.isConditional || (step.isRepeated && hadValue))
            shell.makeUnknown(name);
        if (!m_firstAssignments.contains(name))
            m_firstAssignments.insert(name, step.span.begin);
    }

    /// Returns false if the command is not one that sets variables.
    bool declare(const Source& source, const Command& command, Shell& shell, const Step& step)
    {
        const QByteArray name = command.program();
        const bool declares = isOneOf(name, {"export", "declare", "typeset", "local", "readonly"});
        const bool reads = isOneOf(name, {"read", "mapfile", "readarray", "getopts", "unset"})
                           || (name == "printf" && command.word(1) == "-v");
        if (!declares && !reads)
            return false;
        bool exports = name == "export";
        for (const Word& word : command.words.mid(command.programIndex() + 1)) {
            const QByteArray raw = source.raw(word.span);
            const QByteArray variable = word.text.split('=').first().split('+').first();
            exports = exports || (raw.startsWith('-') && raw.contains('x'));
            shell.mayHaveAnyVariable = shell.mayHaveAnyVariable || (declares && variable.contains('$'));
            if (declares && isAssignment(raw))
                assign(shell, raw, step);
            else if (reads || !shell.variables.contains(variable) || word.text.contains('='))
                shell.makeUnknown(variable);
            if (exports)
                shell.variables[variable].isExported = true;
        }
        return true;
    }

    void runCommand(const Source& source, const Command& command, Shell& shell, Step step)
    {
        const qsizetype first = command.programIndex();
        QList<Argument> words;
        if (command.isClause) {
            if (command.word(1) == "in" || command.words.size() == 1)
                shell.makeUnknown(command.word(0));
            return;
        }
        if (declare(source, command, shell, step))
            return takeNotes(shell, step, false);
        for (qsizetype at = first; at < command.words.size(); ++at) {
            const QByteArray raw = source.raw(command.words[at].span);
            const Span span = source.isScript ? command.words[at].span : step.span;
            if (!isRedirection(raw)) {
                words += shell.expand(raw, span);
            } else if (raw.size() > 1 && raw.startsWith('<') && !QByteArrayView("<&>").contains(raw[1])) {
                step.inputs += shell.expand(raw.sliced(1), span);
            } else if ((raw.endsWith('<') || raw.endsWith('>')) && ++at < command.words.size()) {
                const QList<Argument> file = shell.expand(source.raw(command.words[at].span), span);
                if (raw == "<" && !command.word(at).startsWith('<'))
                    step.inputs += file;
            }
        }
        // Assignments in front of a program last only for it.
        Shell own;
        Shell& target = first > 0 && !words.isEmpty() ? own = shell : shell;
        target.exportsAll = target.exportsAll || &target == &own;
        for (const Word& word : command.words.first(first))
            assign(target, source.raw(word.span), step);
        const bool onlyPrints = isOneOf(words.value(0).text, {"echo", "printf", "[", "[[", "test"});
        takeNotes(target, step, onlyPrints);
        shell.takeNotes();
        runWords(words, target, step);
    }

    void takeNotes(Shell& shell, const Step& step, bool onlyPrints)
    {
        const Shell::Notes notes = shell.takeNotes();
        for (const QByteArray& name : notes.read)
            m_read.insert(name);
        for (const QByteArray& name : notes.unset) {
            const UnsetUse use{shell.unexported.contains(name) ? UnsetUse::Kind::NotExported : UnsetUse::Kind::NeverSet,
                               name, step.span, onlyPrints || step.isConditional};
            if (!m_unset.contains(name) || (m_unset[name].isHarmless && !use.isHarmless))
                m_unset.insert(name, use);
            if (step.isRepeated)
                m_usedInLoops.insert(name);
        }
        if (notes.overrun && !step.isConditional)
            m_trace.overruns.append({step.span, *notes.overrun});
        if (notes.usesScriptFolder && !step.isConditional && !onlyPrints)
            m_trace.scriptFolderUses.append(step.span);
    }

    /// Takes one tool after the other from the front, until a program is left.
    void runWords(QList<Argument> words, Shell& outerShell, Step step)
    {
        std::optional<Shell> inner;
        const auto ownShell = [&]() -> Shell& { return inner ? *inner : inner.emplace(outerShell); };
        for (int tools = 0; !words.isEmpty() && tools < deepestCall; ++tools) {
            Shell& shell = inner ? *inner : outerShell;
            if (tools > 0 && isAssignment(words.first().text)) {
                const QByteArray word = words.takeFirst().text;
                ownShell().variables.insert(word.first(word.indexOf('=')), {{word.mid(word.indexOf('=') + 1)}, true});
                continue;
            }
            if (runShellCode(words, shell, step, tools == 0))
                return;
            QList<Argument> rest = words;
            const std::optional<ToolUse> use = step.launcher ? std::nullopt : ToolUse::take(rest, shell);
            step.isRemote = step.isRemote || (use && use->tool->role == Tool::Role::Remote);
            if (!use || step.isRemote)
                break;
            words = rest;
            if (use->tool->role == Tool::Role::Container) {
                step.container = use;
                ownShell().mayHaveAnyVariable = true;
            } else if (use->tool->role == Tool::Role::Starter && !step.starter) {
                start(*use, step, ownShell());
            } else if (use->tool->role != Tool::Role::Wrapper) {
                step.launcher = use;
            }
        }
        if (!words.isEmpty() || step.launcher)
            addStep(words, inner ? *inner : outerShell, step);
    }

    void start(const ToolUse& starter, Step& step, Shell& shell) const
    {
        // srun takes its sizes from these, which a script can change.
        const bool isRedirected = std::ranges::any_of(
            QByteArrayList{"SLURM_NTASKS", "SLURM_NNODES", "SLURM_NTASKS_PER_NODE"},
            [&](const QByteArray& name) { return !shell.variables.value(name, {.isFromSlurm = true}).isFromSlurm; });
        step.starter = starter;
        step.spread = isRedirected ? Spread() : m_trace.job.spreadBy(starter);
        shell.mayHaveAnyVariable = shell.mayHaveAnyVariable || starter.has("image");
        enterTask(shell, step.spread);
        for (const char* name : {"SLURM_GPUS", "SLURM_GPUS_PER_NODE", "SLURM_GPUS_PER_TASK"}) {
            if (starter.has("gpus") || starter.has("gpusPerTask") || starter.mayHaveMore)
                shell.set(name, QByteArray(1, mark::unknown));
        }
    }

    /// Runs a function, `eval` or `bash -c`. Returns false for anything else.
    bool runShellCode(const QList<Argument>& words, Shell& shell, Step step, bool isCommand)
    {
        const QByteArray name = baseName(words.first().text);
        const auto sourceOf = [](const QByteArray& text) {
            return std::make_shared<Source>(Source{text, Body::read(text, 0)});
        };
        if (const auto function = m_functions.constFind(words.first().text);
            isCommand && function != m_functions.cend()) {
            const auto [source, block] = *function;
            const QList<Argument> parameters = std::exchange(shell.parameters, words.mid(1));
            const bool wereKnown = std::exchange(shell.areParametersKnown,
                                                 !source->raw(source->body.blocks[block].span).contains("shift"));
            runSource(source, &source->body.blocks[block], shell, step);
            shell.parameters = parameters;
            shell.areParametersKnown = wereKnown;
            return true;
        }
        QByteArrayList texts;
        for (const Argument& word : isCommand&& name == "eval" ? words.mid(1) : QList<Argument>())
            texts.append(word.text);
        if (!texts.isEmpty() && isKnown(texts.first().left(1))) {
            runSource(sourceOf(texts.join(' ')), nullptr, shell, step);
            return true;
        }
        QByteArray flags;
        qsizetype at = 1;
        for (; isOneOf(name, {"bash", "sh", "zsh"}) && words.value(at).text.startsWith('-'); ++at)
            flags += words[at].text == "--login" ? "l" : words[at].text.startsWith("--") ? "" : words[at].text;
        if (!flags.contains('c') || at >= words.size())
            return false;
        Shell child = shell.child();
        child.parameters = words.mid(at + 2);
        child.areParametersKnown = !words[at].text.contains("shift");
        step.shell = ++m_shells;
        step.isShellSetUp = flags.contains('l') || flags.contains('i') || step.container
                            || (step.starter && step.starter->has("image"));
        runSource(sourceOf(words[at].text), nullptr, child, step);
        return true;
    }

    void addStep(const QList<Argument>& words, Shell& shell, Step step)
    {
        step.program = words;
        const QByteArray name = step.name();
        const QByteArray file = baseName(step.argument(1));
        if (name == "set" && (step.argument(2) == "allexport" || (file.startsWith('-') && file.contains('a'))))
            shell.exportsAll = true;
        if (name == "eval" || !isKnown(name)
            || (isOneOf(name, {"source", "."}) && file != "activate" && file != "conda.sh"))
            shell.mayHaveAnyVariable = true;
        if (step.works()) {
            step.variables = shell.variables;
            if (!step.launcher)
                step.library = ToolUse::inProgram(libraryOfScript(), words, shell);
        }
        m_trace.steps.append(std::move(step));
    }

    const Tool& libraryOfScript()
    {
        if (!m_library) {
            m_library = &*std::ranges::find_if(allTools(), [this](const Tool& tool) {
                return tool.role == Tool::Role::Library && m_text.contains(tool.signs);
            });
        }
        return *m_library;
    }

    /// A variable may be set in a place that was not followed, such as a function that only a trap calls.
    void settleUnsetUses()
    {
        static const QRegularExpression assignment(R"(^[ \t]*#.*(*SKIP)(*FAIL)|(?<![\w.-])(\w+)(?:\[[^]\n]*\])?\+?=)",
                                                   QRegularExpression::MultilineOption);
        const QSet<QByteArray> assigned = m_unset.isEmpty() ? QSet<QByteArray>() : capturedNames(assignment, m_text);
        for (UnsetUse use : std::as_const(m_unset)) {
            const bool isSetLater =
                m_firstAssignments.value(use.name) > use.command.end && !m_usedInLoops.contains(use.name);
            if (use.kind == UnsetUse::Kind::NeverSet && isSetLater)
                use.kind = UnsetUse::Kind::SetLater;
            if (use.kind != UnsetUse::Kind::NeverSet || !assigned.contains(use.name))
                m_trace.unsetUses.append(use);
        }
        for (const auto& [name, offset] : m_firstAssignments.asKeyValueRange()) {
            if (!m_read.contains(name))
                m_trace.unreadVariables.append(name);
        }
    }

    const Script& m_script;
    const QString m_text;
    Trace m_trace;
    QHash<QByteArray, std::pair<SourcePtr, qsizetype>> m_functions;
    QMap<QByteArray, UnsetUse> m_unset;
    QMap<QByteArray, qsizetype> m_firstAssignments;
    QSet<QByteArray> m_usedInLoops;
    QSet<QByteArray> m_read;
    const Tool* m_library = nullptr;
    int m_commands = 0;
    int m_depth = 0;
    int m_shells = 0;
};

} // namespace

QByteArray Step::name() const
{
    return baseName(argument(0));
}

bool Step::works() const
{
    static const QByteArrayList chores =
        QByteArray(
            ". : [ [[ amd-smi cat cd chmod conda cp cut date deactivate df du echo env eval exit false find free grep "
            "head hostname kill ln ls lscpu mamba micromamba mkdir ml module mv nvcc nvidia-smi printenv printf popd "
            "pushd pwd return rm rocm-smi rocminfo sacct scontrol sed seff set shift shopt sleep sort source spack "
            "tail tee test touch tr trap true type ulimit umask uname vpkg_require wait wc which whoami")
            .split(' ');
    return launcher || !chores.contains(name());
}

Trace Trace::of(const Script& script)
{
    if (!script.isShell() || script.isWrapper() || script.text().size() > largestTraced)
        return {.isComplete = false};
    return Tracer(script).run();
}

} // namespace outrigger::script
