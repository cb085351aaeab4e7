#include "script/launch/shell.h"

#include "script/body.h"
#include "script/launch/arithmetic.h"
#include "script/variables.h"

#include <QRegularExpression>

namespace outrigger::script {
namespace {

/// A few lines can double a value many times over.
constexpr qsizetype longestValue = 16 * 1024;
constexpr qsizetype mostElements = 2000;
constexpr int deepestExpansion = 12;

QByteArray unknownValue()
{
    return {1, mark::unknown};
}

bool isNameCharacter(char c)
{
    return c == '_' || std::isalnum(uchar(c));
}

/// Returns the offset of the bracket that closes the one at `at`, or the size of the text.
qsizetype closerOf(const QByteArray& text, qsizetype at)
{
    const char opener = text[at];
    const char closer = opener == '(' ? ')' : opener == '[' ? ']' : '}';
    char quote = 0;
    for (int depth = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\\' && quote != '\'')
            ++at;
        else if (c == quote || (!quote && (c == '\'' || c == '"')))
            quote = quote ? '\0' : c;
        else if (!quote && c == opener)
            ++depth;
        else if (!quote && c == closer && --depth == 0)
            return at;
    }
    return text.size();
}

/// Returns true for what a login, a site or a well-known tool sets.
bool isUsuallySet(const QByteArray& name)
{
    static const QRegularExpression usual(
        R"(\A(?:_|USER|LOGNAME|SHELL|TERM|LANG|IFS|E?UID|PPID|OLDPWD|PWD|SECONDS|LINENO|REPLY|OPT(?:ARG|IND)|FUNCNAME)"
        R"(|PIPESTATUS|HOST\w*|OSTYPE|DISPLAY|TMP|TEMP|WORK\d?|STORE|CFS|DATA|PROJ\w*|\w*SCRATCH\w*|\w*(?:TMP|WORK)DIR)"
        R"(|\w*(?:PATH|HOME|ROOT|FLAGS|PREFIX|TOKEN|KEY|PROXY|_proxy|VISIBLE_DEVICES|_NUM_THREADS)|\w+WORK|MY\w+)"
        R"(|(?:BASH|LC_|LD_|XDG_|EB|CONDA_|VIRTUAL_ENV|LMOD_|CRAY_|NCCL_|SINGULARITY|APPTAINER|OUTRIGGER_|VSC_|PAWSEY_)\w*)\z)");
    return QString::fromLatin1(name).contains(usual) && !name.startsWith("PBS_") && !name.startsWith("SLURM")
           && !name.startsWith("SGE_");
}

} // namespace

QList<Argument> Shell::expand(const QByteArray& raw, Span span)
{
    // These keep their own places in the script.
    if (areParametersKnown && (raw == "\"$@\"" || raw == "$@" || raw == "\"${@}\""))
        return parameters;
    QList<Argument> arguments;
    for (const QByteArray& text : expandText(raw, true, false))
        arguments.append({span, text});
    return arguments;
}

QByteArray Shell::expandWhole(const QByteArray& raw)
{
    return expandText(raw, false, false).join(' ');
}

QByteArrayList Shell::expandText(const QByteArray& raw, bool splits, bool isQuoted)
{
    const auto restore = qScopeGuard([this] { --m_depth; });
    if (++m_depth > deepestExpansion)
        return {unknownValue()};
    QByteArrayList words;
    QByteArray word;
    bool hasWord = false;
    qsizetype size = 0;
    const auto endWord = [&] {
        if (std::exchange(hasWord, false) || !word.isEmpty())
            words.append(std::exchange(word, {}));
    };
    const auto add = [&](const QByteArray& value) {
        size += value.size() + 1;
        m_countMayVary = m_countMayVary || (!isQuoted && !isKnown(value));
        for (const char c : value) {
            if (splits && !isQuoted && isBlank(c))
                endWord();
            else
                word += c;
        }
    };
    for (qsizetype at = 0; at < raw.size() && size <= longestValue;) {
        const char c = raw[at];
        if (c == '$' || c == '`') {
            const Expansion expansion = expandDollar(raw, at);
            m_countMayVary = m_countMayVary || !expansion.isSizeKnown;
            hasWord = hasWord && !expansion.values.isEmpty();
            for (const QByteArray& value : expansion.values) {
                if (&value != expansion.values.constData())
                    endWord();
                add(value);
            }
            continue;
        }
        ++at;
        if (c == '"') {
            isQuoted = !isQuoted;
            hasWord = hasWord || isQuoted;
        } else if (c == '\'' && !isQuoted) {
            const qsizetype end = std::find(raw.begin() + at, raw.end(), '\'') - raw.begin();
            word += raw.sliced(at, end - at);
            hasWord = true;
            at = end + 1;
        } else if (c == '\\' && at < raw.size() && (!isQuoted || QByteArrayView("$`\"\\\n").contains(raw[at]))) {
            if (raw[at++] != '\n')
                word += raw[at - 1];
        } else if (splits && !isQuoted && (c == '*' || c == '?' || c == '{')) {
            m_countMayVary = true;
            word += mark::unknown;
        } else {
            word += c;
        }
    }
    endWord();
    m_countMayVary = m_countMayVary || size > longestValue;
    return size > longestValue ? QByteArrayList{unknownValue()} : words;
}

Shell::Expansion Shell::expandDollar(const QByteArray& raw, qsizetype& at)
{
    const qsizetype start = at + 1;
    const char next = start < raw.size() ? raw[start] : ' ';
    if (raw[at] == '`') {
        at = std::find(raw.begin() + start, raw.end(), '`') - raw.begin() + 1;
        return {{expandCommand(raw.sliced(start, at - start - 1))}};
    }
    if (next == '(' || next == '{') {
        at = closerOf(raw, start) + 1;
        const QByteArray inner = raw.sliced(start + 1, at - start - 2);
        if (next == '{')
            return expandParameter(inner);
        const bool isSum = inner.startsWith('(') && closerOf(inner, 0) == inner.size() - 1;
        return {{isSum ? calculate(inner) : expandCommand(inner)}};
    }
    const bool isShort = std::isdigit(uchar(next)) || QByteArrayView("@*#?$!-").contains(next);
    at = isShort ? start + 1 : std::find_if_not(raw.begin() + start, raw.end(), isNameCharacter) - raw.begin();
    return at == start ? Expansion{{next == '\'' ? unknownValue() : "$"}}
                       : expandParameter(raw.sliced(start, at - start));
}

Shell::Expansion Shell::expandParameter(const QByteArray& text)
{
    if (text.size() > 1 && (text[0] == '#' || text[0] == '!')) {
        const Expansion whole = expandParameter(text.sliced(1));
        const bool counts = text[0] == '#' && (text.endsWith("[@]") || text.endsWith("[*]")) && whole.isSizeKnown;
        return {{counts ? QByteArray::number(whole.values.size()) : unknownValue()}, text[0] == '#'};
    }
    qsizetype end = std::max<qsizetype>(std::ranges::find_if_not(text, isNameCharacter) - text.begin(),
                                        std::min<qsizetype>(text.size(), 1));
    const QByteArray name = text.first(end);
    QByteArray index = name == "@" || name == "*" ? name : "0";
    if (text.mid(end, 1) == "[") {
        const qsizetype closer = closerOf(text, end);
        index = text.sliced(end + 1, closer - end - 1);
        end = closer + 1;
    }
    const QByteArray rest = text.mid(end);
    const QByteArray operation = rest.mid(rest.startsWith(':') ? 1 : 0, 1);
    const bool hasDefault = !operation.isEmpty() && QByteArrayView("-=?+").contains(operation[0]);
    const Expansion found = expandElement(name, index, hasDefault);
    const QByteArray value = found.values.join(' ');
    if (rest.isEmpty())
        return found;
    m_notes.usesScriptFolder = m_notes.usesScriptFolder || (rest == "%/*" && value.contains(mark::scriptPath));
    if (operation != "-" && operation != "=" && operation != "?")
        return {{derivedFrom(value)}, found.isSizeKnown && found.values.size() == 1};
    if (!value.isEmpty())
        return found;
    return {{operation == "?" ? unknownValue() : expandWhole(rest.mid(rest.indexOf(operation) + 1))}};
}

Shell::Expansion Shell::expandElement(const QByteArray& name, const QByteArray& index, bool hasDefault)
{
    const Expansion all = valuesOf(name, hasDefault);
    if (index == "@" || index == "*")
        return index == "@" ? all : Expansion{{all.values.join(' ')}, all.isSizeKnown};
    if (index == "0" && (all.isSizeKnown || all.values.value(0) != QByteArray(1, mark::allHosts)))
        return {{all.values.value(0)}};
    // The keys of an associative array are not the names of variables.
    const QByteArray computed =
        all.isSizeKnown || index.contains('$') || numberIn(index) ? calculate(index) : unknownValue();
    const std::optional<qint64> number = numberIn(computed);
    if (number == 0 && all.values.value(0) == QByteArray(1, mark::allHosts))
        return {{QByteArray(1, mark::firstHost)}};
    if (!number || *number < 0 || !all.isSizeKnown)
        return {{derivedFrom(computed + all.values.value(0))}};
    if (*number >= all.values.size() && !hasDefault)
        m_notes.overrun = {name, all.values.size(), *number};
    return {{all.values.value(*number, unknownValue())}};
}

Shell::Expansion Shell::valuesOf(const QByteArray& name, bool hasDefault)
{
    if (name == "@" || name == "*" || (name != "0" && numberIn(name))) {
        QByteArrayList texts;
        for (const Argument& parameter : numberIn(name) ? parameters.mid(name.toInt() - 1, 1) : parameters)
            texts.append(parameter.text);
        return areParametersKnown ? Expansion{texts} : Expansion{{unknownValue()}, false};
    }
    m_notes.read.append(name);
    if (const auto found = variables.constFind(name); found != variables.cend() && !counters.contains(name))
        return {found->values, found->isSizeKnown};
    if (name == "RANDOM" || name == "$")
        return {{QByteArray(1, isInTask ? mark::random : mark::unknown)}};
    const bool isSlurms = slurmVariables().contains(name);
    if (hasDefault && isSlurms)
        return {};
    const bool mayBeSet = !isSlurms && !unexported.contains(name) && (mayHaveAnyVariable || isUsuallySet(name));
    if (hasDefault || mayBeSet || expected.contains(name) || counters.contains(name) || name.isEmpty()
        || !isNameCharacter(name[0]) || name == "0")
        return {{unknownValue()}, false};
    m_notes.unset.append(name);
    return {{mark::unsetBegin + name + mark::unsetEnd}, false};
}

QByteArray Shell::calculate(const QByteArray& text)
{
    return evaluateArithmetic(expandWhole(text), [this](const QByteArray& name) {
        // Arithmetic takes a variable that is not set for 0, and counters rely on that.
        return valuesOf(name, name == name.toLower()).values.value(0);
    });
}

QByteArray Shell::expandCommand(const QByteArray& text)
{
    static const QRegularExpression hosts(
        R"(\Ascontrol show hostnames?(?: "?\$\{?SLURM_(?:JOB_)?NODELIST\}?"?)?( ?\| ?(?:head -(?:n ?)?1|sed -n '?1p'?))?\z)");
    static const QRegularExpression ownName(R"(\A(?:/bin/)?hostname(?: -[-\w]+)*(?: ?\|.*)?\z)");
    static const QRegularExpression hereDocument(R"(\A\s*cat +<<-? *(["']?)(\w+)\1\n(.*)\n\s*\2\s*\z)",
                                                 QRegularExpression::DotMatchesEverythingOption);
    if (const QRegularExpressionMatch match = hereDocument.match(QString::fromLatin1(text)); match.hasMatch()) {
        QByteArray lines = match.captured(3).toLatin1();
        return match.capturedLength(1) > 0 ? lines : expandText(lines.replace('"', "\\\""), false, true).join(' ');
    }
    const QString command = QString::fromLatin1(text.simplified());
    if (const QRegularExpressionMatch match = hosts.match(command); match.hasMatch())
        return {1, match.hasCaptured(1) ? mark::firstHost : mark::allHosts};
    if (command.contains(ownName))
        return {1, isInTask ? mark::ownHost : mark::firstHost};
    // Such commands set variables of their own, or have them in a language of their own.
    static const QRegularExpression program(R"(\b(?:for|read|awk|perl|python[\d.]*|jq)\b|\w=)");
    const Notes before = m_notes;
    const QByteArray inner = expandWhole(text);
    if (command.contains(program)) {
        m_notes.unset = before.unset;
        return unknownValue();
    }
    m_notes.usesScriptFolder =
        m_notes.usesScriptFolder || (text.contains("dirname") && inner.contains(mark::scriptPath));
    return derivedFrom(inner);
}

void Shell::assignList(Variable& variable, const QByteArray& text)
{
    m_countMayVary = false;
    for (const Command& line : Body::read(text, 0).commands) {
        for (const Word& word : line.substituted ? QList<Word>() : line.words) {
            m_countMayVary = m_countMayVary || word.text.startsWith('[') || line.block >= 0;
            if (variable.values.size() < mostElements)
                variable.values += expandText(text.sliced(word.span.begin, word.span.size()), true, false);
        }
    }
    variable.isSizeKnown = variable.isSizeKnown && !m_countMayVary && variable.values.size() < mostElements;
}

QByteArray Shell::assign(const QByteArray& raw)
{
    const QByteArray name = raw.first(std::ranges::find_if_not(raw, isNameCharacter) - raw.begin());
    const QByteArray value = raw.mid(raw.indexOf('=') + 1);
    const bool appends = raw.mid(name.size(), 1) == "+";
    const Variable old = variables.value(name);
    Variable variable = appends ? old : Variable();
    if (raw.mid(name.size(), 1) == "[") {
        expandWhole(value);
        variable = {{unknownValue()}, false, false};
    } else if (value.startsWith('(') && value.endsWith(')')) {
        assignList(variable, value.sliced(1, value.size() - 2));
    } else {
        const QByteArray whole = variable.values.value(0) + expandWhole(value);
        variable.values = {whole.size() > longestValue ? unknownValue() : whole};
    }
    // What came from outside is exported already.
    variable.isExported = old.isExported || exportsAll || expected.contains(name) || isUsuallySet(name);
    variable.isFromSlurm = false;
    variables.insert(name, variable);
    return name;
}

void Shell::set(const QByteArray& name, const QByteArray& value)
{
    variables.insert(name, {{value}, true, true, true});
}

void Shell::makeUnknown(const QByteArray& name)
{
    Variable& variable = variables[name];
    variable = {{unknownValue()}, variable.isExported || exportsAll, false};
}

Shell Shell::child() const
{
    Shell shell = *this;
    shell.exportsAll = false;
    for (const auto& [name, variable] : variables.asKeyValueRange()) {
        if (variable.isExported)
            continue;
        shell.variables.remove(name);
        if (variable.values.value(0) != QByteArray(1, mark::scriptPath))
            shell.unexported.insert(name);
    }
    return shell;
}

} // namespace outrigger::script
