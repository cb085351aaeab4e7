#pragma once

#include <QByteArrayList>

// The lines that give MIOpen a cache folder of the job's own, and remove it however the job ends.

namespace outrigger::script {

enum class MiopenFiles {
    Cache,
    CacheAndLocks, ///< MIOpen keeps its lock files in the temporary folder, so this moves that too.
};

/// Returns the lines for a Bash script that runs on one node.
QByteArrayList miopenCacheLines(MiopenFiles files);

/// Adds the lines that suit this script on this many nodes, unless they are already there.
QByteArray withMiopenCache(const QByteArray& text, int nodes, MiopenFiles files);

/// Works like `withSetupLines`, except that the lines of `miopenCacheLines` are adapted to the script.
QByteArray withRemedyLines(const QByteArray& text, int nodes, const QByteArrayList& lines);

} // namespace outrigger::script
