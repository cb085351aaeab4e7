#pragma once

#include "gui/context.h"

#include <QWidget>

namespace outrigger::gui {

class JobDiagnosis;
class LogLocator;
class LogView;

/// A job's log under its diagnosis.
class DiagnosedLog : public QWidget
{
    Q_OBJECT

public:
    explicit DiagnosedLog(Context& context, QWidget* parent = nullptr);

    /// Works like `LogView::setJob`. A fix applies to this task of an array, unless `tasks` names others.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const QString& waitingReason,
                const slurm::Tasks& tasks = {});
    const LogLocator& logLocator() const;

private:
    slurm::Job m_job;
    /// True if the error log was chosen to show evidence. The next job then starts at its output again.
    bool m_hasChosenErrors = false;
    JobDiagnosis* m_diagnosis;
    LogView* m_log;
};

} // namespace outrigger::gui
