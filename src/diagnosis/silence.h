#pragma once

#include "diagnosis/jobfinding.h"

namespace outrigger::diagnosis {

/// What sampling shows of a running job's GPUs. Without sampling, nothing is known.
struct GpuActivity
{
    bool areAllIdle = false;
    std::optional<double> utilisation; ///< Per cent.
};

/// Tells from looks at a running job's logs whether it has hung. Times are seconds since 1970 on the cluster.
class Silence
{
public:
    static constexpr QStringView rule = u"hung";

    /// `written` is the latest write to any of the logs, and `size` is their sum.
    void look(qint64 now, qint64 written, qint64 size);
    /// Nothing unless the logs have been silent for far longer than usual, or for long while the GPUs are idle.
    std::optional<JobFinding> finding(qint64 started, const GpuActivity& gpus) const;

private:
    qint64 m_now = 0;
    qint64 m_written = 0;
    qint64 m_size = 0;
    qint64 m_longestPause = 0;
    int m_writesSeen = 0;
};

} // namespace outrigger::diagnosis
