#include "diagnosis/diagnose.h"

#include "core/tr.h"
#include "diagnosis/sightings.h"

#include <QSet>

namespace outrigger::diagnosis {
namespace {

using Sightings = QList<Sighting>;

/// A job that reports this much progress after an error has outlived it.
constexpr qint64 enoughProgress = 5;
constexpr qsizetype longestTitle = 120;

bool isAftermath(const Sighting& sighting)
{
    return sighting.role() == Role::Consequence || sighting.role() == Role::Echo;
}

/// A job cannot use up memory, time or disk because a package or module is missing: it got past that.
bool canLeadTo(const Sighting& earlier, const Sighting& later)
{
    static const QStringList setUp{"module", "python-environment", "container", "gpu-not-visible", "request"};
    static const QStringList atWork{"gpu-memory", "host-memory",  "time-limit",  "numerics",
                                    "storage",    "miopen-cache", "gpu-hardware"};
    return !earlier.rule || !later.rule || !setUp.contains(earlier.rule->category)
           || !atWork.contains(later.rule->category);
}

bool workedBetween(const Sighting& earlier, const Sighting& later)
{
    return earlier.evidence.path == later.evidence.path && later.evidence.exists()
               ? later.progressBefore - earlier.progressBefore >= enoughProgress
               : earlier.progressAfter >= enoughProgress;
}

/// Where the failure that ended the job begins: after the last error that the job outlived.
qsizetype startOfFailure(const Sightings& errors)
{
    qsizetype start = 0;
    for (qsizetype i = 1; i < errors.size(); ++i) {
        // Other ranks work on for a while after one has died, so what only follows from a death starts nothing.
        if (!isAftermath(errors[i]) && errors[i].role() != Role::Minor && !isAftermath(errors[i - 1])
            && workedBetween(errors[i - 1], errors[i]))
            start = i;
    }
    return start;
}

template <typename Test>
const Sighting* firstThat(const Sightings& sightings, Test test)
{
    const auto found = std::ranges::find_if(sightings, test);
    return found == sightings.end() ? nullptr : &*found;
}

const Sighting* earliestCause(const Sightings& failure)
{
    const Sighting* cause = nullptr;
    for (const Sighting& sighting : failure) {
        if (sighting.rule && sighting.role() == Role::Cause && (!cause || !canLeadTo(*cause, sighting)))
            cause = &sighting;
    }
    return cause;
}

/// The last exception before the ranks began to notice each other's absence.
const Sighting* leadingException(const Sightings& failure)
{
    const Sighting* exception = nullptr;
    for (const Sighting& sighting : failure) {
        const bool isSlurmsWord = sighting.rule && !sighting.rule->states.isEmpty();
        if (sighting.role() == Role::Consequence || isSlurmsWord || (exception && sighting.role() == Role::Echo))
            break;
        if (!sighting.rule)
            exception = &sighting;
    }
    return exception;
}

const Sighting* rootOf(const Sightings& failure)
{
    // Whatever a program says as Slurm takes its node or memory away explains nothing.
    const Sighting* imposed = firstThat(failure, [](const Sighting& sighting) {
        return sighting.rule && !sighting.rule->states.isEmpty() && sighting.rule->category != u"time-limit";
    });
    if (imposed)
        return imposed;
    const Sighting* cause = earliestCause(failure);
    if (cause && cause->rule->category != u"time-limit")
        return cause;
    // One rank's crash leaves the others waiting until the time limit.
    if (const Sighting* exception = leadingException(failure))
        return exception;
    const Sighting* consequence = firstThat(failure, [](const Sighting& s) { return s.role() == Role::Consequence; });
    if (consequence && (!cause || consequence < cause))
        return consequence;
    return cause ? cause : firstThat(failure, [](const Sighting& s) { return s.role() == Role::Minor; });
}

Finding findingOf(const Sighting& sighting)
{
    Finding finding;
    if (sighting.rule) {
        finding = Finding::of(*sighting.rule, sighting.values);
    } else {
        const QString& text = sighting.evidence.text;
        finding.category = u"program"_s;
        finding.title = text.size() > longestTitle ? text.left(longestTitle) + u'…' : text;
        finding.explanation = Tr::tr("The cause is unknown: no rule matches. This is the program's last exception.");
        finding.fix = Tr::tr("Read the lines above it.");
    }
    finding.evidence = sighting.evidence;
    return finding;
}

Finding explain(const Sighting& root, const Sightings& failure)
{
    Finding finding = findingOf(root);
    QSet<const Rule*> shown{root.rule, nullptr};
    bool hasKnownEffects = false;
    for (const Sighting& sighting : failure) {
        const bool isUnrelated = &sighting < &root && !isAftermath(sighting);
        if (isUnrelated || shown.contains(sighting.rule))
            continue;
        shown.insert(sighting.rule);
        finding.consequences.append(findingOf(sighting));
        hasKnownEffects = hasKnownEffects || (sighting.role() != Role::Echo && sighting.role() != Role::Minor);
    }
    if (!root.rule && hasKnownEffects) {
        finding.rule = u"first-exception"_s;
        finding.explanation = Tr::tr("No rule knows this exception, but it came first, and the rest follows from it.");
    }
    return finding;
}

Finding unknownFailure(const Ending& ending)
{
    Finding finding;
    finding.category = u"program"_s;
    finding.title = ending.title();
    finding.explanation = (ending.meaning() + u' ' + Tr::tr("The cause is unknown: no rule matches.")).trimmed();
    finding.fix = Tr::tr("Read the end of the log.");
    return finding;
}

/// Adds Slurm's verdict where the log lacks it, and drops verdicts on earlier runs that wrote to the same log.
void applyState(Sightings& errors, const Ending& ending, const RuleSet& rules)
{
    const Rule* verdict = rules.forState(ending.state);
    if (ending.isFailure() || ending.seemsWell()) {
        errors.removeIf([&](const Sighting& sighting) {
            return sighting.rule && sighting.rule != verdict && sighting.rule->category == u"preemption";
        });
    }
    if (verdict && !firstThat(errors, [&](const Sighting& sighting) { return sighting.rule == verdict; }))
        errors.append({verdict});
}

std::optional<Finding> rootCause(Sightings errors, const Ending& ending)
{
    // A cancelled program's last words are about being cancelled.
    if (ending.state == u"CANCELLED")
        errors.removeIf([](const Sighting& s) { return !s.rule || s.role() != Role::Cause; });
    if (ending.seemsWell() || ending.state == u"CANCELLED")
        errors.removeIf([](const Sighting& s) { return s.progressAfter >= enoughProgress; });
    errors.removeIf([](const Sighting& s) { return s.role() == Role::Minor && s.progressAfter >= enoughProgress; });

    const Sightings failure = errors.mid(startOfFailure(errors));
    const Sighting* root = rootOf(failure);
    if (!root)
        return ending.isFailure() ? std::optional(unknownFailure(ending)) : std::nullopt;
    Finding finding = explain(*root, failure);
    if (ending.seemsWell())
        finding.severity = Finding::Severity::Warning;
    return finding;
}

} // namespace

Findings diagnose(const QList<Scan>& logs, const Ending& ending, const RuleSet& rules)
{
    Sightings errors;
    Findings findings;
    QSet<const Rule*> warned;
    for (const Scan& log : logs) {
        for (const Sighting& sighting : findSightings(log, rules)) {
            if (sighting.role() != Role::Warning) {
                errors.append(sighting);
            } else if (!warned.contains(sighting.rule)) {
                warned.insert(sighting.rule);
                findings.append(findingOf(sighting));
            }
        }
    }
    applyState(errors, ending, rules);
    if (const std::optional<Finding> root = rootCause(errors, ending))
        findings.prepend(*root);
    return findings;
}

std::optional<Finding> diagnoseRefusal(const QString& answer, const RuleSet& rules)
{
    const Findings findings = diagnose({Scan::ofText(answer.toUtf8())}, {}, rules);
    if (findings.isEmpty() || !findings.first().isRecognised())
        return std::nullopt;
    return findings.first();
}

} // namespace outrigger::diagnosis
