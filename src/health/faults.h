#pragma once

#include "cluster/jobgroup.h"

#include <QHash>
#include <QJsonObject>

namespace outrigger::health {

/// A GPU that a check has proved faulty. Times are seconds since 1970.
struct GpuFault
{
    bool operator==(const GpuFault&) const = default;

    /// "GPU 5 of nid002002".
    QString name() const;
    /// When it was found, and what clears it.
    QString describe() const;

    QString node;
    std::optional<int> place; ///< Slurm's index for it.
    int nodeGpus = 0;
    bool isEmulated = false;
    std::optional<qint64> cleanAt; ///< The last check that it passed before.
    qint64 foundAt = 0;
    std::optional<qint64> clearedAt;
    qint64 notedAt = 0; ///< When its latest proof was read here.
    bool isOverridden = false;
};

/// The GPUs of one attempt of a job, as Slurm named them.
struct HeldGpus
{
    bool operator==(const HeldGpus&) const = default;

    /// From `scontrol --details show job`, by each job's raw id.
    static QHash<qint64, HeldGpus> parse(const QByteArray& output);
    /// Slurm's indices. Empty where it gave none.
    QList<int> on(const QString& node) const;

    qint64 startTime = 0;
    QString text; ///< Lines of a host list, a space, and the GPUs of each of those nodes.
};

/// What a faulty GPU has to do with a job.
struct FaultMark
{
    enum class When { Now, Past, EarlierAttempt };

    /// "Ran on faulty GPU 5 of nid002002".
    QString title() const;
    QString explanation() const;
    QString advice() const;

    GpuFault fault;
    bool isCertain = false; ///< Otherwise the job ran on the node, and may have held other GPUs.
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
    /// That of the first member with a certain mark, or else with any.
    std::optional<FaultMark> markOf(const cluster::JobGroup& group) const;
    /// `text`, after the title of the job's mark if it has one.
    QString marked(const slurm::Job& job, const QString& text) const;
    /// `object`, with the job's `gpuFault` field.
    QJsonObject marked(const slurm::Job& job, QJsonObject object) const;
    /// True for a running job with a mark that Slurm may yet confirm or rule out.
    bool isWorthAsking(const slurm::Job& job) const;

    QList<GpuFault> all;
    QHash<QString, QList<HeldGpus>> heldByJob;
};

} // namespace outrigger::health
