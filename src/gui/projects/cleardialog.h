#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "projects/clearing.h"

#include <QDialog>

namespace Ui {
class ClearDialog;
}

namespace outrigger::gui {

/// Counts the results of runs, and deletes the runs if the user agrees. Show it with `runDialog()`.
class ClearDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Scope { Chosen, Older };

    /// With `Older`, the user says how many of `runs` to keep.
    ClearDialog(Context& context, QList<projects::Run> runs, Scope scope, QWidget* parent);
    ~ClearDialog() override;

    void accept() override;

private:
    projects::RunListPtr listOf(qint64 cluster) const;
    Task<> count(QList<projects::Run> runs, std::chrono::milliseconds pause);
    Task<> clear();

    Context& m_context;
    QList<projects::CountedRun> m_counted;
    ReplyScope m_replies;
    std::unique_ptr<Ui::ClearDialog> m_ui;
    QPushButton* m_clear;
};

} // namespace outrigger::gui
