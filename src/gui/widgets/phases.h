#pragma once

#include "core/tr.h"
#include "gui/theme.h"
#include "slurm/job.h"
#include "slurm/neverstarts.h"

namespace outrigger::gui {

/// A job's phase looks the same wherever it shows.
inline Tone toneOf(slurm::Phase phase)
{
    constexpr Tone tones[] = {Tone::Good, Tone::Warning, Tone::Bad, Tone::Neutral, Tone::Neutral, Tone::Neutral};
    return tones[int(phase)];
}

inline QString symbolOf(slurm::Phase phase)
{
    return QStringList{"▶", "◷", "✕", "?", "⊘", "✓"}[int(phase)];
}

/// A job that cannot start must not look like one that merely waits.
inline Tone toneOf(const slurm::Job& job)
{
    return slurm::cannotStart(job) ? Tone::Bad : toneOf(job.phase());
}

inline QString symbolOf(const slurm::Job& job)
{
    return slurm::cannotStart(job) ? QString("⚠") : symbolOf(job.phase());
}

/// Marks what was last known of a job, which may be nothing.
inline QString outOfDate(const QString& details)
{
    return details.isEmpty() ? Tr::tr("Out of date") : Tr::tr("Out of date · %1").arg(details);
}

} // namespace outrigger::gui
