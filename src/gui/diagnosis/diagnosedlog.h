#pragma once

#include "gui/context.h"

#include <QWidget>

namespace outrigger::gui {

class JobDiagnosis;
class LogView;

/// A job's log under its diagnosis.
class DiagnosedLog : public QWidget
{
    Q_OBJECT

public:
    explicit DiagnosedLog(Context& context, QWidget* parent = nullptr);

    /// As `LogView::setJob`. A fix is for this task of an array, unless `tasks` names others.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const QString& waitingReason,
                const slurm::Tasks& tasks = {});

private:
    slurm::Job m_job;
    bool m_hasChosenErrors = false; ///< For this job's evidence, so the next job starts at its output again.
    JobDiagnosis* m_diagnosis;
    LogView* m_log;
};

} // namespace outrigger::gui
