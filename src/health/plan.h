#pragma once

#include "core/duration.h"
#include "core/result.h"
#include "sites/profile.h"
#include "slurm/facts.h"
#include "slurm/nodes.h"

namespace outrigger::health {

enum class Level { Environment, Quick, Soak };

/// The user's options for a series of checks. Empty fields are chosen for each node.
struct CheckRequest
{
    static constexpr int mostNodes = 10'000;
    static constexpr Seconds longestSoak{24 * 3600};
    static constexpr Seconds longestWait{7 * 24 * 3600};
    static constexpr int mostJobsQueued = 100;

    /// Adds an `nn.Linear` layer to the Python check. `shape` is "BATCH,IN,OUT".
    Result<> addShape(QString shape);

    QStringList nodes;
    Level level = Level::Quick;
    Seconds soak{600};
    std::optional<int> gpus;   ///< At most this many GPUs are checked on each node.
    bool onlyFreeGpus = false; ///< Checks only the GPUs that are free now, so that no job waits.
    QString partition;
    QString account;
    QString qos;
    QString constraint; ///< For `--constraint`, which some sites demand.

    bool checksPython = false;
    QByteArray python;    ///< A shell command. Empty for the site's PyTorch, or else `python3`.
    QByteArrayList setup; ///< Shell commands that run first in each job. Each must succeed.
    QByteArrayList probeOptions;

    int mostQueued = 4;
    Seconds wait{3600}; ///< How long each job may wait for its node.
};

/// The job that checks one node.
struct CheckJob
{
    /// A shell command that submits it.
    QByteArray command() const;

    QString node;
    int nodeGpus = 0;
    QByteArrayList options;
    QByteArray script;
};

struct CheckPlan
{
    struct Entry
    {
        CheckJob job;
        QString partition;
        QString account;
        int gpusReached = 0;
        int gpusBilled = 0;
        bool billsWholeNode = false;
        bool mustWait = false; ///< The resources that the job asks for are in use now.
        Seconds timeLimit{};
    };

    /// Returns the GPU-hours used if every job runs to its time limit.
    double worstGpuHours() const;
    /// The cost, the GPUs reached, the pace and what is left out, one to a line.
    QStringList summary() const;

    QList<Entry> entries;           ///< Idle nodes first.
    QMap<QString, QString> skipped; ///< The reason for skipping each node, by its name.
    Level level = Level::Quick;
    int mostQueued = 4;
    bool isPacedByLimit = false; ///< The user's limit on queued jobs made `mostQueued` lower.
    Seconds wait{};
};

/// The facts about a cluster that planning needs.
struct Site
{
    sites::Profile profile;
    std::shared_ptr<const slurm::Facts> facts;
    QList<slurm::Node> nodes;
    QByteArray stateFolder;
};

/// Plans the checks without asking the cluster anything.
Result<CheckPlan> planChecks(const CheckRequest& request, const Site& site);

/// The command that runs the site's PyTorch.
QByteArray usualPython(const sites::Profile& profile, const sites::GpuKind* kind);

} // namespace outrigger::health
