#include "gui/environment/changedialog.h"

#include "core/shellwords.h"
#include "core/tr.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace outrigger::gui {

ChangeDialog::ChangeDialog(environment::EnvironmentState& state, const QString& title, const QString& explanation,
                           const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_state(state)
    , m_acceptText(acceptText)
    , m_form(new QFormLayout)
    , m_placeRow(new QWidget)
    , m_place(new QComboBox)
    , m_jobOptions(new QLineEdit(QString::fromUtf8(shellJoin(environment::usualJobOptions()))))
    , m_commands(new QPlainTextEdit)
    , m_undoing(paragraph())
    , m_notice(new Card)
{
    setObjectName("changeDialog");
    setWindowTitle(tr("%1 on %2").arg(title, state.cluster()->name()));
    resize(760, 600);
    connect(&state, &QObject::destroyed, this, &QObject::deleteLater);
    m_place->setObjectName("place");
    m_place->setAccessibleName(tr("Where it runs"));
    m_place->addItems({tr("Run as a job, with"), tr("Run on the login node")});
    m_jobOptions->setObjectName("jobOptions");
    m_jobOptions->setAccessibleName(tr("Options for sbatch"));
    auto* row = tightLayout<QHBoxLayout>(m_placeRow, 8);
    row->addWidget(m_place);
    row->addWidget(m_jobOptions, 1);
    m_commands->setObjectName("commands");
    m_commands->setAccessibleName(tr("Commands"));
    m_commands->setReadOnly(true);
    m_commands->setFont(codeFont());
    m_commands->setProperty("role", u"code"_s);
    m_commands->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_commands->setTabChangesFocus(true);
    m_notice->setObjectName("changeNotice");
    m_form->setHorizontalSpacing(14);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(8);
    column->addWidget(paragraph(explanation));
    column->addLayout(m_form);
    column->addWidget(m_placeRow);
    column->addWidget(mutedLabel(tr("It runs “apply” in this script:")));
    column->addWidget(m_commands, 1);
    column->addWidget(m_undoing);
    column->addWidget(m_notice);
    m_accept = addDialogButtons(this, acceptText);
    connect(m_place, &QComboBox::currentIndexChanged, this, &ChangeDialog::remake);
}

QLineEdit* ChangeDialog::addText(const QString& label, const char* name, const QByteArray& text,
                                 const QString& placeholder)
{
    auto* field = new QLineEdit(QString::fromUtf8(text));
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &ChangeDialog::remake);
    return field;
}

QCheckBox* ChangeDialog::addOption(const QString& label, const char* name, bool isChecked)
{
    auto* option = new QCheckBox(label);
    option->setObjectName(name);
    option->setChecked(isChecked);
    m_form->addRow(u" "_s, option);
    connect(option, &QCheckBox::toggled, this, &ChangeDialog::remake);
    return option;
}

void ChangeDialog::setMaker(std::function<Result<environment::EnvironmentChange>()> make)
{
    m_make = std::move(make);
    // The fields were created last, but come first in the tab order.
    QWidgetList order;
    for (int row = 0; row < m_form->rowCount(); ++row)
        order.append(m_form->itemAt(row, QFormLayout::FieldRole)->widget());
    order << m_place << m_jobOptions << m_commands << m_accept;
    for (qsizetype at = 1; at < order.size(); ++at)
        setTabOrder(order[at - 1], order[at]);
    (m_form->rowCount() > 0 ? order.first() : m_accept)->setFocus();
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
    m_commands->setPlainText(QString::fromUtf8(change.script));
    m_placeRow->setVisible(change.weight != environment::EnvironmentChange::Weight::Light);
    if (change.weight != environment::EnvironmentChange::Weight::Light && !std::exchange(m_hasPlace, true)) {
        const QSignalBlocker quiet(m_place);
        m_place->setCurrentIndex(environment::usualPlacement(change, m_state.cluster()->profile()) ? 0 : 1);
    }
    m_jobOptions->setEnabled(m_place->currentIndex() == 0);
    m_undoing->setVisible(made.ok());
    m_undoing->setText(change.undoing.isEmpty() ? tr("This cannot be undone from here.")
                                                : tr("If you undo it: %1").arg(change.undoing));

    const int running = change.disturbsJobs ? m_state.runningJobCount() : 0;
    if (!made)
        m_notice->present(made.error(), Tone::Warning);
    else if (running > 0)
        m_notice->present(Tone::Warning,
                          running == 1 ? tr("You have a job running.")
                                       : tr("You have %n jobs running.", nullptr, running),
                          tr("One that uses these files can fail, or write to the old copy. It is safer to wait."));
    else
        m_notice->hide();
}

void ChangeDialog::accept()
{
    if (m_accept->isEnabled())
        start();
}

Task<> ChangeDialog::start()
{
    const environment::EnvironmentChange change = *m_make();
    const Result<QByteArrayList> options = shellSplit(m_jobOptions->text().toUtf8());
    const bool isJob = m_placeRow->isVisible() && m_place->currentIndex() == 0;
    if (isJob && !options)
        co_return m_notice->present(options.error());
    const environment::Placement placement = isJob ? environment::Placement(*options) : std::nullopt;

    m_accept->setEnabled(false);
    if (m_caution && !std::exchange(m_wasCautioned, true)) {
        const Result<QString> caution = co_await guard(this, m_caution());
        if (!caution || !caution->isEmpty()) {
            m_notice->present(caution ? Error(*caution) : caution.error(), Tone::Warning);
            m_accept->setText(tr("Start anyway"));
            co_return m_accept->setEnabled(true);
        }
    }
    const Result<> started = co_await guard(this, m_state.start(change, placement));
    if (started)
        co_return QDialog::accept();
    m_notice->present(started.error());
    // While the outcome is unknown, a second click could make a second job.
    m_accept->setEnabled(started.error().kind != Error::Kind::TimedOut);
}

} // namespace outrigger::gui
