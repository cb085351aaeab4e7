#pragma once

#include "diagnosis/jobfinding.h"
#include "diagnosis/scan.h"

namespace outrigger::diagnosis {

/// A job that reports this much progress after an error has recovered from it.
inline constexpr qint64 enoughProgress = 5;

/// A line that a rule matched, or an exception that none did.
struct RuleMatch
{
    Role role() const { return rule ? rule->role : Role::Generic; }

    const Rule* rule = nullptr;
    QMap<QString, QString> values;
    Evidence evidence;
    qint64 progressBefore = 0; ///< How many lines report progress before this match.
    qint64 progressAfter = 0;  ///< How many lines report progress after this match.
    SourceLine source;
    bool wasLogged = false; ///< A library caught this exception, and wrote it to its log.
};

/// Returns the matches in the log's order. They point into `rules`.
QList<RuleMatch> findRuleMatches(const Scan& scan, const RuleSet& rules);

} // namespace outrigger::diagnosis
