#pragma once

#include "cluster/environments.h"
#include "cluster/textfiles.h"
#include "editing/drafts.h"
#include "editing/scriptchecker.h"
#include "gui/context.h"
#include "script/assist.h"

#include <QWidget>

namespace outrigger::gui {

class FileFollower;
class FindBar;
class JobForm;
class ProblemList;
class RunBar;
class SaveCard;
class ScriptView;
class SubmitCard;

/// One script: its form, its text and its problems. The text is the document; the form is a view of it.
class ScriptTab : public QWidget
{
    Q_OBJECT

public:
    ScriptTab(Context& context, editing::Draft draft);

    const editing::Draft& draft() const { return m_draft; }
    /// A tab whose file is gone also counts as modified, since it has the only copy.
    bool isModified() const;
    bool hasHistory() const;
    ScriptView* view() const { return m_view; }
    FindBar* findBar() const { return m_findBar; }

    /// Returns null if the tab has no cluster, or its cluster has been removed.
    cluster::ClusterPtr cluster() const;
    void setCluster(const cluster::ClusterPtr& cluster);
    /// Updates the tab with what is now known of the cluster.
    void retarget(const cluster::Environments& environments);

    /// Nothing if the cluster's setting decides.
    std::optional<bool> isGuarded() const { return m_isGuarded; }
    void setGuarded(bool isGuarded);

    /// Applies what is still being typed in the form.
    void finishTyping();
    /// Returns the job as it is now. If its arguments or options cannot be parsed, the tab shows the error.
    std::optional<cluster::Submission> submission();
    /// Submitting and estimating first check whether the script's file has changed.
    Task<> submit(bool stopsAtErrors = true);
    Task<> estimate();
    bool isSubmitting() const;

    void save(const editing::ScriptLocation& location, const cluster::Expectation& expected);
    /// Replaces the text with a file's content, as one undo step.
    void takeFile(const editing::ScriptLocation& location, const QByteArray& text);
    void report(const Error& error);

signals:
    void changed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void connectParts();
    void connectFile();
    Task<> findProject();
    bool runsInProject() const { return !m_project.isEmpty() && m_draft.workDir.isEmpty(); }
    void textChanged();
    void jobChanged();
    void check();
    void showFindings();
    void markSaved(const editing::ScriptLocation& location, const QByteArray& text);
    void applyFix(const script::Fix& fix);
    Task<> fixAll();
    Task<> createFolder(QByteArray folder);
    bool mergeOptions();
    void limitTime(Seconds limit);
    /// Returns the tab's cluster, and asks the user to add one if there is none.
    cluster::ClusterPtr neededCluster();
    QList<script::Suggestion> activeJobs() const;

    Context& m_context;
    editing::Draft m_draft;
    ScriptView* m_view;
    JobForm* m_form;
    RunBar* m_runBar;
    FindBar* m_findBar;
    ProblemList* m_problems;
    SaveCard* m_saveCard;
    SubmitCard* m_submitCard;
    editing::ScriptChecker* m_checker;
    FileFollower* m_file;
    QByteArray m_project; ///< The folder of the project that holds the script's file, if any.
    bool m_isReadingFile = false;
    std::optional<bool> m_isGuarded;
};

} // namespace outrigger::gui
