#include "gui/widgets/dialogs.h"

#include "core/tr.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace outrigger::gui {

Task<bool> runDialog(QDialog* dialog)
{
    const QPointer<QDialog> alive(dialog);
    const Pending<bool> answer;
    QObject::connect(dialog, &QDialog::finished, [answer](int result) { answer.resolve(result == QDialog::Accepted); });
    QObject::connect(dialog, &QObject::destroyed, [answer] { answer.resolve(false); });
    dialog->open();
    const bool isAccepted = co_await answer;
    if (alive)
        dialog->deleteLater();
    co_return isAccepted&& alive;
}

QPushButton* addDialogButtons(QDialog* dialog, const QString& acceptText, ButtonRole role, const QString& rejectText)
{
    QPushButton* accept = button(acceptText, "accept", role);
    QPushButton* reject = button(rejectText.isEmpty() ? Tr::tr("Cancel") : rejectText, "reject");
    auto* box = new QDialogButtonBox;
    box->addButton(accept, QDialogButtonBox::AcceptRole);
    box->addButton(reject, QDialogButtonBox::RejectRole);
    dialog->layout()->addWidget(box);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    // A stray Enter must not destroy anything.
    QPushButton* preferred = role == ButtonRole::Danger ? reject : accept;
    preferred->setDefault(true);
    if (role == ButtonRole::Danger)
        reject->setFocus();
    return accept;
}

void addCloseButton(QDialog* dialog)
{
    QPushButton* close = button(Tr::tr("Close"), "reject");
    close->setDefault(true);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    dialog->layout()->addWidget(close);
    dialog->layout()->setAlignment(close, Qt::AlignRight);
}

Task<std::optional<QString>> askForText(QWidget* parent, QString title, QString label, QString text)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    auto* field = new QLineEdit(text);
    field->setObjectName("text");
    field->setAccessibleName(label);
    field->selectAll();
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->addWidget(plainLabel(label));
    layout->addWidget(field);
    addDialogButtons(dialog, Tr::tr("OK"));
    const bool isAccepted = co_await runDialog(dialog);
    co_return isAccepted ? std::optional(field->text()) : std::nullopt;
}

Task<bool> confirm(QWidget* parent, Question question)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("confirmation");
    dialog->setWindowTitle(QApplication::applicationDisplayName());
    dialog->setMinimumWidth(460);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    QLabel* title = paragraph(question.title);
    title->setFont(uiFont(1.15, QFont::Bold));
    layout->addWidget(title);
    layout->addWidget(paragraph(question.text));

    if (!question.command.isEmpty()) {
        auto* command = new ElidedLabel;
        command->setText(question.command);
        command->setFont(codeFont());
        command->setProperty("role", u"muted"_s);
        command->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QPushButton* copy = button(Tr::tr("Copy"), "copyCommand", ButtonRole::Link);
        QObject::connect(copy, &QPushButton::clicked,
                         [text = question.command] { QApplication::clipboard()->setText(text); });
        auto* row = new QHBoxLayout;
        row->addWidget(command, 1);
        row->addWidget(copy);
        layout->addLayout(row);
    }
    addDialogButtons(dialog, question.acceptText, question.isDestructive ? ButtonRole::Danger : ButtonRole::Primary,
                     question.rejectText);
    return runDialog(dialog);
}

} // namespace outrigger::gui
