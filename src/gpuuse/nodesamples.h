#pragma once

#include "gpuuse/tools.h"

#include <QHash>

namespace outrigger::gpuuse {

/// One node's GPU readings at one moment.
struct NodeSample
{
    QString node;
    QByteArray tool; ///< The name of the GPU tool. Empty if the node has none.
    Result<QList<Reading>> gpus;
    bool isReplayed = false; ///< The tool said that it only prints a recording.
};

/// Takes apart the output of resources/remote/gpuuse/node.sh, in which the nodes' lines are mixed.
class SampleReader
{
public:
    explicit SampleReader(const QStringList& nodes = {});

    /// The bytes may end in the middle of a line.
    QList<NodeSample> add(const QByteArray& bytes);
    /// The latest lines that were not samples, which are srun's own messages.
    const QByteArray& remarks() const { return m_remarks; }

private:
    std::optional<NodeSample> readLine(const QByteArray& line);

    QByteArray m_partial;
    QByteArray m_remarks;
    QHash<QString, QByteArray> m_answers;
};

} // namespace outrigger::gpuuse
