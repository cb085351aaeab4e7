#pragma once

#include "gpuuse/summary.h"
#include "gpuuse/tools.h"

#include <QMap>

namespace outrigger::gpuuse {

/// One GPU over time. Times are seconds since 1970, by this computer's clock.
struct Track
{
    struct Point
    {
        double time = 0;
        Reading reading; ///< All its values are unknown during a pause.
        int weight = 1;  ///< How many readings were merged into it.
    };

    QString node;
    Reading latest;
    QList<Point> points;
    bool isCurrent = false; ///< True while `latest` is still valid.
    std::optional<double> idleSince;
    bool wasAlwaysIdle = true;
};

/// GPUs that have done nothing for a while.
struct Idleness
{
    /// Returns text such as "2 of 4 GPUs have been idle for 6 min".
    QString inWords() const;

    int idleGpus = 0;
    int gpus = 0;
    Seconds duration{}; ///< How long all of these GPUs have been idle.
};

/// The readings of one job's GPUs, in bounded memory.
class Usage
{
public:
    /// Past this many points, a GPU's neighbouring readings are merged.
    static constexpr qsizetype mostPoints = 720;
    /// Utilisation below this, in per cent, is idle.
    static constexpr double idleBelow = 3;
    /// Readings further apart than this, in seconds, have a pause between them.
    static constexpr double longestGap = 45;

    /// Any of the node's GPUs that `gpus` lacks becomes unknown.
    void add(const QString& node, double time, const QList<Reading>& gpus);
    /// Marks every GPU as unknown until its next reading.
    void pause();

    /// The tracks are keyed by node and GPU index.
    const QMap<std::pair<QString, int>, Track>& tracks() const { return m_tracks; }
    Summary summary() const;
    /// The mean over the GPUs whose utilisation is known at present.
    std::optional<double> utilisation() const;
    /// Unknown utilisation never counts as idle.
    std::optional<Idleness> idleness(Seconds atLeast) const;

private:
    void count(double time, const Reading& gpu);

    QMap<std::pair<QString, int>, Track> m_tracks;
    Summary m_totals;
    std::optional<double> m_lastTime;
};

} // namespace outrigger::gpuuse
