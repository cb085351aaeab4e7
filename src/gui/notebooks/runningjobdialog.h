#pragma once

#include "gui/context.h"

#include <QDialog>

class QFormLayout;
class QPushButton;

namespace Ui {
class RunningJobDialog;
}

namespace outrigger::gui {

/// Asks for one of the user's running jobs, on any cluster, and stays open until `apply` has succeeded.
class RunningJobDialog : public QDialog
{
    Q_OBJECT

public:
    using Apply = std::function<Task<Result<>>(cluster::ClusterPtr cluster, slurm::Job job)>;

    RunningJobDialog(Context& context, const QString& title, const QString& text, const QString& acceptText,
                     const std::function<bool(const slurm::Job&)>& suits, QWidget* parent);
    ~RunningJobDialog() override;

    QFormLayout* form() const;
    void setApply(Apply apply) { m_apply = std::move(apply); }
    void accept() override;

private:
    Task<> tryToApply();

    QList<std::pair<cluster::ClusterPtr, slurm::Job>> m_jobs;
    Apply m_apply;
    std::unique_ptr<Ui::RunningJobDialog> m_ui;
    QPushButton* m_accept;
};

} // namespace outrigger::gui
