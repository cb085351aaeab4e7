#pragma once

#include "gui/context.h"
#include "script/lint.h"
#include "terminal/launch.h"

#include <QDialog>

namespace Ui {
class NewJobDialog;
}

namespace outrigger::gui {

class Card;
class CostLabel;
class ResourceForm;

/// Asks what an interactive job needs, with the editor's own form. It remembers the last request for each cluster.
class NewJobDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Use { Terminal, Editor };

    NewJobDialog(Context& context, cluster::ClusterPtr cluster, Use use, QWidget* parent);
    ~NewJobDialog() override;

    /// Once the dialog has been accepted, a terminal has its launch, and an editor's job has been submitted.
    const terminal::Launch& launch() const { return m_launch; }
    const QString& submittedJob() const { return m_submittedJob; }

    void accept() override { planAndAccept(); }

private:
    script::Target target() const;
    Task<> loadChoices();
    void showFindings();
    QString settingsKey() const;
    Task<Result<>> plan(script::Script request);
    Task<Result<>> submit(script::Script request);
    Task<> planAndAccept();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    Use m_use;
    ResourceForm* m_form;
    Card* m_notice;
    CostLabel* m_cost;
    QPushButton* m_start;
    terminal::Launch m_launch;
    QString m_submittedJob;
    std::unique_ptr<Ui::NewJobDialog> m_ui;
};

} // namespace outrigger::gui
