#include "script/edits.h"

#include "script/request.h"

namespace outrigger::script {
namespace {

QByteArray spellOption(const QByteArray& name, const QByteArray& value)
{
    return "--" + name + (value.isEmpty() ? QByteArray() : '=' + quoteValue(value));
}

/// Returns true if the directive lacks a value, so that sbatch took the option on the next line as its value.
bool tookNextLine(const Script& script, const Directive& directive)
{
    return script.lineAt(directive.word.begin) != script.lineAt(directive.valueSpan.begin)
           && directive.value.value_or(QByteArray()).startsWith('-');
}

/// Returns the flags that share the directive's word, as in `-Ht5`.
QByteArray flagsBeside(const Script& script, const Directive& directive)
{
    QByteArray letters;
    const auto wordStart = [](const Directive& each) { return each.word.begin; };
    for (const Directive& other :
         std::ranges::equal_range(script.header().directives, directive.word.begin, {}, wordStart)) {
        if (&other != &directive && other.option && other.option->type == Option::Type::Flag)
            letters += other.option->letter;
    }
    return letters.isEmpty() ? letters : '-' + letters;
}

} // namespace

QByteArray quoteValue(const QByteArray& value)
{
    const bool plain =
        std::ranges::none_of(value, [](char c) { return isBlank(c) || QByteArrayView("\"'#\\").contains(c); })
        && !value.startsWith(':') && value.toLower() != "hetjob" && value.toLower() != "packjob";
    if (plain)
        return value;
    QByteArray escaped = value;
    return '"' + escaped.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', ' ').replace('\r', ' ') + '"';
}

Edit insertLines(const Script& script, qsizetype offset, const QByteArrayList& lines)
{
    const bool midLine = offset > 0 && script.text()[offset - 1] != '\n';
    return {{offset, offset},
            (midLine ? script.lineEnd() : QByteArray()) + lines.join(script.lineEnd()) + script.lineEnd()};
}

Edit addHeaderLine(const Script& script, const QByteArray& line, int part)
{
    const Header& header = script.header();
    if (part < header.separators.size())
        return insertLines(script, header.separators[part].begin, {line});
    if (!header.lines.isEmpty())
        return insertLines(script, script.wholeLines(header.lines.last()).end, {line});
    if (script.text().isEmpty())
        return insertLines(script, 0, {"#!/bin/bash", line});
    return insertLines(script, script.interpreter().isEmpty() ? 0 : script.wholeLines({}).end, {line});
}

Edit setValue(const Script& script, const Directive& directive, const QByteArray& value)
{
    const QByteArray old = script.text(directive.valueSpan);
    const bool quotedWithName = directive.valueSpan.begin == directive.word.begin;
    if (!directive.value || value.isEmpty() || quotedWithName || tookNextLine(script, directive)) {
        const QByteArray flags = flagsBeside(script, directive);
        const bool staysShort =
            !directive.spelling.startsWith("--") && !value.isEmpty() && directive.option->needsValue();
        return {tookNextLine(script, directive) ? directive.word : directive.span,
                (flags.isEmpty() ? flags : flags + ' ')
                    + (staysShort ? directive.spelling + ' ' + quoteValue(value)
                                  : spellOption(directive.option->name, value))};
    }
    const char quote = old.size() >= 2 && old.front() == old.back() ? old.front() : 0;
    const bool keepsQuotes = (quote == '"' || quote == '\'') && std::ranges::none_of(value, [&](char c) {
                                 return c == quote || c == '\\' || c == '\n' || c == '\r';
                             });
    return {directive.valueSpan, keepsQuotes ? quote + value + quote : quoteValue(value)};
}

Edit removeDirective(const Script& script, const Directive& directive)
{
    Span span = tookNextLine(script, directive) ? directive.word : directive.span;
    const auto wordStart = [](const Directive& each) { return each.word.begin; };
    const auto sharing = std::ranges::equal_range(script.header().directives, directive.word.begin, {}, wordStart);
    if (sharing.size() > 1 && &sharing.back() != &directive) {
        QByteArray word = script.text(directive.word);
        return {directive.word, word.remove(word.indexOf(directive.spelling.back()), 1)};
    }
    if (sharing.size() > 1)
        return {span, flagsBeside(script, directive)};

    const Span lines = script.wholeLines(span);
    const QByteArray before = script.text({lines.begin, span.begin}).trimmed();
    const QByteArray after = script.text({span.end, lines.end}).trimmed();
    if (before == "#SBATCH" && after.isEmpty())
        return {lines, {}};
    if (before == "#SBATCH" && after.startsWith('#'))
        return {{lines.begin, script.text().indexOf('#', span.end)}, {}};
    while (isBlank(script.text()[span.begin - 1]))
        --span.begin;
    return {span, {}};
}

Edits setOption(const Script& script, const QByteArray& name, const QByteArray& value, int part)
{
    const Directive* directive = script.find(name, part);
    if (!directive)
        return {addHeaderLine(script, "#SBATCH " + spellOption(name, value), part)};
    if (directive->value.value_or(QByteArray()) == value)
        return {};
    return {setValue(script, *directive, value)};
}

Edits removeOption(const Script& script, const QByteArray& name, int part)
{
    Edits edits;
    for (const Directive* directive : script.findAll(name, part))
        edits.append(removeDirective(script, *directive));
    return edits;
}

QByteArray withOption(const QByteArray& text, const QByteArray& name, const QByteArray& value, int part)
{
    return applyEdits(text, setOption(Script(text), name, value, part));
}

QByteArray withoutOption(const QByteArray& text, const QByteArray& name, int part)
{
    return applyEdits(text, removeOption(Script(text), name, part));
}

std::optional<QByteArray> withCommandLine(const QByteArray& text, const QByteArrayList& options)
{
    QByteArray line = "#SBATCH";
    for (const QByteArray& word : options)
        line += ' ' + quoteValue(word);
    const Header given = Header::read(line);
    if (!given.syntaxErrors.isEmpty() || options.join().contains('\n'))
        return std::nullopt;
    QByteArray merged = text;
    for (const Directive& directive : given.directives) {
        if (!directive.option || directive.option->commandLineOnly || (directive.value && directive.value->isEmpty()))
            return std::nullopt;
        merged = withOption(merged, directive.option->canonical, directive.value.value_or(QByteArray()));
    }
    return merged;
}

QByteArray gpuOptionName(sites::GpuOption option)
{
    using enum sites::GpuOption;
    return option == Gres ? "gres" : option == Gpus ? "gpus" : "gpus-per-node";
}

QByteArray withGpus(const QByteArray& text, const QByteArray& type, int count, sites::GpuOption preferred, int part)
{
    const Script script(text);
    const auto isGpuItem = [](const QByteArray& item) { return item == "gpu" || item.startsWith("gpu:"); };
    QByteArrayList items = script.value("gres", part).split(',');
    items.removeAll(QByteArray());

    // A request that is there but unreadable, such as gpu:<N>, is replaced too.
    QByteArray name = Request::of(script, part).gpus.option;
    for (const char* other : {"gpus", "gpus-per-node", "gpus-per-task"}) {
        if (name.isEmpty() && script.find(other, part))
            name = other;
    }
    if (name.isEmpty())
        name = std::ranges::any_of(items, isGpuItem) ? "gres" : gpuOptionName(preferred);

    const QByteArray wanted = (type.isEmpty() ? type : type + ':') + QByteArray::number(count);
    if (name != "gres")
        return count > 0 ? withOption(text, name, wanted, part) : withoutOption(text, name, part);
    const qsizetype position = std::ranges::find_if(items, isGpuItem) - items.begin();
    items.removeIf(isGpuItem);
    if (count > 0)
        items.insert(position, "gpu:" + wanted);
    return items.isEmpty() ? withoutOption(text, name, part) : withOption(text, name, items.join(','), part);
}

} // namespace outrigger::script
