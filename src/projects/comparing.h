#pragma once

#include "cluster/cluster.h"
#include "projects/run.h"

namespace outrigger::projects {

struct ComparedRun
{
    cluster::ClusterPtr cluster;
    Run run;
};

/// What a run was, as titles and values: its code, script, arguments, modules and nodes.
QList<std::pair<QString, QString>> factsOf(const ComparedRun& compared);

/// A unified diff of the two runs' facts, scripts and files. The files are read from their clusters, and if that fails
/// the diff ends with the reason.
Task<QByteArray> compareRuns(ComparedRun before, ComparedRun after);

} // namespace outrigger::projects
