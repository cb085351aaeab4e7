#pragma once

#include "gui/editor/scripttab.h"

#include <QTabWidget>

namespace outrigger::gui {

/// The open scripts. Each is written to the store within half a second of a change, and comes back after a restart.
class ScriptTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ScriptTabs(Context& context);
    ~ScriptTabs() override;

    /// Restores the drafts the first time that it is called. From then on there is always a tab.
    Task<> restore();

    /// Null until `restore` has finished or a script has been opened.
    ScriptTab* current() const;
    QList<ScriptTab*> all() const;
    /// Switches to the tab that already holds this script, or else opens one, replacing a blank tab.
    ScriptTab* open(editing::Draft draft);
    Task<> closeTab(ScriptTab* tab);

    static editing::Draft blankDraft();

signals:
    /// This is also emitted when another tab becomes the current one.
    void tabChanged();

private:
    ScriptTab* insert(int index, const editing::Draft& draft);
    void discard(ScriptTab* tab);
    void labelTabs();
    void writeDrafts();
    Task<> reportFailure(Task<Result<>> writing);

    Context& m_context;
    bool m_isRestored = false;
    editing::DraftKeeper m_drafts;
    QTimer m_untilWrite;
};

} // namespace outrigger::gui
