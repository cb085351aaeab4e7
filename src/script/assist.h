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
    Span replaces; ///< What has been typed of the word.
    QList<Suggestion> suggestions;
};

/// What could follow `offset`: options, their values, module names, or Slurm's variables.
/// `jobs` are the user's own, as ids with their names, for dependencies.
Completion complete(const Script& script, qsizetype offset, const Target& target, const QList<Suggestion>& jobs = {});

/// The values that the target offers for an option, given the script's other options.
QList<Suggestion> valuesFor(const Option& option, const Script& script, const Target& target, int part = 0);
/// "3 of 16 GPUs free · up to 24 h".
QString describePartition(const slurm::Partition& partition);
/// The GPU types of a partition, with how many are free.
QList<Suggestion> gpuTypesFor(const QString& partition, const Target& target);

/// Plain text about the option at `offset`, and what its value comes to. Empty if there is no option.
QString helpAt(const Script& script, qsizetype offset);

} // namespace outrigger::script
