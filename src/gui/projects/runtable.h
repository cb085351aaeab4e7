#pragma once

#include "cluster/cluster.h"
#include "gui/theme.h"
#include "health/faults.h"
#include "projects/run.h"

#include <QTreeView>

namespace outrigger::gui {

enum class RunColumn { State, Name, Command, Code, Cluster, Job, Started, Time, Details };

/// A line of the table of runs, in the user's words.
struct RunRow
{
    /// `runs` holds all of the cluster's.
    RunRow(cluster::ClusterPtr cluster, projects::Run run, const QMap<QString, projects::Run>& runs,
           const std::function<QString(const slurm::Job&)>& noteOn);

    QString text(RunColumn column) const;
    Tone tone() const;
    QString symbol() const;
    QString waitingReason() const;
    std::optional<health::FaultMark> faultMark() const;
    /// An array's first task in its most important phase. Null for a run without a job.
    const slurm::Job* job() const { return group ? &group->lead() : nullptr; }

    cluster::ClusterPtr cluster;
    projects::Run run;
    std::optional<cluster::JobGroup> group; ///< Each task's latest job, which may be of several arrays.
    QString blocker;                        ///< The title of the failed run that keeps it from starting.
    QString stretch;
    qsizetype unsubmittedTasks = 0;
    QString note; ///< The cause of a failure, if it is known.
    bool isStale = false;
    health::KnownFaults faults;
};

class RunTable : public QTreeView
{
    Q_OBJECT

public:
    RunTable();

    /// The selection stays with its runs.
    void setRows(QList<RunRow> rows);
    const QList<RunRow>& rows() const;
    QList<RunRow> selectedRuns() const;
    /// Returns false if the run is not listed.
    bool selectRun(const QString& id);

private:
    class Model;
    Model* m_model;
};

} // namespace outrigger::gui
