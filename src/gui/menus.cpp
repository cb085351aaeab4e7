#include "gui/menus.h"

#include "cluster/diagnostics.h"
#include "core/settingskeys.h"
#include "gui/desktop/commandpalette.h"
#include "gui/desktop/manual.h"
#include "gui/desktop/settingsdialog.h"
#include "gui/mainwindow.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/filedialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>

namespace outrigger::gui {
namespace {

Task<> askForScripts(MainWindow* window, QString title)
{
    auto* dialog = rememberingFileDialog(window, title, window->context().settings(), setting::scriptFolder);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    if (co_await guard(window, runDialog(dialog)))
        window->openFiles(dialog->selectedFiles());
}

/// Sends the shortcut to the focused widget, which decides how to copy or undo, and whether it can.
void pressInFocusedWidget(QKeySequence::StandardKey keys)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
    if (QWidget* focused = QApplication::focusWidget())
        QApplication::sendEvent(focused, &press);
}

} // namespace

void Menus::addTo(MainWindow* window)
{
    fillFile(window->menuBar()->addMenu(tr("&File")), window);
    fillEdit(window->menuBar()->addMenu(tr("&Edit")), window);
    fillView(window->menuBar()->addMenu(tr("&View")), window);
    fillHelp(window->menuBar()->addMenu(tr("&Help")), window);
}

void Menus::fillFile(QMenu* menu, MainWindow* window)
{
    Context* context = &window->context();
    menu->addAction(tr("&New job"), QKeySequence::New, context, [context] { emit context->newJobRequested({}); });
    menu->addAction(tr("&Open a script on this computer…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, window,
                    [window] { askForScripts(window, tr("Open a script")); });
    menu->addAction(tr("Open a &project…"), context, [context] { emit context->projectRequested({}); });
    menu->addAction(tr("&Run the project"), Qt::Key_F6, context, &Context::nextRunRequested)
        ->setObjectName("runShownProject");
    menu->addAction(tr("&Add cluster…"), context, &Context::addClusterRequested);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void Menus::fillEdit(QMenu* menu, MainWindow* window)
{
    const std::pair<QString, QKeySequence::StandardKey> edits[] = {
        {tr("&Undo"), QKeySequence::Undo},   {tr("&Redo"), QKeySequence::Redo},
        {tr("Cu&t"), QKeySequence::Cut},     {tr("&Copy"), QKeySequence::Copy},
        {tr("&Paste"), QKeySequence::Paste}, {tr("Select &all"), QKeySequence::SelectAll}};
    QList<QAction*> actions;
    for (const auto& [title, keys] : edits) {
        actions << menu->addAction(title, keys, menu, [keys = keys] { pressInFocusedWidget(keys); });
        actions.last()->setShortcutContext(Qt::WidgetShortcut);
    }
    // The Edit actions are off in a terminal, where Copy would send Ctrl+C and stop the program.
    QObject::connect(&window->panes(), &PaneStack::currentChanged, menu, [window, actions] {
        for (QAction* action : actions)
            action->setEnabled(window->panes().current() != Pane::Kind::Terminal);
    });
    menu->addSeparator();
    QAction* settings = menu->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, window,
                                        [window] { runDialog(new SettingsDialog(window->context(), window)); });
    settings->setObjectName("openSettings");
    settings->setMenuRole(QAction::PreferencesRole);
}

void Menus::fillView(QMenu* menu, MainWindow* window)
{
    PaneStack* panes = &window->panes();
    Context* context = &window->context();
    for (int kind = 0; kind < Pane::kindCount; ++kind)
        menu->addAction(Pane::titleOf(Pane::Kind(kind)), Qt::CTRL | Qt::Key(Qt::Key_1 + kind), panes,
                        [panes, kind] { panes->open(Pane::Kind(kind)); });
    menu->addSeparator();
    QAction* find = menu->addAction(tr("Fi&nd anything…"), window,
                                    [=] { runDialog(new CommandPalette(window, *context, *panes)); });
    find->setObjectName("openPalette");
    // A terminal keeps Ctrl+K for itself.
    find->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    menu->addAction(tr("&Activity"), context, [context] { emit context->activityRequested({}); })
        ->setObjectName("openActivity");
    menu->addAction(tr("&Refresh jobs"), QKeySequence::Refresh, context,
                    [context] {
                        for (const cluster::ClusterPtr& cluster : context->clusters().all())
                            cluster->poller().follow({});
                    })
        ->setObjectName("refresh");
    menu->addAction(tr("&Full screen"), Qt::Key_F11, window,
                    [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
}

void Menus::fillHelp(QMenu* menu, MainWindow* window)
{
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, window,
                    [window] { (new Manual(Manual::pageOf(window->panes().current()), window))->show(); })
        ->setObjectName("openManual");
    menu->addAction(tr("&Tutorial"), window, [window] { (new Manual("tutorial", window))->show(); });
    menu->addAction(tr("Copy &diagnostics"), window,
                    [window] {
                        QApplication::clipboard()->setText(cluster::diagnosticsOf(window->context().clusters()));
                        window->announce(
                            tr("The diagnostics are on the clipboard. They name no host, user, path or job."));
                    })
        ->setObjectName("copyDiagnostics");
    menu->addSeparator();
    menu->addAction(tr("&About Outrigger"), window,
                    [window] {
                        auto* about =
                            new QMessageBox(QMessageBox::NoIcon, tr("About Outrigger"),
                                            tr("Outrigger %1\n\nOne window for all your Slurm clusters.\n\nIt is free "
                                               "software under the GNU General "
                                               "Public License, version 3 or later, and comes with no warranty.")
                                                .arg(QApplication::applicationVersion()),
                                            QMessageBox::Close, window);
                        about->setIconPixmap(window->windowIcon().pixmap(64));
                        runDialog(about);
                    })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace outrigger::gui
