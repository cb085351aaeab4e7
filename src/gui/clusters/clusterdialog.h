#pragma once

#include "cluster/clustercheck.h"
#include "gui/context.h"

#include <QDialog>

namespace Ui {
class ClusterDialog;
}

namespace outrigger::gui {

class Card;
class CheckList;
class SiteChoice;

/// Adds a cluster, or edits one, after testing it step by step.
class ClusterDialog : public QDialog
{
    Q_OBJECT

public:
    ClusterDialog(Context& context, cluster::ClusterPtr existing, QWidget* parent);
    ~ClusterDialog() override;

    /// The primary button tests the settings first, and saves once the test has passed.
    void accept() override;

    /// Null unless a new cluster has been saved.
    const cluster::ClusterPtr& added() const { return m_added; }

protected:
    bool event(QEvent* event) override;

private:
    enum class Stage { Untested, Testing, Passed, Failed, Saving };

    cluster::Settings settings() const;
    void addSiteChoice();
    void discardTest();
    void enter(Stage stage);
    Task<> offerAliases();
    Task<> test();
    Task<> save();

    Context& m_context;
    cluster::ClusterPtr m_existing;
    cluster::ClusterPtr m_added;
    std::unique_ptr<Ui::ClusterDialog> m_ui;
    SiteChoice* m_site;
    QString m_offeredHost;
    CheckList* m_steps;
    Card* m_problem;
    QPushButton* m_primary = nullptr;
    QPushButton* m_saveUntested;
    std::unique_ptr<cluster::ClusterCheck> m_check;
    Stage m_stage = Stage::Untested;
};

} // namespace outrigger::gui
