#pragma once

#include "cluster/cluster.h"
#include "gpuuse/allocation.h"
#include "gpuuse/nodesamples.h"
#include "gpuuse/usage.h"

namespace outrigger::gpuuse {

struct Timing
{
    std::chrono::milliseconds interval = 5s;
    Seconds idleAfter = 5min;
};

/// Reads one job's GPUs through a step of that job, from `start` until `stop`, the job's end or the connection's.
/// Get it from Samplers, so that all panes share it. Its readings outlast a stop.
class Sampler : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Starting, Sampling };

    /// At most this many of a job's nodes are read.
    static constexpr qsizetype mostNodes = 64;

    Sampler(cluster::Cluster& cluster, QString jobId, Timing timing, QObject* parent);
    ~Sampler() override;

    /// Does nothing if the sampler is already running.
    void start();
    void stop();

    const QString& jobId() const { return m_jobId; }
    /// Returns true once a later job has reused this job's id.
    bool isOfEarlierJob() const;
    State state() const { return m_state; }
    /// Explains why sampling stopped, or else what is wrong on some of the nodes.
    std::optional<Error> problem() const;
    const Usage& usage() const { return m_usage; }
    /// Once the sampler has started, this includes what earlier runs of the app sampled.
    Summary summary() const;
    std::optional<Idleness> idleness() const { return m_usage.idleness(m_timing.idleAfter); }
    /// Counts all GPUs that the job holds, including those that are not read.
    int gpusHeld() const { return m_gpusHeld; }
    const QByteArray& tool() const { return m_tool; }
    /// The srun command line of the latest start.
    const QByteArray& command() const { return m_command; }

signals:
    void changed();
    /// This is emitted once, and again only after a time in which no GPU was idle.
    void wentIdle(const outrigger::gpuuse::Idleness& idleness);
    void saveFailed(const outrigger::Error& error);

private:
    struct Node
    {
        Grant grant;
        QDeadlineTimer due;
        std::optional<Error> problem;
    };

    Task<> run(std::stop_token stopped);
    Task<Result<QList<Grant>>> findGpus(slurm::Job job);
    ssh::Command prepareStep(const slurm::Job& job, QList<Grant> grants, const std::stop_token& stopped);
    Task<> giveWayIfOnlyChannel(std::stop_token stopped);
    void take(const NodeSample& report);
    void noticeSilence();
    std::optional<Error> explainEnd(const Result<Output>& output) const;
    std::optional<Error> nodeProblem() const;
    void finish(std::optional<Error> problem);
    Task<> save();

    cluster::Cluster& m_cluster;
    QString m_jobId;
    slurm::Job m_job; ///< The job as it was when sampling last started.
    Timing m_timing;
    State m_state = State::Stopped;
    std::optional<Error> m_problem;
    std::stop_source m_stop;

    QByteArray m_command;
    QMap<QString, Node> m_nodes;
    int m_gpusHeld = 0;
    QByteArray m_tool;
    SampleReader m_reader;
    QTimer m_silenceCheck;

    Usage m_usage;
    std::optional<Summary> m_earlier;
    QDeadlineTimer m_nextSave;
    bool m_isReplayed = false;
    bool m_wasIdle = false;
};

} // namespace outrigger::gpuuse
