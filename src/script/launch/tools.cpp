#include "script/launch/tools.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/options.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::script {
namespace {

QByteArrayList wordsOf(const QJsonValue& text)
{
    return text.toString().isEmpty() ? QByteArrayList() : text.toString().toUtf8().split(' ');
}

QHash<QByteArray, QByteArray> meaningsByName(const QJsonObject& names)
{
    QHash<QByteArray, QByteArray> meanings;
    for (auto entry = names.begin(); entry != names.end(); ++entry) {
        for (const QByteArray& name : wordsOf(entry.value()))
            meanings.insert(name, entry.key().toUtf8());
    }
    return meanings;
}

Tool toolFromJson(const QJsonObject& row)
{
    static const QStringList roles{"starter", "remote", "wrapper", "container", "perNode", "allNodes", "library"};
    const auto setOf = [&](QStringView key) {
        const QByteArrayList words = wordsOf(row[key]);
        return QSet<QByteArray>(words.begin(), words.end());
    };
    const QJsonValue launch = row[u"launch"];
    Tool tool{.name = row[u"name"].toString(),
              .role = Tool::Role(roles.indexOf(row[u"role"].toString())),
              .signs = QRegularExpression(row[u"signs"].toString()),
              .flags = setOf(u"flags"),
              .valued = setOf(u"valued"),
              .valuedTwice = setOf(u"valuedTwice"),
              .takesSbatchOptions = row[u"takesSbatchOptions"].toBool(),
              .operands = row[u"operands"].toInt(),
              .options = meaningsByName(row[u"options"].toObject()),
              .variables = meaningsByName(row[u"variables"].toObject()),
              .launch = {translateData(launch[u"title"].toString()), launch[u"tasks"] == u"gpu"_s,
                         launch[u"setup"].toString().toUtf8(), launch[u"prefix"].toString().toUtf8()}};
    for (const QJsonValue command : row[u"commands"].toArray())
        tool.commands.append(wordsOf(command));
    const QJsonObject defaults = row[u"defaults"].toObject();
    for (auto entry = defaults.begin(); entry != defaults.end(); ++entry)
        tool.defaults.insert(entry.key().toUtf8(), entry.value().toString().toUtf8());
    return tool;
}

/// Returns how many of `words` spell the command, or 0.
qsizetype lengthOfCommand(const QByteArray& program, const QList<Argument>& words, const QByteArrayList& command)
{
    if (program != command.first())
        return 0;
    qsizetype at = 1;
    for (const QByteArray& expected : command.mid(1)) {
        // Options such as python's -u may come in between.
        while (at < words.size() && words[at].text != expected && words[at].text.startsWith('-'))
            ++at;
        if (words.value(at++).text != expected)
            return 0;
    }
    return at;
}

/// Tools differ in how many dashes they want, and most take `_` for `-`.
QByteArray plainName(QByteArray spelling)
{
    while (spelling.startsWith('-') || spelling.startsWith('+'))
        spelling.remove(0, 1);
    return spelling.replace('_', '-');
}

int valueCount(const Tool& tool, const QByteArray& name, const QByteArray& next)
{
    if (tool.flags.contains(name))
        return 0;
    if (tool.takesSbatchOptions) {
        const Option* option = name.size() == 1 ? findShortOption(name[0]) : findOption(name);
        // With srun, these letters are flags or take their value only when it is joined to them.
        const bool differs = name.size() == 1 && QByteArrayView("aKlsuvIEQ").contains(name[0]);
        return tool.valued.contains(name) || (option && option->needsValue() && !differs) ? 1 : 0;
    }
    if (tool.role == Tool::Role::PerNode || tool.role == Tool::Role::AllNodes)
        return next.startsWith("--") || next.endsWith(".py") ? 0 : 1;
    return tool.valuedTwice.contains(name) ? 2 : tool.valued.contains(name) || tool.options.contains(name) ? 1 : 0;
}

/// Reads the option at `at`, and returns the index after it.
qsizetype readOption(ToolUse& use, const QList<Argument>& words, qsizetype at)
{
    const Argument& word = words[at++];
    const bool isJoined = use.tool->takesSbatchOptions && word.text.size() > 2 && word.text[1] != '-';
    const qsizetype end = isJoined ? 2 : word.text.indexOf('=');
    Setting setting{word.text.left(end < 0 ? word.text.size() : end), {}, word.span};
    const QByteArray name = plainName(setting.spelling);
    if (end >= 0) {
        setting.value = word.text.mid(isJoined ? end : end + 1);
    } else if (const int count = valueCount(*use.tool, name, words.value(at).text); count > 0) {
        setting.value = words.value(at).text;
        at += count;
    }
    // An option that is not known may hide others.
    use.mayHaveMore = use.mayHaveMore || !isKnown(name);
    if (const QByteArray meaning = use.tool->options.value(name); !meaning.isEmpty())
        use.settings.insert(meaning, setting);
    else
        use.hasOtherOptions = true;
    return at;
}

void readVariables(ToolUse& use, const Shell& shell)
{
    for (const auto& [name, meaning] : use.tool->variables.asKeyValueRange()) {
        if (const Variable variable = shell.variables.value(name); variable.isExported)
            use.settings.insert(meaning, {name, variable.values.value(0)});
    }
}

} // namespace

const QList<Tool>& allTools()
{
    static const QList<Tool> table = [] {
        QList<Tool> tools;
        for (const QJsonValue row : QJsonDocument::fromJson(resource("sbatch/launchers.json")).array())
            tools.append(toolFromJson(row.toObject()));
        return tools;
    }();
    return table;
}

std::optional<ToolUse> ToolUse::take(QList<Argument>& words, const Shell& shell)
{
    QByteArray program = baseName(words.first().text);
    program = program.startsWith("python") ? "python" : program;
    ToolUse use;
    qsizetype at = 0;
    for (const Tool& tool : allTools()) {
        for (const QByteArrayList& command : tool.commands) {
            if (const qsizetype length = lengthOfCommand(program, words, command); length > 0) {
                use = {&tool, command.size() > 2 ? command.last() : command.join(' '), words.first().span};
                at = length;
            }
        }
    }
    if (!use.tool)
        return std::nullopt;
    readVariables(use, shell);
    for (; at < words.size() && words[at].text != "--";) {
        const QByteArray& text = words[at].text;
        const bool isBlind =
            text == derivedFrom(text) || (text.startsWith(mark::unsetBegin) && text.endsWith(mark::unsetEnd));
        if (text.startsWith('-')) {
            at = readOption(use, words, at);
        } else if (isBlind && at + 1 < words.size() && use.tool->operands == 0) {
            use.mayHaveMore = true;
            ++at;
        } else {
            use.mayHaveMore = use.mayHaveMore || isBlind;
            break;
        }
    }
    at += words.value(at).text == "--" ? 1 : 0;
    use.operands = words.mid(at, use.tool->operands);
    words = words.mid(at + use.tool->operands);
    use.span.end = std::max(use.span.end, use.operands.value(0).span.end);
    return use;
}

ToolUse ToolUse::inProgram(const Tool& library, const QList<Argument>& words, const Shell& shell)
{
    ToolUse use{&library, library.name.toUtf8(), words.first().span};
    readVariables(use, shell);
    for (qsizetype at = 1; at < words.size(); ++at) {
        // This address stands for what the variables say.
        const bool usesVariables = words[at].text.endsWith("env://") || words.value(at + 1).text == "env://";
        if (!usesVariables && (words[at].text.startsWith('-') || words[at].text.contains('=')))
            readOption(use, words, at);
    }
    return use;
}

Setting ToolUse::setting(const QByteArray& meaning) const
{
    const bool usesDefault = tool->defaults.contains(meaning) && !mayHaveMore && !has("config");
    return settings.value(meaning, {{}, usesDefault ? tool->defaults[meaning] : QByteArray(1, mark::unknown), span});
}

} // namespace outrigger::script
