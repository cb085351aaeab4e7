#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

/// Checking nodes with the probe, and what is known of their health. See docs/gpu-health.md.
namespace outrigger::health {

/// The values of both enums run from best to worst. docs/probe.md gives their meanings.
enum class Verdict { NoFaultFound, Incomplete, Suspect, Fault };
enum class Outcome { Skipped, Pass, Quirk, Warning, CouldNotRun, Software, Void, Suspect, Fail };

/// The names in JSON and in the store; not translated.
QString nameOf(Verdict verdict);
QString nameOf(Outcome outcome);
/// A name from a later version reads as `Incomplete`.
Verdict verdictNamed(const QString& name);

/// Results are stored by subject, which is one of these parts of a node or a GPU's own `GpuReport::subject()`.
namespace subjects {
inline const QString latest = QStringLiteral("latest");
inline const QString environment = QStringLiteral("environment");
inline const QString gpus = QStringLiteral("gpus"); ///< Whether all GPUs are present and can be opened.
inline const QString framework = QStringLiteral("framework");
inline const QString gpuPrefix = QStringLiteral("gpu:");
} // namespace subjects

struct Check
{
    bool isEnvironment() const;
    bool isFramework() const;

    QString name;
    Outcome outcome = Outcome::CouldNotRun;
    QString cause;
    QString detail;
    QJsonObject record; ///< The probe's whole record, with all its evidence.
};

struct GpuReport
{
    bool hasIdentity() const { return !uuid.isEmpty() || !pci.isEmpty(); }
    QString subject() const { return hasIdentity() ? subjects::gpuPrefix + uuid + u'/' + pci : subjects::gpus; }

    int number = 0;           ///< The GPU's number within this run of the probe.
    std::optional<int> place; ///< Slurm's index for the GPU on its node.
    QString uuid;
    QString pci;
    QString model;
    Verdict verdict = Verdict::Incomplete;
    int units = 0;
    int unitsReached = 0;
    QList<int> faultyUnits;
    QList<Check> checks;
};

/// One run of the probe on one node.
struct ProbeReport
{
    /// Accepts any bytes. Without the final record, the verdict is `Incomplete`.
    static ProbeReport parse(const QByteArray& lines);

    /// Counts the GPUs for which the probe reached a verdict, good or bad.
    int gpusChecked() const;
    int gpusGranted() const;
    /// The guard's checks are too few to clear what another check has found.
    bool isByGuard() const { return level == u"guard"; }
    /// A fault planted on real hardware says nothing about the node.
    bool isHistory() const { return !isInjected || isEmulated; }
    /// Returns the verdict for each subject, leaving out those that the run could not judge.
    QMap<QString, Verdict> conclusions() const;

    bool isFinished = false;
    bool isEmulated = false;
    bool isInjected = false;
    QString level;
    std::optional<qint64> seed;
    std::optional<qint64> startTime; ///< Seconds since 1970, by the node's clock.
    QString user;
    int nodeGpus = 0; ///< How many GPUs Slurm lists for the node. Only the guard says so, and only after a fault.
    Verdict verdict = Verdict::Incomplete;
    Verdict frameworkVerdict = Verdict::Incomplete;
    QString detail;
    QList<Check> checks; ///< The checks of the node as a whole.
    QList<GpuReport> gpus;
};

} // namespace outrigger::health
