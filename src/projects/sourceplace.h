#pragma once

#include "cluster/cluster.h"
#include "projects/run.h"

// From a line of a traceback to the file on this computer.

namespace outrigger::projects {

struct SourcePlace
{
    QString path;
    int line = 0;
    qsizetype start = 0; ///< Where it stands in the log's line.
    qsizetype length = 0;
};

/// Finds `File "train.py", line 25` and `train.py:25` in a line of a log.
QList<SourcePlace> sourcePlacesIn(const QString& line);
/// The path from the project's folder. Empty for a file that is not in the run's folder.
QByteArray pathInProject(const Run& run, const QString& path);

enum class SourceState { Same, Changed, Unknown };
/// Compares the local file with the one that the run was sent.
Task<SourceState> compareWithRun(cluster::ClusterPtr cluster, Run run, QByteArray projectFolder, QByteArray path);

/// The words that open a file at a line. `setting` is the user's command, with {file} and {line} in it. Without one, it
/// is that of the first well-known editor that is installed. Empty if there is none.
QStringList editorCommand(const QString& setting, const QString& file, int line);

} // namespace outrigger::projects
