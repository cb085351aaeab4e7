#pragma once

#include "gui/context.h"

#include <QDialog>

namespace Ui {
class SiteDraftDialog;
}

namespace outrigger::gui {

class Card;

/// Shows a cluster's site profile, to review, edit and pass on. A cluster that has none gets a draft.
class SiteDraftDialog : public QDialog
{
    Q_OBJECT

public:
    SiteDraftDialog(Context& context, cluster::ClusterPtr cluster, QWidget* parent);
    ~SiteDraftDialog() override;

    void accept() override { useProfile(); }

private:
    Task<> draft();
    Result<sites::Profile> edited() const;
    void refresh();
    Task<> saveCopy();
    Task<> useProfile();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    std::unique_ptr<Ui::SiteDraftDialog> m_ui;
    Card* m_problem;
    QPushButton* m_saveCopy;
    QPushButton* m_use;
};

} // namespace outrigger::gui
