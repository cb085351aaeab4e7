#pragma once

#include "gui/context.h"
#include "script/lint.h"
#include "terminal/launch.h"

#include <QDialog>

namespace outrigger::gui {

class Card;
class CostLabel;
class ResourceForm;

/// Asks what an interactive job needs, with the editor's own form. It remembers the last request for each cluster.
class NewJobDialog : public QDialog
{
    Q_OBJECT

public:
    NewJobDialog(Context& context, cluster::ClusterPtr cluster, QWidget* parent);

    /// The result is valid once the dialog has been accepted.
    const terminal::Launch& launch() const { return m_launch; }

    void accept() override { planAndAccept(); }

private:
    script::Target target() const;
    Task<> loadChoices();
    void showFindings();
    Task<Result<terminal::Launch>> plan(script::Script request);
    Task<> planAndAccept();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    ResourceForm* m_form;
    Card* m_notice;
    CostLabel* m_cost;
    QPushButton* m_start;
    terminal::Launch m_launch;
};

} // namespace outrigger::gui
