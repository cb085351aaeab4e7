#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "gui/widgets/diffdialog.h"

namespace Ui {
class RunAgainForm;
}

namespace outrigger::gui {

class SubmitCard;

/// Repeats a run with the same code or today's, on any cluster. Show it with `runDialog()`.
class RunAgainDialog : public DiffDialog
{
    Q_OBJECT

public:
    RunAgainDialog(Context& context, const cluster::ClusterPtr& origin, projects::Run run, QWidget* parent);
    ~RunAgainDialog() override;

    void accept() override;
    void reject() override;

private:
    bool takesTodaysCode() const;
    Task<> showScript();
    /// Says which steps of its pipeline would run.
    QString stepsInWords() const;
    void start();

    Context& m_context;
    cluster::ClusterPtr m_origin;
    projects::Run m_run;
    QByteArray m_project;
    std::optional<bool> m_isGuarded;
    std::optional<QByteArray> m_movedScript; ///< Set for another cluster.
    ReplyScope m_replies;

    std::unique_ptr<Ui::RunAgainForm> m_ui;
    SubmitCard* m_card;
    QPushButton* m_submit;
};

} // namespace outrigger::gui
