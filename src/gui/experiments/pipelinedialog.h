#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"
#include "projects/steps.h"

#include <QDialog>

namespace Ui {
class PipelineDialog;
}

namespace outrigger::gui {

/// Puts a pipeline together, starting from the project's steps. Show it with `runDialog()`.
class PipelineDialog : public QDialog
{
    Q_OBJECT

public:
    /// `canSave` offers to add the steps to outrigger.toml, which must have none.
    PipelineDialog(QByteArrayList scripts, const QList<projects::Step>& steps, bool canSave,
                   cluster::ClusterPtr cluster, QByteArray folder, QWidget* parent);
    ~PipelineDialog() override;

    /// In running order.
    Result<QList<projects::Step>> steps() const;
    bool wantsSaving() const;

protected:
    bool focusNextPrevChild(bool isForward) override;

private:
    struct Fields;

    void addStep(const projects::Step& step);
    void rename(Fields& fields, const QString& name);
    void showGraph();
    Task<> showCost(QList<projects::Step> ordered);

    QByteArrayList m_scripts;
    cluster::ClusterPtr m_cluster;
    QByteArray m_folder;
    ReplyScope m_replies;
    std::vector<std::shared_ptr<Fields>> m_fields;
    std::unique_ptr<Ui::PipelineDialog> m_ui;
    QPushButton* m_accept = nullptr;
};

} // namespace outrigger::gui
