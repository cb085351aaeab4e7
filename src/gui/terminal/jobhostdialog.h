#pragma once

#include "gui/context.h"
#include "jobhosts/jobhosts.h"

#include <QDialog>

namespace Ui {
class JobHostDialog;
}

namespace outrigger::gui {

class Card;

/// Makes a job's SSH host, and opens VS Code on it once the job runs.
class JobHostDialog : public QDialog
{
    Q_OBJECT

public:
    JobHostDialog(Context& context, cluster::ClusterPtr cluster, QString job, QWidget* parent);
    ~JobHostDialog() override;

    void accept() override;

private:
    Task<> makeHost();
    void includeHosts();
    void refresh();

    cluster::ClusterPtr m_cluster;
    QPointer<jobhosts::JobHosts> m_hosts;
    QString m_job;
    std::optional<jobhosts::Host> m_host;
    std::unique_ptr<Ui::JobHostDialog> m_ui;
    Card* m_include;
    Card* m_problem;
    QPushButton* m_open;
};

} // namespace outrigger::gui
