#pragma once

#include "core/task.h"
#include "gui/widgets/basics.h"

#include <QDialog>

namespace outrigger::gui {

/// Opens a dialog without a nested event loop, and says whether it was accepted. An accepted dialog can still be
/// read until the caller's next co_await; then it is deleted.
Task<bool> runDialog(QDialog* dialog);

/// Adds a dialog's last row, and gives its accepting button, named "accept". The other is named "reject".
QPushButton* addDialogButtons(QDialog* dialog, const QString& acceptText, ButtonRole role = ButtonRole::Primary,
                              const QString& rejectText = {});

/// Adds a Close button, named "reject", to a dialog that has nothing to accept.
void addCloseButton(QDialog* dialog);

/// Hides `parts` until `link` is clicked. Until then, the dialog is only as tall as what it shows.
void foldBehind(QDialog* dialog, QPushButton* link, const QWidgetList& parts);

/// Asks for one line, in a field named "text". Returns nothing if the user cancels.
Task<std::optional<QString>> askForText(QWidget* parent, QString title, QString label, QString text, QString toolTip);

struct Question
{
    QString title;
    QString text;
    QString acceptText;
    QString rejectText; ///< Defaults to "Cancel" if empty.
    QString command;    ///< What will run, shown ready to copy.
    bool isDestructive = true;
};

/// Asks before something that cannot be undone. The dialog is named "confirmation".
Task<bool> confirm(QWidget* parent, Question question);

} // namespace outrigger::gui
