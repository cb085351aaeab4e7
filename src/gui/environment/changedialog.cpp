#include "gui/environment/changedialog.h"
#include "ui_changedialog.h"

#include "core/shellwords.h"
#include "core/tr.h"
#include "gui/widgets/dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace outrigger::gui {

ChangeDialog::ChangeDialog(environment::EnvironmentState& state, const QString& title, const QString& explanation,
                           const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_state(state)
    , m_acceptText(acceptText)
    , m_ui(std::make_unique<Ui::ChangeDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(tr("%1 on %2").arg(title, state.cluster()->name()));
    connect(&state, &QObject::destroyed, this, &QObject::deleteLater);
    m_ui->changeExplanation->setText(explanation);
    m_ui->jobOptions->setText(QString::fromUtf8(shellJoin(environment::usualJobOptions())));
    m_ui->commands->setFont(codeFont());
    m_accept = addDialogButtons(this, acceptText);
    foldBehind(this, m_ui->showCommands, {m_ui->commandsLabel, m_ui->commands});
    connect(m_ui->place, &QComboBox::currentIndexChanged, this, &ChangeDialog::remake);
}

ChangeDialog::~ChangeDialog() = default;

QWidget* ChangeDialog::fields() const
{
    return m_ui->changeFields;
}

void ChangeDialog::setMaker(std::function<Result<environment::EnvironmentChange>()> make)
{
    m_make = std::move(make);
    const auto* form = qobject_cast<QFormLayout*>(fields()->layout());
    fields()->setVisible(form != nullptr);
    QWidgetList order;
    for (int row = 0; form && row < form->rowCount(); ++row) {
        QWidget* field = order.emplaceBack(form->itemAt(row, QFormLayout::FieldRole)->widget());
        if (const auto* text = qobject_cast<QLineEdit*>(field))
            connect(text, &QLineEdit::textChanged, this, &ChangeDialog::remake);
        else if (const auto* option = qobject_cast<QCheckBox*>(field))
            connect(option, &QCheckBox::toggled, this, &ChangeDialog::remake);
        else if (const auto* choice = qobject_cast<QComboBox*>(field))
            connect(choice, &QComboBox::currentTextChanged, this, &ChangeDialog::remake);
        else if (const auto* number = qobject_cast<QSpinBox*>(field))
            connect(number, &QSpinBox::valueChanged, this, &ChangeDialog::remake);
    }
    // The fields were created last, but come first in the tab order.
    order << m_ui->place << m_ui->jobOptions << m_ui->showCommands << m_ui->commands << m_accept;
    for (qsizetype at = 1; at < order.size(); ++at)
        setTabOrder(order[at - 1], order[at]);
    (form ? order.first() : m_accept)->setFocus();
    remake();
}

void ChangeDialog::remake()
{
    if (!m_make)
        return;
    const Result<environment::EnvironmentChange> made = m_make();
    const environment::EnvironmentChange change = made.valueOr({});
    m_wasCautioned = false;
    m_accept->setText(m_acceptText);
    m_accept->setEnabled(made.ok());
    m_ui->commands->setPlainText(QString::fromUtf8(change.script));
    m_ui->placeRow->setVisible(change.weight != environment::EnvironmentChange::Weight::Light);
    if (change.weight != environment::EnvironmentChange::Weight::Light && !std::exchange(m_hasPlace, true)) {
        const QSignalBlocker quiet(m_ui->place);
        m_ui->place->setCurrentIndex(environment::usualPlacement(change, m_state.cluster()->profile()) ? 0 : 1);
    }
    m_ui->jobOptions->setEnabled(m_ui->place->currentIndex() == 0);
    m_ui->undoingNote->setVisible(made.ok());
    m_ui->undoingNote->setText(change.undoing.isEmpty() ? tr("This cannot be undone from here.")
                                                        : tr("If you undo it: %1").arg(change.undoing));

    const int running = change.disturbsJobs ? m_state.runningJobCount() : 0;
    if (!made)
        m_ui->changeNotice->present(made.error(), Tone::Warning);
    else if (running > 0)
        m_ui->changeNotice->present(
            Tone::Warning,
            running == 1 ? tr("You have a job running.") : tr("You have %n jobs running.", nullptr, running),
            tr("One that uses these files can fail, or write to the old copy. It is safer to wait."));
    else
        m_ui->changeNotice->hide();
}

void ChangeDialog::accept()
{
    if (m_accept->isEnabled())
        start();
}

Task<> ChangeDialog::start()
{
    const environment::EnvironmentChange change = *m_make();
    const Result<QByteArrayList> options = shellSplit(m_ui->jobOptions->text().toUtf8());
    const bool isJob = m_ui->placeRow->isVisible() && m_ui->place->currentIndex() == 0;
    if (isJob && !options)
        co_return m_ui->changeNotice->present(options.error());
    const environment::Placement placement = isJob ? environment::Placement(*options) : std::nullopt;

    m_accept->setEnabled(false);
    if (m_caution && !std::exchange(m_wasCautioned, true)) {
        const Result<QString> caution = co_await guard(this, m_caution());
        if (!caution || !caution->isEmpty()) {
            m_ui->changeNotice->present(caution ? Error(*caution) : caution.error(), Tone::Warning);
            m_accept->setText(tr("Start anyway"));
            co_return m_accept->setEnabled(true);
        }
    }
    const Result<> started = co_await guard(this, m_state.start(change, placement));
    if (started)
        co_return QDialog::accept();
    m_ui->changeNotice->present(started.error());
    // While the outcome is unknown, a second click could make a second job.
    m_accept->setEnabled(started.error().kind != Error::Kind::TimedOut);
}

} // namespace outrigger::gui
