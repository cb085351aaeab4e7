#pragma once

#include "core/duration.h"
#include "script/options.h"

namespace outrigger::script {

/// Whether Slurm takes `value` for this option, as far as that does not depend on the cluster.
bool isValidValue(const Option& option, const QByteArray& value);

/// Returns what a refused value clearly means, such as "02:00:00" for "2h". Empty if that is not clear.
QByteArray repairValue(const Option& option, const QByteArray& value);

/// Parses a time limit and rounds it up to minutes, as sbatch does. 0 and -1 give `unlimitedTime`.
std::optional<Seconds> timeValue(const QByteArray& value);
/// Parses a size into bytes, rounded up to whole MiB.
std::optional<qint64> sizeValue(const QByteArray& value);
std::optional<int> countValue(const QByteArray& value);
/// Parses a node count, or the lower end of a range.
std::optional<int> nodesValue(const QByteArray& value);

/// Formats a size for sbatch, such as "32G" or "1536M".
QByteArray toSizeValue(qint64 bytes);

struct ArrayRange
{
    qint64 tasks = 0; ///< An index that is listed twice counts twice.
    qint64 highest = 0;
};
std::optional<ArrayRange> arrayValue(const QByteArray& value);

/// One item of `--gres`, `--gpus` or a similar option.
struct Resource
{
    QByteArray name;
    QByteArray type;
    int count = 1;
};
std::optional<QList<Resource>> resourcesValue(const Option& option, const QByteArray& value);

/// Returns the candidate that `word` is most likely a typo for. Empty if none is close.
QString closestTo(const QString& word, const QStringList& candidates);

} // namespace outrigger::script
