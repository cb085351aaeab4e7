#pragma once

#include "cluster/cluster.h"
#include "ssh/terminal.h"
#include "terminal/launch.h"
#include "terminal/screen.h"

namespace outrigger::terminal {

/// A screen joined to a program on a cluster, over the cluster's own login. Destroying it hangs up.
class Console : public QObject
{
    Q_OBJECT

public:
    Console(cluster::ClusterPtr cluster, Launch launch, QObject* parent = nullptr);
    ~Console() override;

    /// Runs the program, or runs it again if it has ended. It never restarts by itself, since a new job is billed.
    Task<> start();

    Screen& screen() { return m_screen; }
    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    Launch::Kind kind() const { return m_launch.kind; }
    bool isRunning() const { return m_terminal != nullptr; }
    /// Why it ended, unless the program simply exited.
    const std::optional<Error>& problem() const { return m_problem; }

signals:
    void stateChanged();

private:
    cluster::ClusterPtr m_cluster;
    Launch m_launch;
    Screen m_screen;
    std::shared_ptr<ssh::Terminal> m_terminal;
    std::optional<Error> m_problem;
};

} // namespace outrigger::terminal
