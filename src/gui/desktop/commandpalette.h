#pragma once

#include "gui/panestack.h"

#include <QDialog>

class QMainWindow;

namespace Ui {
class CommandPalette;
}

namespace outrigger::gui {

/// Finds by name a job, a run, a node, or whatever the menus and the panes offer at this moment, and goes there.
class CommandPalette : public QDialog
{
    Q_OBJECT

public:
    CommandPalette(QMainWindow* window, Context& context, PaneStack& panes);
    ~CommandPalette() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry
    {
        QString title;
        QString aside;
        std::function<void()> follow;
    };

    /// `target` is an action or a button. Its pane, if it has one, is shown first.
    void add(const QString& title, const QKeySequence& keys, QObject* target, std::optional<Pane::Kind> pane);
    void addActions(const QString& group, const QList<QAction*>& actions, std::optional<Pane::Kind> pane);
    void addPane(Pane::Kind kind);
    QList<Entry> thingsMatching(const QStringList& words) const;
    void filter();
    void runCurrent();

    std::unique_ptr<Ui::CommandPalette> m_ui;
    Context& m_context;
    PaneStack& m_panes;
    QList<Entry> m_commands;
    QList<Entry> m_shown;
};

} // namespace outrigger::gui
