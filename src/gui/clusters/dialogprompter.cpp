#include "gui/clusters/dialogprompter.h"

#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>

namespace outrigger::gui {
namespace {

/// Long text goes in a scrolling view, since some sites send a page of legal text.
QWidget* serverText(const QString& text)
{
    constexpr qsizetype mostPlainLines = 12;
    constexpr qsizetype mostPlainCharacters = 900;
    if (text.count(u'\n') < mostPlainLines && text.size() < mostPlainCharacters)
        return paragraph(text);
    auto* area = new QScrollArea;
    area->setWidget(paragraph(text));
    area->setWidgetResizable(true);
    area->setFixedHeight(240);
    return area;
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
    dialog->setObjectName("loginPrompt");
    dialog->setWindowTitle(Tr::tr("Log in"));
    dialog->setMinimumWidth(isHostKey ? 560 : 420);

    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(10);
    QLabel* title = paragraph((isHostKey ? Tr::tr("Is this really %1?") : Tr::tr("Log in as %1")).arg(prompt.host));
    title->setFont(uiFont(1.15, QFont::Bold));
    layout->addWidget(title);
    if (!prompt.text.isEmpty())
        layout->addWidget(serverText(prompt.text));

    QList<QLineEdit*> edits;
    for (const ssh::Prompt::Field& field : std::as_const(prompt.fields)) {
        QLineEdit* edit = edits.emplaceBack(new QLineEdit);
        edit->setEchoMode(field.echo ? QLineEdit::Normal : QLineEdit::Password);
        edit->setAccessibleName(field.label);
        layout->addWidget(paragraph(field.label));
        layout->addWidget(edit);
    }
    auto* saving = new QCheckBox(Tr::tr("&Save it in this computer's keychain"), dialog);
    saving->setObjectName("savePassword");
    saving->setVisible(prompt.mayBeSaved);
    layout->addWidget(saving);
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
    co_return ssh::Reply{answers, saving->isChecked()};
}

} // namespace outrigger::gui
