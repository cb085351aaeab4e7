#pragma once

#include "health/ledger.h"

// The probe's results in the user's words.

namespace outrigger::health {

struct NodeFinding
{
    enum class Remedy {
        ChangeScript, ///< The fix is to add `scriptLines`. Avoiding the node is only a workaround.
        AvoidNode,
        Soak,
        CheckAgain,
    };

    Outcome outcome = Outcome::CouldNotRun;
    QString subject;
    QString title;
    QString text; ///< What it means, and what to do.
    QString evidence;
    Remedy remedy = Remedy::CheckAgain;
    QByteArrayList scriptLines;
    bool isEmulated = false;
    qint64 check = 0;
};

/// Returns everything in one check that needs the user's attention, worst first.
QList<NodeFinding> findingsOf(const NodeCheck& check);
/// Returns the findings in a node's `history` that no later check has superseded.
QList<NodeFinding> standingFindings(const NodeHealth& health, const QList<NodeCheck>& history);

/// Returns the checks in `history` whose findings still apply, worst first, or else the latest check. The first one has
/// the node's verdict.
QList<NodeCheck> standingChecks(const NodeHealth& health, const QList<NodeCheck>& history);

/// A family of checks, such as "Arithmetic", with its worst outcome.
struct CheckRow
{
    QString title;
    Outcome outcome = Outcome::Skipped;
    QString result;
    QString detail;
};

/// If `gpu` is null, the rows cover all GPUs.
QList<CheckRow> rowsOf(const ProbeReport& report, const GpuReport* gpu = nullptr);

QString verdictInWords(Verdict verdict);
QString verdictInWords(const ProbeReport& report);
/// Returns text such as "GPU 5".
QString gpuInWords(const GpuReport& gpu);
/// Returns text such as "1 of 8 GPUs checked" or "Environment only".
QString coverageInWords(const NodeCheck& check);

/// Plain English text for the cluster's support: the evidence, and a command that runs the same check again.
/// `standing` are the node's faults, whichever check found them.
QString supportReport(const QString& clusterName, const NodeCheck& check, const QList<GpuFault>& standing);

} // namespace outrigger::health
