#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// Rewrites the partition, account, QOS and GPU request to suit `target`, and whatever its site rules out.
/// `kind` chooses among the profile's GPUs; without it, the script's own GPU type decides, or else the usual one.
QByteArray fitToTarget(const QByteArray& text, const Target& target, const sites::GpuKind* kind = nullptr);

struct Move
{
    QByteArray text;
    QStringList changes;          ///< A sentence for each thing that was changed, added or dropped.
    QList<LintFinding> remaining; ///< What the user must still look at, such as CUDA-only lines.
};

/// Also drops what only made sense on the old cluster, such as its node names.
Move moveScript(const QByteArray& text, const Target& from, const Target& to);

/// The user's account for a job there: their default, or its GPU twin. Empty if none is known.
QString usualAccount(const Target& target, bool gpuJob);

} // namespace outrigger::script
