#pragma once

#include "diagnosis/diagnose.h"

namespace outrigger::test {

inline const diagnosis::RuleSet& builtInRules()
{
    static const diagnosis::RuleSet rules;
    return rules;
}

inline diagnosis::JobFindings diagnoseText(const QByteArray& log, const diagnosis::Ending& ending = {})
{
    return diagnosis::diagnose({diagnosis::Scan::ofText(log)}, ending, builtInRules());
}

/// "rule@line" for each finding, with its consequences in brackets, and "?" for an unknown cause.
inline QString outline(const diagnosis::JobFindings& findings)
{
    QStringList parts;
    for (const diagnosis::JobFinding& finding : findings) {
        parts.append((finding.isRecognised() ? finding.rule : "?") + '@' + QString::number(finding.evidence.line)
                     + (finding.consequences.isEmpty() ? "" : '[' + outline(finding.consequences) + ']'));
    }
    return parts.join(' ');
}

inline QByteArray trainingLines(int count)
{
    QByteArray log;
    for (int i = 0; i < count; ++i)
        log += "epoch 1 step " + QByteArray::number(i) + " loss=0.41 lr=0.0003 throughput=512 samples/s\n";
    return log;
}

} // namespace outrigger::test
