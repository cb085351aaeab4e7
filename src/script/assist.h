#pragma once

#include "script/lint.h"

namespace outrigger::script {

struct Suggestion
{
    QByteArray text;
    QString detail;
};

struct Completion
{
    Span replaces; ///< The part of the word that has been typed.
    QList<Suggestion> suggestions;
};

/// Suggests what could follow `offset`: options, their values, module names, or Slurm's variables. `jobs` are the
/// user's own, as ids with their names, for dependencies.
Completion complete(const Script& script, qsizetype offset, const Target& target, const QList<Suggestion>& jobs = {});

/// The values that the target offers for an option, given the script's other options.
QList<Suggestion> valuesFor(const Option& option, const Script& script, const Target& target, int part = 0);
/// Returns text such as "3 of 16 GPUs free · up to 24 h".
QString describePartition(const slurm::Partition& partition);
/// The GPU types of a partition, with how many are free.
QList<Suggestion> gpuTypesFor(const QString& partition, const Target& target);

/// Returns plain text that explains the option at `offset` and its value. Empty if there is no option.
QString helpAt(const Script& script, qsizetype offset);

} // namespace outrigger::script
