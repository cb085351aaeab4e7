#include "gui/widgets/dialogs.h"
#include "ui_confirmdialog.h"
#include "ui_textdialog.h"

#include "core/tr.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>

namespace outrigger::gui {

namespace {

/// For as long as it lives, its dialog has no spare height.
class HeightFitter : public QObject
{
public:
    explicit HeightFitter(QDialog* dialog)
        : QObject(dialog)
    {
        dialog->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* dialog = static_cast<QWidget*>(watched);
        if (event->type() == QEvent::Show)
            dialog->layout()->invalidate();
        else if (event->type() == QEvent::LayoutRequest && dialog->isVisible())
            dialog->resize(dialog->width(), dialog->layout()->totalHeightForWidth(dialog->width()));
        return false;
    }
};

} // namespace

void foldBehind(QDialog* dialog, QPushButton* link, const QWidgetList& parts)
{
    for (QWidget* part : parts)
        part->hide();
    link->show();
    const auto unfold = [=, fitter = QPointer(new HeightFitter(dialog)), height = dialog->height()] {
        delete fitter;
        for (QWidget* part : parts)
            part->show();
        parts.last()->setFocus();
        link->hide();
        dialog->resize(dialog->width(), height);
    };
    QObject::connect(link, &QPushButton::clicked, dialog, unfold);
}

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

Task<std::optional<QString>> askForText(QWidget* parent, QString title, QString label, QString text, QString toolTip)
{
    auto* dialog = new QDialog(parent);
    Ui::TextDialog ui;
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    ui.textLabel->setText(label);
    ui.textLabel->setToolTip(toolTip);
    ui.text->setAccessibleName(label);
    ui.text->setToolTip(toolTip);
    ui.text->setText(text);
    ui.text->selectAll();
    addDialogButtons(dialog, Tr::tr("OK"));
    const bool isAccepted = co_await runDialog(dialog);
    co_return isAccepted ? std::optional(ui.text->text()) : std::nullopt;
}

Task<bool> confirm(QWidget* parent, Question question)
{
    auto* dialog = new QDialog(parent);
    Ui::ConfirmDialog ui;
    ui.setupUi(dialog);
    dialog->setWindowTitle(QApplication::applicationDisplayName());
    ui.questionTitle->setText(question.title);
    ui.questionTitle->setFont(uiFont(1.15, QFont::Bold));
    ui.questionText->setText(question.text);

    if (question.command.isEmpty()) {
        delete ui.commandRow;
    } else {
        auto* command = new ElidedLabel;
        command->setText(question.command);
        command->setFont(codeFont());
        command->setProperty("role", u"muted"_s);
        command->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        ui.commandLayout->insertWidget(0, command, 1);
        QObject::connect(ui.copyCommand, &QPushButton::clicked,
                         [text = question.command] { QApplication::clipboard()->setText(text); });
    }
    addDialogButtons(dialog, question.acceptText, question.isDestructive ? ButtonRole::Danger : ButtonRole::Primary,
                     question.rejectText);
    return runDialog(dialog);
}

} // namespace outrigger::gui
