#pragma once

#include "gui/jobs/jobrow.h"

#include <QScrollArea>

class QLabel;

namespace outrigger::gui {

/// Everything that Slurm said about a job.
class JobOverview : public QScrollArea
{
    Q_OBJECT

public:
    explicit JobOverview(QWidget* parent = nullptr);

    void setJob(const JobRow& row);

private:
    QList<QLabel*> m_values;
};

} // namespace outrigger::gui
