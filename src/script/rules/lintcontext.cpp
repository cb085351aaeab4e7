#include "script/rules/lintcontext.h"

#include "core/text.h"

namespace outrigger::script {
namespace {

QVersionNumber releaseOf(const Target& target)
{
    const QVersionNumber live = target.facts ? target.facts->version : QVersionNumber();
    return live.isNull() ? QVersionNumber(24, 11) : QVersionNumber(live.majorVersion(), live.minorVersion());
}

} // namespace

LintContext::LintContext(const Script& script, const Target& target)
    : script(script)
    , target(target)
    , release(releaseOf(target))
    , trace(Trace::of(script))
{
    constexpr int mostParts = 128; // Slurm's own limit.
    for (int part = 0; part < std::min(script.partCount(), mostParts); ++part)
        requests.append(Request::of(script, part));
    for (const Directive& directive : script.header().directives) {
        if (directive.option)
            m_winners.insert({directive.part, directive.option->canonical}, &directive);
    }
}

bool LintContext::admits(const char* rule)
{
    constexpr int mostOfOneRule = 200;
    return ++m_counts[QByteArray(rule)] <= mostOfOneRule;
}

void LintContext::add(Severity severity, const char* rule, Span span, const QString& message, QList<Fix> fixes)
{
    // A function or a string can be run from several places.
    const auto isSame = [&](const LintFinding& other) { return other.span == span && other.message == message; };
    if (admits(rule) && std::ranges::none_of(m_findings, isSame))
        m_findings.append(
            {severity, QString::fromLatin1(rule), span, script.lineAt(span.begin), message, std::move(fixes)});
}

void LintContext::addCause(Span reach, Severity severity, const char* rule, Span span, const QString& message,
                           QList<Fix> fixes)
{
    if (!admits(rule))
        return;
    const QString name = QString::fromLatin1(rule);
    m_findings.removeIf([&](const LintFinding& finding) {
        const bool explained = finding.span.overlaps(reach) && finding.rule != name;
        severity = explained ? std::max(severity, finding.severity) : severity;
        return explained;
    });
    m_findings.append({severity, name, span, script.lineAt(span.begin), message, std::move(fixes)});
}

QList<LintFinding> LintContext::takeFindings()
{
    sortFindings(m_findings);
    return std::exchange(m_findings, {});
}

const Directive* LintContext::winner(const Directive& directive) const
{
    return directive.option ? m_winners.value({directive.part, directive.option->canonical}) : nullptr;
}

Span LintContext::spanOf(std::initializer_list<QByteArrayView> options, int part) const
{
    for (const QByteArrayView option : options) {
        if (const Directive* directive = m_winners.value({part, option.toByteArray()}))
            return directive->span;
    }
    return part > 0 ? script.header().separators[part - 1] : script.line(1);
}

Severity LintContext::refusedFrom(const QVersionNumber& first) const
{
    return release >= first ? Severity::Error : Severity::Warning;
}

Fix LintContext::useValue(const Directive& directive, const QByteArray& value, bool certain) const
{
    return {Tr::tr("Use %1").arg(shown(value)), {setValue(script, directive, value)}, certain};
}

Fix LintContext::remove(const Directive& directive, bool certain) const
{
    return {Tr::tr("Remove %1").arg(shown(directive)), {removeDirective(script, directive)}, certain};
}

QString shown(const QByteArray& text)
{
    constexpr qsizetype longest = 80;
    return text.size() > longest ? displayText(text.first(longest)) + u'…' : displayText(text);
}

QString shown(const Directive& directive)
{
    return shown(directive.option ? "--" + directive.option->name : directive.spelling);
}

QRegularExpressionMatch matchBytes(const QRegularExpression& pattern, const QByteArray& bytes)
{
    return pattern.match(QString::fromLatin1(bytes));
}

Span capturedSpan(const QRegularExpressionMatch& match, qsizetype offset, int group)
{
    return {offset + match.capturedStart(group), offset + match.capturedEnd(group)};
}

std::optional<SettingText> textOf(const Script& script, const Step& step, const Setting& setting)
{
    static const QRegularExpression value(
        R"re(\A(?:=|[ \t]+)((?:\$\((?:[^()\n]|\([^()\n]*\))*\)|"[^"\n]*"|'[^'\n]*'|\\\$|[^\s"';)\\])+))re");
    const QByteArray& text = script.text();
    for (qsizetype at = setting.spelling.isEmpty() ? -1 : text.lastIndexOf(setting.spelling, step.span.end);
         at > script.header().end; at = text.lastIndexOf(setting.spelling, at - 1)) {
        const Span line = script.line(script.lineAt(at));
        const qsizetype end = at + setting.spelling.size();
        const bool startsWord = isBlank(text[at - 1]) || QByteArrayView("\"'(").contains(text[at - 1]);
        if (!startsWord || script.text(line).trimmed().startsWith('#'))
            continue;
        if (setting.value.isEmpty() && (end >= line.end || isBlank(text[end])))
            return SettingText{{at, end}, {end, end}};
        if (const auto match = matchBytes(value, script.text({end, std::max(end, line.end)})); match.hasMatch())
            return SettingText{{at, end + match.capturedEnd()}, capturedSpan(match, end, 1)};
    }
    return std::nullopt;
}

Span placeOf(const Script& script, const Step& step, const Setting& setting)
{
    const std::optional<SettingText> text = textOf(script, step, setting);
    return text ? text->whole
                : Span{step.span.begin, std::min(step.span.end, script.line(script.lineAt(step.span.begin)).end)};
}

Fix replaceWith(Span span, const QByteArray& text, bool certain)
{
    return {Tr::tr("Write %1").arg(shown(text)), {{span, text}}, certain};
}

} // namespace outrigger::script
