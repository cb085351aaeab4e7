#pragma once

#include "gui/jobs/jobsmodel.h"

#include <QTreeView>

namespace outrigger::gui {

/// The view of the jobs, with the user's choice of columns.
class JobTable : public QTreeView
{
    Q_OBJECT

public:
    JobTable(JobsModel* model, QSettings& settings);
    ~JobTable() override;

    QList<JobRow> selectedJobs() const;
    /// The menu has a checkable entry for each column.
    QMenu* columnMenu() const { return m_columnMenu; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setDefaultColumns();
    void fillColumnMenu();

    JobsModel* m_model;
    QSettings& m_settings;
    QMenu* m_columnMenu;
    QTimer m_tick;
};

} // namespace outrigger::gui
