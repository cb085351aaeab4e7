#pragma once

#include "cluster/cluster.h"
#include "projects/workingtree.h"

#include <QDialog>

namespace Ui {
class NewScriptDialog;
}

namespace outrigger::gui {

class Card;
class Context;
class JobForm;

/// Writes a job script into a project, from the form. Show it with `runDialog()`.
class NewScriptDialog : public QDialog
{
    Q_OBJECT

public:
    NewScriptDialog(Context& context, const projects::WorkingTree& tree, const cluster::ClusterPtr& cluster,
                    QWidget* parent);
    ~NewScriptDialog() override;

    /// From the project's folder.
    QByteArray path() const;
    void accept() override;

private:
    Task<> fitToCluster(cluster::ClusterPtr cluster, QByteArray command);
    void showText(const QByteArray& text);

    QByteArray m_folder;
    bool m_isEdited = false;
    JobForm* m_form;
    Card* m_problem;
    std::unique_ptr<Ui::NewScriptDialog> m_ui;
};

} // namespace outrigger::gui
