#include "gpuuse/usage.h"

#include "core/tr.h"

namespace outrigger::gpuuse {
namespace {

void mergeInto(Track::Point& point, const Track::Point& next)
{
    const double share = double(next.weight) / (point.weight + next.weight);
    for (const auto mean : {&Reading::utilisation, &Reading::temperature, &Reading::power}) {
        const std::optional<double>& other = next.reading.*mean;
        if (other)
            point.reading.*mean = std::lerp((point.reading.*mean).value_or(*other), *other, share);
    }
    // Merged points keep the peak memory, since the peak is what makes a job run out.
    for (const auto peak : {&Reading::memoryUsed, &Reading::memoryShare})
        point.reading.*peak = std::max(point.reading.*peak, next.reading.*peak);
    point.time = std::lerp(point.time, next.time, share);
    point.weight += next.weight;
}

/// Divides the time into equal intervals, and merges the points in each into one.
QList<Track::Point> thinned(const QList<Track::Point>& points)
{
    constexpr qsizetype stretches = Usage::mostPoints / 2;
    const double start = points.first().time;
    const double stretch = std::max((points.last().time - start) / stretches, 0.001);
    const auto stretchOf = [&](const Track::Point& point) { return qint64((point.time - start) / stretch); };
    QList<Track::Point> kept;
    for (const Track::Point& point : points) {
        if (!kept.isEmpty() && stretchOf(kept.last()) == stretchOf(point))
            mergeInto(kept.last(), point);
        else
            kept.append(point);
    }
    return kept;
}

void extend(Track& track, double time, const Reading& gpu)
{
    if (!track.points.isEmpty()) {
        const double last = track.points.last().time;
        // The clock may have been set back.
        time = std::max(time, last);
        if (!track.isCurrent || time - last > Usage::longestGap) {
            track.points.append(Track::Point{std::midpoint(last, time)});
            track.idleSince.reset();
        }
    }
    if (track.points.size() >= Usage::mostPoints)
        track.points = thinned(track.points);
    track.points.append({time, gpu});
    track.points.last().reading.model.clear();
    track.latest = gpu;
    track.isCurrent = true;

    const bool isIdle = gpu.utilisation && *gpu.utilisation < Usage::idleBelow;
    track.idleSince = isIdle ? std::optional(track.idleSince.value_or(time)) : std::nullopt;
    track.wasAlwaysIdle = track.wasAlwaysIdle && isIdle;
}

} // namespace

QString Idleness::inWords() const
{
    const QString time = formatDuration(duration);
    if (idleGpus == gpus)
        return gpus == 1 ? Tr::tr("The GPU has been idle for %1").arg(time)
                         : Tr::tr("All %1 GPUs have been idle for %2").arg(gpus).arg(time);
    return idleGpus == 1 ? Tr::tr("1 of %1 GPUs has been idle for %2").arg(gpus).arg(time)
                         : Tr::tr("%1 of %2 GPUs have been idle for %3").arg(idleGpus).arg(gpus).arg(time);
}

void Usage::add(const QString& node, double time, const QList<Reading>& gpus)
{
    for (auto track = m_tracks.lowerBound({node, 0}); track != m_tracks.end() && track->node == node; ++track) {
        if (std::ranges::find(gpus, track->latest.index, &Reading::index) == gpus.end())
            track->isCurrent = false;
    }
    for (const Reading& gpu : gpus) {
        Track& track = m_tracks[{node, gpu.index}];
        track.node = node;
        extend(track, time, gpu);
        count(time, gpu);
    }
}

void Usage::count(double time, const Reading& gpu)
{
    if (const double gap = time - m_lastTime.value_or(time); gap > 0 && gap <= longestGap)
        m_totals.seconds += gap;
    m_lastTime = time;
    if (gpu.utilisation) {
        m_totals.utilisationSum += *gpu.utilisation;
        ++m_totals.utilisationCount;
    }
    if (gpu.memoryUsed && qint64(*gpu.memoryUsed) > m_totals.peakMemory) {
        m_totals.peakMemory = qint64(*gpu.memoryUsed);
        m_totals.memoryTotal = gpu.memoryTotal;
    }
}

void Usage::pause()
{
    m_lastTime.reset();
    for (Track& track : m_tracks)
        track.isCurrent = false;
}

Summary Usage::summary() const
{
    Summary summary = m_totals;
    summary.gpus = int(m_tracks.size());
    summary.idleGpus = int(std::ranges::count_if(m_tracks, &Track::wasAlwaysIdle));
    return summary;
}

std::optional<double> Usage::utilisation() const
{
    Summary present;
    for (const Track& track : m_tracks) {
        if (track.isCurrent && track.latest.utilisation) {
            present.utilisationSum += *track.latest.utilisation;
            ++present.utilisationCount;
        }
    }
    return present.meanUtilisation();
}

std::optional<Idleness> Usage::idleness(Seconds atLeast) const
{
    Idleness found{0, int(m_tracks.size()), Seconds::max()};
    for (const Track& track : m_tracks) {
        if (!track.isCurrent || !track.idleSince)
            continue;
        if (const Seconds duration(qint64(track.points.last().time - *track.idleSince)); duration >= atLeast) {
            ++found.idleGpus;
            found.duration = std::min(found.duration, duration);
        }
    }
    return found.idleGpus > 0 ? std::optional(found) : std::nullopt;
}

} // namespace outrigger::gpuuse
