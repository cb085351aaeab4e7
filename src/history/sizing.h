#pragma once

#include "history/record.h"
#include "history/rerun.h"
#include "sites/profile.h"

namespace outrigger::history {

/// A smaller request that would have been enough. Only the parts that are worth changing are set.
struct RightSize
{
    /// Empty unless the job succeeded: a failed one may have needed more than it got to use.
    static RightSize of(const Record& record, const sites::Profile& site);

    bool isEmpty() const { return !time && !memoryPerNode && !cpus; }
    /// Returns text such as "30 min and 12 GiB on each node".
    QString describe() const;
    Rerun applyTo(Rerun rerun, const Record& record, const sites::Profile& site) const;

    std::optional<Seconds> time;
    std::optional<qint64> memoryPerNode;
    std::optional<int> cpus; ///< The total for the whole job.
};

/// Asks for `bytes` on each node, with the option that the script already uses or that the site allows.
void requestMemory(Rerun& rerun, qint64 bytes, qint64 cpusPerNode, const sites::Profile& site);

} // namespace outrigger::history
