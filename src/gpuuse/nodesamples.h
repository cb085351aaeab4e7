#pragma once

#include "gpuuse/tools.h"

#include <QHash>

namespace outrigger::gpuuse {

/// What one node had to say at one moment.
struct NodeSample
{
    QString node;
    QByteArray tool; ///< Empty if the node has none.
    Result<QList<Reading>> gpus;
    bool isReplayed = false; ///< The tool said that it only prints a recording.
};

/// Takes apart the output of resources/remote/gpuuse/node.sh, in which the nodes' lines are mixed.
class SampleReader
{
public:
    explicit SampleReader(const QStringList& nodes = {});

    /// Pieces may end anywhere.
    QList<NodeSample> add(const QByteArray& bytes);
    /// The last of the other lines, which are srun's own.
    const QByteArray& remarks() const { return m_remarks; }

private:
    std::optional<NodeSample> readLine(const QByteArray& line);

    QByteArray m_partial;
    QByteArray m_remarks;
    QHash<QString, QByteArray> m_answers;
};

} // namespace outrigger::gpuuse
