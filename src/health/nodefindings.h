#pragma once

#include "health/ledger.h"

// The probe's results in the user's words.

namespace outrigger::health {

struct NodeFinding
{
    enum class Remedy {
        ChangeScript, ///< Add `scriptLines`. Avoiding the node is a stopgap.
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

/// Whatever in one check needs the user's attention, worst first.
QList<NodeFinding> findingsOf(const NodeCheck& check);
/// Those of a node's `history` that no later check has answered.
QList<NodeFinding> standingFindings(const NodeHealth& health, const QList<NodeCheck>& history);

/// What `history` says of the node now: the checks with a finding that stands, worst first, or else the latest.
/// The first has the node's verdict.
QList<NodeCheck> standingChecks(const NodeHealth& health, const QList<NodeCheck>& history);

/// A family of checks, such as "Arithmetic", by its worst outcome.
struct CheckRow
{
    QString title;
    Outcome outcome = Outcome::Skipped;
    QString result;
    QString detail;
};

/// Over all GPUs for a null `gpu`.
QList<CheckRow> rowsOf(const ProbeReport& report, const GpuReport* gpu = nullptr);

QString verdictInWords(Verdict verdict);
QString verdictInWords(const ProbeReport& report);
/// "GPU 5".
QString gpuInWords(const GpuReport& gpu);
/// "1 of 8 GPUs checked", or "Environment only".
QString coverageInWords(const NodeCheck& check);

/// Plain English text for the cluster's support: the evidence, and a command that runs the same check again.
/// `standing` are the node's faults, whichever check found them.
QString supportReport(const QString& clusterName, const NodeCheck& check, const QList<GpuFault>& standing);

} // namespace outrigger::health
