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
    if (admits(rule))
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

Fix replaceWith(Span span, const QByteArray& text, bool certain)
{
    return {Tr::tr("Write %1").arg(shown(text)), {{span, text}}, certain};
}

} // namespace outrigger::script
