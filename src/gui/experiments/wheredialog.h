#pragma once

#include "core/replyscope.h"
#include "experiments/placement.h"
#include "gui/context.h"

#include <QDialog>

namespace Ui {
class WhereDialog;
}

namespace outrigger::gui {

/// Asks every connected cluster when a script would start there. Show it with `runDialog()`.
class WhereDialog : public QDialog
{
    Q_OBJECT

public:
    WhereDialog(Context& context, experiments::PlacementQuestion question, const QString& acceptText, QWidget* parent);
    ~WhereDialog() override;

    /// The selected row, with the shorter time limit if the user has ticked that.
    experiments::Placement chosen() const;

private:
    void askAll();
    Task<> ask(cluster::ClusterPtr cluster);
    void showRows();
    void showChoice();

    Context& m_context;
    experiments::PlacementQuestion m_question;
    QList<experiments::Placement> m_placements;
    QStringList m_unanswered;
    bool m_hasUserChosen = false;
    ReplyScope m_replies;
    std::unique_ptr<Ui::WhereDialog> m_ui;
    QPushButton* m_again;
    QPushButton* m_accept = nullptr;
};

} // namespace outrigger::gui
