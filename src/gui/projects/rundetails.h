#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "gui/projects/runtable.h"
#include "gui/widgets/detailsframe.h"

namespace outrigger::gui {

class Card;
class ComparisonView;
class DiagnosedLog;
class DiffText;
class FaultCard;
class FolderActions;
class JobLinks;
class PipelineGraph;
class RunAbout;
class ScriptText;

/// The selected runs, below the table: one run's log and what it was, or how several compare.
class RunDetails : public DetailsFrame
{
    Q_OBJECT

public:
    explicit RunDetails(Context& context);

    /// Call it with each refresh too.
    void setSelection(const QList<RunRow>& rows);
    /// In menu order.
    QList<QAction*> runActions() const { return m_actions; }
    void finishTyping();

private:
    void addActionsAndButtons();
    void showOne(const RunRow& row, bool isOther);
    void chooseTab(const QList<RunRow>& before);
    void showLog();
    void showPipeline(const RunRow& row);
    void showWarning(const RunRow& row);
    Task<> showUncommitted(RunRow row);
    Task<> showComparison(RunRow before, RunRow after);
    Task<> goOn(RunRow row);
    Task<> cancel();

    Context& m_context;
    QList<RunRow> m_rows;
    ReplyScope m_replies;
    DiagnosedLog* m_log;
    ComparisonView* m_comparison;
    PipelineGraph* m_pipeline;
    RunAbout* m_about;
    DiffText* m_changes;
    ScriptText* m_script;
    Card* m_warning;
    FaultCard* m_fault;
    JobLinks* m_links;
    QPushButton* m_goOn = nullptr;
    FolderActions* m_folder;
    QList<QAction*> m_actions;
    QAction* m_runAgain = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_showJob = nullptr;
    QAction* m_cancel = nullptr;
    QAction* m_clear = nullptr;
};

} // namespace outrigger::gui
