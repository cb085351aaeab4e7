#include "gui/clusters/dialogprompter.h"
#include "ui_logindialog.h"

#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QLineEdit>

namespace outrigger::gui {
namespace {

/// Long text goes in a scrolling view, since some sites send a page of legal text.
void showServerText(const Ui::LoginDialog& ui, const QString& text)
{
    constexpr qsizetype mostPlainLines = 12;
    constexpr qsizetype mostPlainCharacters = 900;
    const bool isShort = text.count(u'\n') < mostPlainLines && text.size() < mostPlainCharacters;
    (isShort ? ui.shortMessage : ui.longMessage)->setText(text);
    ui.shortMessage->setVisible(isShort && !text.isEmpty());
    ui.messageArea->setVisible(!isShort);
}

} // namespace

DialogPrompter::DialogPrompter(QWidget* window)
    : m_window(window)
{
}

Task<ssh::Answers> DialogPrompter::ask(ssh::Prompt prompt, std::stop_token withdrawn)
{
    if (!m_window || withdrawn.stop_requested())
        co_return std::nullopt;
    QWidget* modal = QApplication::activeModalWidget();
    auto* dialog = new QDialog(modal && modal->objectName() != "loginPrompt" ? modal : m_window.data());
    const bool isHostKey = prompt.kind == ssh::Prompt::Kind::HostKey;
    Ui::LoginDialog ui;
    ui.setupUi(dialog);
    if (isHostKey)
        dialog->setMinimumWidth(560);
    ui.loginTitle->setText((isHostKey ? Tr::tr("Is this really %1?") : Tr::tr("Log in as %1")).arg(prompt.host));
    ui.loginTitle->setFont(uiFont(1.15, QFont::Bold));
    showServerText(ui, prompt.text);

    QList<QLineEdit*> edits;
    for (const ssh::Prompt::Field& field : std::as_const(prompt.fields)) {
        QLineEdit* edit = edits.emplaceBack(new QLineEdit);
        edit->setEchoMode(field.echo ? QLineEdit::Normal : QLineEdit::Password);
        edit->setAccessibleName(field.label);
        for (QWidget* part : std::initializer_list<QWidget*>{paragraph(field.label), edit}) {
            part->setToolTip(Tr::tr("The login asks for this, just as ssh would in a terminal."));
            ui.layout->insertWidget(ui.layout->indexOf(ui.savePassword), part);
        }
        QWidget::setTabOrder(edit, ui.savePassword);
    }
    ui.savePassword->setVisible(prompt.mayBeSaved);
    if (prompt.kind == ssh::Prompt::Kind::Notice)
        addCloseButton(dialog);
    else
        addDialogButtons(dialog, isHostKey ? Tr::tr("Trust and connect") : Tr::tr("Log in"));
    if (isHostKey)
        dialog->findChild<QPushButton*>("reject")->setFocus();
    else if (!edits.isEmpty())
        edits.first()->setFocus();

    const std::function<void()> close = [open = QPointer(dialog)] {
        if (open)
            open->reject();
    };
    const std::stop_callback onWithdrawal(withdrawn, close);
    const bool isAccepted = co_await runDialog(dialog);
    if (!isAccepted)
        co_return std::nullopt;
    QStringList answers;
    for (const QLineEdit* edit : std::as_const(edits))
        answers.append(edit->text());
    co_return ssh::Reply{answers, ui.savePassword->isChecked()};
}

} // namespace outrigger::gui
