#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace outrigger::slurm {

struct GpuCount
{
    bool operator==(const GpuCount&) const = default;

    QString type; ///< Empty where none is named.
    int count = 0;
    QList<int> indices; ///< From "(IDX:0,2-3)", where Slurm says which devices are in use.
};

/// The GPUs in a list of generic resources, in any version's spelling: "gpu:a100:3(S:0-1)", "gres:gpu:2",
/// "gres/gpu:a100=1". Other resources are left out.
QList<GpuCount> parseGpus(QStringView list);

/// The GPUs in a TRES list, where "gres/gpu=2,gres/gpu:a100=2" means two.
GpuCount gpusInTres(QStringView tres);

/// The memory of a MIG slice such as "1g.10gb". A whole GPU has none.
std::optional<int> sliceGigabytes(const QString& type);

/// One value of a TRES list, such as "mem".
QStringView tresValue(QStringView tres, QStringView name);

} // namespace outrigger::slurm
