#pragma once

#include "core/tr.h"
#include "script/edits.h"
#include "script/launch/trace.h"
#include "script/lint.h"
#include "script/request.h"

#include <QHash>

namespace outrigger::script {

/// The state that all lint rules share: the script, its target, and the findings so far.
class LintContext
{
public:
    LintContext(const Script& script, const Target& target);

    void add(Severity severity, const char* rule, Span span, const QString& message, QList<Fix> fixes = {});
    /// Adds a finding that replaces those of other rules within `reach`, since it is their cause. It is at least as
    /// severe as they were.
    void addCause(Span reach, Severity severity, const char* rule, Span span, const QString& message,
                  QList<Fix> fixes = {});
    QList<LintFinding> takeFindings();

    /// Returns false if a later directive for the same option overrides this one.
    bool wins(const Directive& directive) const { return winner(directive) == &directive; }
    const Directive* winner(const Directive& directive) const;
    /// Returns the span of the first of these options that is set, or else of the first line.
    Span spanOf(std::initializer_list<QByteArrayView> options, int part) const;

    /// An error from the first release that is known to refuse the mistake, and a warning before it.
    Severity refusedFrom(const QVersionNumber& first) const;

    /// A fix that gives a directive another value, and says so.
    Fix useValue(const Directive& directive, const QByteArray& value, bool certain) const;
    Fix remove(const Directive& directive, bool certain) const;

    const Script& script;
    const Target& target;
    const QVersionNumber release; ///< Of the target's Slurm, such as 22.05. Offline, it is 24.11.
    QList<Request> requests;      ///< One for each part.
    const Trace trace;

private:
    bool admits(const char* rule);

    QList<LintFinding> m_findings;
    QHash<QByteArray, int> m_counts;
    QHash<std::pair<int, QByteArray>, const Directive*> m_winners;
};

/// A script's text for a message: one line, and not too long.
QString shown(const QByteArray& text);
/// Returns the option's name for a message, such as "--time".
QString shown(const Directive& directive);
/// Matches bytes, so that a match's offsets are those of the script.
QRegularExpressionMatch matchBytes(const QRegularExpression& pattern, const QByteArray& bytes);
Span capturedSpan(const QRegularExpressionMatch& match, qsizetype offset, int group = 0);
Fix replaceWith(Span span, const QByteArray& text, bool certain = true);

/// Where a script writes an option or sets a variable, and its value alone.
struct SettingText
{
    Span whole;
    Span value;
};
/// The last place before the end of the step. Nothing for a default.
std::optional<SettingText> textOf(const Script& script, const Step& step, const Setting& setting);
/// The setting's text, or else the first line of the step.
Span placeOf(const Script& script, const Step& step, const Setting& setting = {});
/// Returns true if the value is one that only a later Slurm takes, and reports that where it matters.
bool checkLaterValue(LintContext& report, const Directive& directive);

void checkFile(LintContext& report);
void checkUnreadableWords(LintContext& report);
void checkValues(LintContext& report);
void checkCombinations(LintContext& report);
void checkGpuOptions(LintContext& report);
void checkLogs(LintContext& report);
void checkTypos(LintContext& report);
void checkIgnoredLines(LintContext& report);
void checkSite(LintContext& report);
void checkCluster(LintContext& report);
void checkCommands(LintContext& report);
void checkLaunchSizes(LintContext& report);
void checkRendezvous(LintContext& report);
void checkGpuUse(LintContext& report);
void checkBatchShell(LintContext& report);
void checkContinuations(LintContext& report);
void checkVariables(LintContext& report);
void checkNeededFiles(LintContext& report);

} // namespace outrigger::script
