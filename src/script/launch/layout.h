#pragma once

#include "script/launch/trace.h"

namespace outrigger::script {

/// The processes that a launcher starts on its node. Nothing if that is not known.
std::optional<qint64> processesOnNode(const Step& step, const Allocation& job);
/// The nodes that a launcher or library is told to expect.
std::optional<qint64> nodesExpectedBy(const ToolUse& use);
/// Returns true for a launcher that has to be started on each node.
bool staysOnItsNode(const ToolUse& launcher);
/// The step that does the job's main work. Null if there is none.
const Step* mainStep(const Trace& trace);

/// How the main work is laid out over the job's nodes and GPUs.
struct Layout
{
    /// Nothing where the script does not tell.
    static std::optional<Layout> of(const Script& script);

    /// Returns text such as "2 nodes × 4 processes, 8 of 8 GPUs used".
    QString inWords() const;
    bool isWasteful() const;

    int nodes = 1;
    int nodesUsed = 1;
    int processesPerNode = 1;
    int gpusPerNode = 0;
    std::optional<int> gpusUsedPerNode; ///< Not known where a process can drive several.
};

} // namespace outrigger::script
