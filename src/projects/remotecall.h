#pragma once

#include "cluster/cluster.h"

namespace outrigger::projects {

/// Values for the scripts in resources/remote/projects/, as shell variables.
class ShellValues
{
public:
    ShellValues& set(const QByteArray& name, const QByteArray& value);
    ShellValues& setList(const QByteArray& name, const QByteArrayList& values);
    ShellValues& setFlag(const QByteArray& name, bool isSet) { return set(name, isSet ? "1" : ""); }

    const QByteArray& text() const { return m_text; }

private:
    QByteArray m_text;
};

/// Calls a function of send.sh or records.sh. An exit code other than 0 is an error.
Task<Result<Output>> callOnCluster(cluster::ClusterPtr cluster, const char* function, ShellValues values,
                                   QByteArray input = {});

} // namespace outrigger::projects
