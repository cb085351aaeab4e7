#pragma once

#include "core/duration.h"
#include "script/options.h"

namespace outrigger::script {

/// Whether Slurm takes `value` for this option, as far as that does not depend on the cluster.
bool isValidValue(const Option& option, const QByteArray& value);

/// What a refused value plainly means, such as "02:00:00" for "2h". Empty if that is not plain.
QByteArray repairValue(const Option& option, const QByteArray& value);

/// Rounded up to minutes, as sbatch does. 0 and -1 are `unlimitedTime`.
std::optional<Seconds> timeValue(const QByteArray& value);
/// In bytes, rounded up to whole MiB.
std::optional<qint64> sizeValue(const QByteArray& value);
std::optional<int> countValue(const QByteArray& value);
/// The least of a node count or range.
std::optional<int> nodesValue(const QByteArray& value);

/// As sbatch takes it: "32G", "1536M".
QByteArray toSizeValue(qint64 bytes);

struct ArrayRange
{
    qint64 tasks = 0; ///< An index that is listed twice counts twice.
    qint64 highest = 0;
};
std::optional<ArrayRange> arrayValue(const QByteArray& value);

/// One item of `--gres`, `--gpus` or their kin.
struct Resource
{
    QByteArray name;
    QByteArray type;
    int count = 1;
};
std::optional<QList<Resource>> resourcesValue(const Option& option, const QByteArray& value);

/// The candidate that `word` is most likely a slip for. Empty if none is close.
QString closestTo(const QString& word, const QStringList& candidates);

} // namespace outrigger::script
