#include "diagnosis/diagnose.h"

#include "core/tr.h"
#include "diagnosis/rulematches.h"

#include <QSet>

namespace outrigger::diagnosis {
namespace {

using RuleMatches = QList<RuleMatch>;

constexpr qsizetype longestTitle = 120;

bool isSecondaryError(const RuleMatch& ruleMatch)
{
    return ruleMatch.role() == Role::Consequence || ruleMatch.role() == Role::Echo;
}

bool isCancelledStep(const RuleMatch& ruleMatch)
{
    return ruleMatch.role() == Role::Minor && ruleMatch.rule->category == u"cancelled";
}

/// A job that is stuck ends like this, whatever it got stuck on.
bool onlyEndsJob(const Rule& rule)
{
    return rule.category == u"time-limit" || rule.category == u"cancelled";
}

/// A missing package or module cannot be why a job later ran out of memory, time or disk.
bool canLeadTo(const RuleMatch& earlier, const RuleMatch& later)
{
    static const QStringList setUp{"module", "python-environment", "container", "gpu-not-visible", "request"};
    static const QStringList atWork{"gpu-memory", "host-memory",  "time-limit",  "numerics",
                                    "storage",    "miopen-cache", "gpu-hardware"};
    return !earlier.rule || !later.rule || !setUp.contains(earlier.rule->category)
           || !atWork.contains(later.rule->category);
}

bool workedBetween(const RuleMatch& earlier, const RuleMatch& later)
{
    return earlier.evidence.path == later.evidence.path && later.evidence.exists()
               ? later.progressBefore - earlier.progressBefore >= enoughProgress
               : earlier.progressAfter >= enoughProgress;
}

/// Returns the index at which the fatal failure begins, after the last error that the job recovered from.
qsizetype startOfFailure(const RuleMatches& errors)
{
    qsizetype start = 0;
    for (qsizetype i = 1; i < errors.size(); ++i) {
        // Other ranks keep working for a while after one has died, so errors caused by that death do not start a new
        // failure.
        if (!isSecondaryError(errors[i]) && errors[i].role() != Role::Minor && !isSecondaryError(errors[i - 1])
            && workedBetween(errors[i - 1], errors[i]))
            start = i;
    }
    return start;
}

template <typename Test>
const RuleMatch* firstThat(const RuleMatches& ruleMatches, Test test)
{
    const auto found = std::ranges::find_if(ruleMatches, test);
    return found == ruleMatches.end() ? nullptr : &*found;
}

const RuleMatch* earliestCause(const RuleMatches& failure)
{
    const RuleMatch* cause = nullptr;
    for (const RuleMatch& ruleMatch : failure) {
        if (ruleMatch.rule && ruleMatch.role() == Role::Cause
            && (!cause || !canLeadTo(*cause, ruleMatch) || cause->rule->category == u"cancelled"))
            cause = &ruleMatch;
    }
    return cause;
}

/// Returns the last exception, or else the first fatal error, before the other ranks began to report a lost peer.
const RuleMatch* leadingException(const RuleMatches& failure)
{
    const RuleMatch* exception = nullptr;
    for (const RuleMatch& ruleMatch : failure) {
        const bool isSlurmsWord = ruleMatch.rule && (!ruleMatch.rule->states.isEmpty() || onlyEndsJob(*ruleMatch.rule));
        if (ruleMatch.role() == Role::Consequence || isSlurmsWord || (exception && ruleMatch.role() == Role::Echo))
            break;
        if (!ruleMatch.rule || (!exception && ruleMatch.role() == Role::Generic))
            exception = &ruleMatch;
    }
    return exception;
}

const RuleMatch* rootOf(const RuleMatches& failure)
{
    // If Slurm took away the job's node or memory, that is the cause, whatever the program printed.
    const RuleMatch* imposed = firstThat(failure, [](const RuleMatch& ruleMatch) {
        return ruleMatch.rule && !ruleMatch.rule->states.isEmpty() && ruleMatch.rule->category != u"time-limit";
    });
    if (imposed)
        return imposed;
    const RuleMatch* cause = earliestCause(failure);
    if (cause && !onlyEndsJob(*cause->rule))
        return cause;
    // One rank's crash leaves the others waiting until the time limit.
    if (const RuleMatch* exception = leadingException(failure))
        return exception;
    const RuleMatch* consequence = firstThat(failure, [](const RuleMatch& s) { return s.role() == Role::Consequence; });
    if (consequence && (!cause || consequence < cause))
        return consequence;
    // Many scripts call a GPU tool only to show the GPUs, and go on without it.
    if (!cause)
        cause = firstThat(failure, [](const RuleMatch& s) {
            return s.role() == Role::Minor && !s.values.value("command").endsWith(u"-smi");
        });
    return cause ? cause : firstThat(failure, [](const RuleMatch& s) { return s.role() == Role::Minor; });
}

JobFinding findingOf(const RuleMatch& ruleMatch)
{
    JobFinding finding;
    if (ruleMatch.rule) {
        finding = JobFinding::of(*ruleMatch.rule, ruleMatch.values);
    } else {
        const QString& text = ruleMatch.evidence.text;
        finding.category = u"program"_s;
        finding.title = text.size() > longestTitle ? text.left(longestTitle) + u'…' : text;
        finding.rule = JobFinding::exceptionRule.toString();
        finding.explanation = Tr::tr("The program stopped with this error.");
        finding.fix = ruleMatch.source.exists() ? Tr::tr("Look at that line, and at the values that reach it.")
                                                : Tr::tr("Read the lines around it in the log.");
    }
    finding.evidence = ruleMatch.evidence;
    // Slurm's and the network's errors strike wherever the program happens to be.
    static const QStringList ofOwnCode{"program", "gpu-memory", "numerics", "python-environment", "storage"};
    if (ofOwnCode.contains(finding.category))
        finding.source = ruleMatch.source;
    return finding;
}

JobFinding explain(const RuleMatch& root, const RuleMatches& failure)
{
    JobFinding finding = findingOf(root);
    QSet<const Rule*> shown{root.rule, nullptr};
    bool hasKnownEffects = false;
    for (const RuleMatch& ruleMatch : failure) {
        const bool isUnrelated = &ruleMatch < &root && !isSecondaryError(ruleMatch);
        if (isUnrelated || shown.contains(ruleMatch.rule))
            continue;
        shown.insert(ruleMatch.rule);
        finding.consequences.append(findingOf(ruleMatch));
        hasKnownEffects = hasKnownEffects || (ruleMatch.role() == Role::Cause || ruleMatch.role() == Role::Consequence);
    }
    if (!root.rule && hasKnownEffects) {
        finding.rule = u"first-exception"_s;
        finding.explanation = Tr::tr("This error came first, and the rest follows from it.");
    }
    return finding;
}

JobFinding unknownFailure(const Ending& ending)
{
    JobFinding finding;
    finding.category = u"program"_s;
    finding.title = ending.title();
    finding.explanation =
        (ending.explanation() + u' ' + Tr::tr("The cause is unknown: Outrigger does not recognise this error."))
            .trimmed();
    finding.fix = Tr::tr("Read the end of the log.");
    return finding;
}

/// Adds Slurm's verdict where the log lacks it, and drops verdicts on earlier runs that wrote to the same log.
void applyState(RuleMatches& errors, const Ending& ending, const RuleSet& rules)
{
    const Rule* verdict = rules.forState(ending.state);
    if (ending.isFailure() || ending.seemsWell()) {
        errors.removeIf([&](const RuleMatch& ruleMatch) {
            return ruleMatch.rule && ruleMatch.rule != verdict
                   && (ruleMatch.rule->category == u"preemption" || ruleMatch.rule->category == u"cancelled");
        });
    }
    if (verdict && !firstThat(errors, [&](const RuleMatch& ruleMatch) { return ruleMatch.rule == verdict; }))
        errors.append({verdict});
}

std::optional<JobFinding> rootCause(RuleMatches errors, const Ending& ending)
{
    // A cancelled program's last errors come from the cancellation itself.
    if (ending.state == u"CANCELLED")
        errors.removeIf([](const RuleMatch& s) { return s.role() != Role::Cause; });
    if (ending.seemsWell() || ending.state == u"CANCELLED")
        errors.removeIf([](const RuleMatch& s) { return s.progressAfter >= enoughProgress; });
    errors.removeIf([](const RuleMatch& s) { return s.role() == Role::Minor && s.progressAfter >= enoughProgress; });
    // With nothing else to show that the job failed, these did no harm.
    const auto didNoHarm = [](const RuleMatch& s) {
        const bool isSlurmsComplaint = s.role() == Role::Minor && s.rule->category == u"node-failure";
        return s.wasLogged || isSlurmsComplaint
               || (s.progressAfter >= enoughProgress && !(s.rule && !s.rule->states.isEmpty()));
    };
    if (!ending.isFailure() && std::ranges::none_of(errors, isSecondaryError))
        errors.removeIf(didNoHarm);
    // srun also cancels a step when one of its tasks has failed.
    if (!std::ranges::all_of(errors, isCancelledStep))
        errors.removeIf(isCancelledStep);

    const RuleMatches failure = errors.mid(startOfFailure(errors));
    const RuleMatch* root = rootOf(failure);
    if (!root)
        return ending.isFailure() ? std::optional(unknownFailure(ending)) : std::nullopt;
    JobFinding finding = explain(*root, failure);
    if (ending.seemsWell())
        finding.severity = JobFinding::Severity::Warning;
    return finding;
}

} // namespace

JobFindings diagnose(const QList<Scan>& logs, const Ending& ending, const RuleSet& rules)
{
    RuleMatches errors;
    JobFindings findings;
    QSet<const Rule*> warned;
    for (const Scan& log : logs) {
        for (const RuleMatch& ruleMatch : findRuleMatches(log, rules)) {
            if (ruleMatch.role() != Role::Warning) {
                errors.append(ruleMatch);
            } else if (!warned.contains(ruleMatch.rule)) {
                warned.insert(ruleMatch.rule);
                findings.append(findingOf(ruleMatch));
            }
        }
    }
    applyState(errors, ending, rules);
    if (const std::optional<JobFinding> root = rootCause(errors, ending))
        findings.prepend(*root);
    return findings;
}

std::optional<JobFinding> diagnoseRefusal(const QString& answer, const RuleSet& rules)
{
    const JobFindings findings = diagnose({Scan::ofText(answer.toUtf8())}, {}, rules);
    if (findings.isEmpty() || findings.first().category == u"program")
        return std::nullopt;
    return findings.first();
}

} // namespace outrigger::diagnosis
