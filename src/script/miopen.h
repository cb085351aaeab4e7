#pragma once

#include <QByteArrayList>

// The lines that give MIOpen a cache folder of the job's own, and remove it however the job ends.

namespace outrigger::script {

enum class MiopenFiles {
    Cache,
    CacheAndLocks, ///< MIOpen keeps its lock files in the temporary folder, so this moves that too.
};

/// For a Bash script on one node.
QByteArrayList miopenCacheLines(MiopenFiles files);

/// Adds the lines that suit this script on that many nodes. Adds nothing twice.
QByteArray withMiopenCache(const QByteArray& text, int nodes, MiopenFiles files);

/// As `withSetupLines`, but those of `miopenCacheLines` are made to suit the script.
QByteArray withRemedyLines(const QByteArray& text, int nodes, const QByteArrayList& lines);

} // namespace outrigger::script
