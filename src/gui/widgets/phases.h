#pragma once

#include "gui/theme.h"
#include "slurm/job.h"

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

} // namespace outrigger::gui
