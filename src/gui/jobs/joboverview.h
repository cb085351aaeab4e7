#pragma once

#include "gui/jobs/jobrow.h"

#include <QScrollArea>

class QLabel;

namespace outrigger::gui {

class LogLocator;

/// Everything that Slurm said about a job.
class JobOverview : public QScrollArea
{
    Q_OBJECT

public:
    explicit JobOverview(QWidget* parent = nullptr);

    /// `logs` are those of the job, or of the task whose log shows.
    void setJob(const JobRow& row, const LogLocator& logs);

private:
    QList<QLabel*> m_values;
};

} // namespace outrigger::gui
