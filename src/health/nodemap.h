#pragma once

#include "cluster/jobgroup.h"
#include "health/ledger.h"

namespace outrigger::health {

enum class GpuUse : quint8 { Free, InUse, Mine, Unavailable };

struct GpuCell
{
    QString type;
    GpuUse use = GpuUse::Free;
    std::optional<Verdict> verdict; ///< Empty if no check has given an answer for it.
};

struct NodeTile
{
    /// This considers only the checks, not the user's failing jobs.
    bool hasFinding() const { return health.verdict() >= Verdict::Suspect; }
    /// Returns text such as "No fault found, 1 of 8 checked" or "Not checked".
    QString healthInWords() const;
    /// Returns text such as "3 of 8 GPUs free" or "Drained: bad fan".
    QString useInWords() const;

    slurm::Node node;
    QList<GpuCell> cells; ///< The cells are in the order of Slurm's GPU indices.
    NodeHealth health;
    bool isAvoided = false;
    bool isBeingChecked = false;
    QString failingEvidence; ///< Set where the user's jobs keep failing.
};

struct GpuTally
{
    int free = 0;
    int all = 0;
};

/// A cluster's GPU nodes by partition. It never changes once built.
struct NodeMap
{
    struct Sources
    {
        QList<slurm::Node> nodes;
        std::shared_ptr<const slurm::Facts> facts; ///< May be null.
        QList<cluster::JobGroup> myJobs;
        HealthByNode health;
        QStringList avoided;
        QSet<QString> beingChecked;
        QMap<QString, QString> failing;
        QString filter; ///< Words that must all match, or a host list.
    };

    struct Section
    {
        QString partition;
        QString summary; ///< For example "mi250x · 142 of 480 GPUs free · limit 24 h". It ignores the filter.
        QList<int> tiles;
    };

    static NodeMap build(const Sources& sources);

    /// Null if there is no such node.
    const NodeTile* find(const QString& name) const;

    QList<NodeTile> tiles;         ///< All nodes sorted by name, including those that the filter hides.
    QList<Section> sections;       ///< Only the sections that have a tile to show.
    QMap<QString, GpuTally> tally; ///< By type. It counts the user's jobs that started after the nodes were read.
    bool hasEmulatedResults = false;
};

/// Counts the GPUs of each type. A GPU is not free on a node that takes no jobs or has no CPU left.
QMap<QString, GpuTally> tallyGpus(const QList<slurm::Node>& nodes);
/// Returns text such as "12 of 32 mi250x, 0 of 4 A100".
QString freeGpusInWords(const QMap<QString, GpuTally>& tally);

} // namespace outrigger::health
