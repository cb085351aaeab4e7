#pragma once

#include "slurm/job.h"

#include <QTreeWidget>

namespace outrigger::gui {

/// Lists each attempt of a job that was requeued. It is hidden for any other job.
class AttemptTable : public QTreeWidget
{
    Q_OBJECT

public:
    explicit AttemptTable(QWidget* parent = nullptr);

    void setJob(const slurm::Job& job);

private:
    QList<QStringList> m_rows;
};

} // namespace outrigger::gui
