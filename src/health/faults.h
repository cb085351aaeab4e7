#pragma once

#include "cluster/jobgroup.h"
#include "health/guardresult.h"
#include "slurm/jobdetails.h"

#include <QHash>
#include <QJsonObject>

namespace outrigger::health {

/// A GPU that a check has proved faulty. Times are seconds since 1970.
struct GpuFault
{
    bool operator==(const GpuFault&) const = default;

    /// Returns text such as "GPU 5 of nid002002".
    QString name() const;
    /// Says when the fault was found, and what clears it.
    QString describe() const;

    QString node;
    std::optional<int> place; ///< Slurm's index for the GPU.
    int nodeGpus = 0;
    bool isEmulated = false;
    std::optional<qint64> cleanAt; ///< The time of the last check that the GPU passed before the fault.
    qint64 foundAt = 0;
    std::optional<qint64> clearedAt;
    qint64 notedAt = 0; ///< When this app last read a result that proved the fault.
    bool isOverridden = false;
};

/// The GPUs of one attempt of a job, as Slurm named them.
struct HeldGpus
{
    bool operator==(const HeldGpus&) const = default;

    static HeldGpus from(const slurm::JobDetails& details);
    /// Returns Slurm's indices of the GPUs on this node. Empty if Slurm gave none.
    QList<int> on(const QString& node) const;

    qint64 startTime = 0;
    QString text; ///< Each line has a host list, a space, and the GPUs held on each of those nodes.
};

/// Records that a job used, or may have used, a faulty GPU.
struct FaultMark
{
    enum class When { Now, Past, EarlierAttempt };

    /// Returns text such as "Ran on faulty GPU 5 of nid002002".
    QString title() const;
    QString explanation() const;
    QString advice() const;

    GpuFault fault;
    bool isCertain = false; ///< If false, the job ran on the node but may have held other GPUs.
    When when = When::Past;
    QString task; ///< Set where the mark stands for a whole array or heterogeneous job.
};

/// One cluster's faulty GPUs, past and present. Copies are cheap, and any thread may read one.
struct KnownFaults
{
    bool operator==(const KnownFaults&) const = default;

    QList<GpuFault> standingOn(const QString& node) const;

    /// A fault counts from the GPU's last clean check before it until its first one after.
    std::optional<FaultMark> markOf(const slurm::Job& job) const;
    /// Returns the mark of the first member that certainly held a faulty GPU, or else of any marked member.
    std::optional<FaultMark> markOf(const cluster::JobGroup& group) const;
    /// Returns `text` after the title of the job's mark, or before what the guard did.
    QString marked(const slurm::Job& job, const QString& text) const;
    /// Returns `object` with the job's `gpuFault` and `guard` fields added.
    QJsonObject marked(const slurm::Job& job, QJsonObject object) const;
    /// True for a running job with a mark that Slurm may yet confirm or rule out.
    bool isWorthAsking(const slurm::Job& job) const;

    /// What the guard did for the job, oldest first: each move, and all since the last start.
    QList<GuardResult> guardResultsOf(const slurm::Job& job) const;
    /// A sentence that says that the guard passed the job's GPUs. Empty if it did not, or a fault was found since.
    QString clearanceOf(const slurm::Job& job) const;
    /// The last time that the guard moved the job.
    std::optional<GuardResult> lastMoveOf(const slurm::Job& job) const;
    /// Returns Slurm's indices of the GPUs that the job has or last had on this node. Empty if they are unknown.
    QList<int> gpusOf(const slurm::Job& job, const QString& node) const;

    QList<GpuFault> all;
    QHash<QString, QList<HeldGpus>> heldByJob;
    QHash<QString, QList<GuardResult>> guardedByJob;
    qint64 lastGuardResult = 0; ///< Its row in the store.
};

} // namespace outrigger::health
