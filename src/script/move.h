#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// Rewrites the partition, account, QOS and GPU request to suit `target`, and whatever its site rules out.
/// `kind` chooses among the profile's GPUs; without it, the script's own GPU type decides, or else the usual one.
QByteArray fitToTarget(const QByteArray& text, const Target& target, const sites::GpuKind* kind = nullptr);

/// Gives a GPU job that names no partition, account or QOS those that suit the cluster and its site profile.
QByteArray withUsualPlace(const QByteArray& text, const Target& target);

struct Move
{
    QByteArray text;
    QStringList changes;          ///< A sentence for each thing that was changed, added or dropped.
    QList<LintFinding> remaining; ///< What the user must still look at, such as CUDA-only lines.
};

/// Also drops what only made sense on the old cluster, such as its node names.
Move moveScript(const QByteArray& text, const Target& from, const Target& to);

/// Returns the user's default account there, or for a GPU job the one with the site's GPU suffix. Empty if none is
/// known.
QString usualAccount(const Target& target, bool gpuJob);

} // namespace outrigger::script
