#pragma once

#include "diagnosis/jobfinding.h"
#include "diagnosis/scan.h"

namespace outrigger::diagnosis {

/// A line that a rule matched, or an exception that none did.
struct RuleMatch
{
    Role role() const { return rule ? rule->role : Role::Cause; }

    const Rule* rule = nullptr;
    QMap<QString, QString> values;
    Evidence evidence;
    qint64 progressBefore = 0; ///< Lines that report work being done, from the log's start to here…
    qint64 progressAfter = 0;  ///< …and from here to its end.
};

/// In the log's order. The matches point into `rules`.
QList<RuleMatch> findRuleMatches(const Scan& scan, const RuleSet& rules);

} // namespace outrigger::diagnosis
