#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace outrigger::gui {

/// Finds by name whatever the menus and the pane on screen offer at this moment, and does it.
class CommandPalette : public QDialog
{
    Q_OBJECT

public:
    CommandPalette(QMainWindow* window, const QWidget* pane, const QString& paneTitle);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add(const QString& title, const QKeySequence& keys, QObject* target);
    void addActions(const QString& group, const QList<QAction*>& actions);
    void filter();
    void runCurrent();

    QLineEdit* m_query;
    QTreeWidget* m_list;
    QList<QPointer<QObject>> m_targets; ///< Each row has one action or button.
};

} // namespace outrigger::gui
