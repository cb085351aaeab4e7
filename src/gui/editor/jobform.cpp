#include "gui/editor/jobform.h"

#include "gui/editor/scriptbytes.h"
#include "gui/widgets/choicebox.h"

#include <QLineEdit>

namespace outrigger::gui {

JobForm::JobForm(std::function<QList<script::Suggestion>()> jobs, QWidget* parent)
    : ResourceForm(parent)
    , m_parts(new QComboBox(this))
    , m_command(new QLineEdit(this))
{
    m_parts->setObjectName("part");
    addRow(Job, tr("Job part"), m_parts);
    connect(m_parts, &QComboBox::activated, this, &JobForm::setPart);

    const auto typedOnly = [](Field field) {
        field.choices = nullptr;
        return field;
    };
    addField(Job, typedOnly(optionField("job-name", tr("Name"), tr("The file's name"))));
    m_command->setObjectName("command");
    m_command->setPlaceholderText(tr("python train.py"));
    addRow(Job, tr("Command"), m_command);
    connect(m_command, &QLineEdit::textEdited, this, [this](const QString& command) {
        const bool continues = m_beforeTyping.has_value();
        if (!continues)
            m_beforeTyping = script().text();
        m_afterTyping = script::withCommand(*m_beforeTyping, fromEditorText(command).trimmed(), target().profile);
        commit(m_afterTyping, continues);
    });

    addField(Resources, optionField("nodes", tr("Nodes"), tr("1"), {"1", "2", "4", "8"}));
    addField(Scheduling, optionField("array", tr("Array"), tr("One job"), {"0-3", "0-9", "0-99%10"}));
    Field dependency = optionField("dependency", tr("Wait for"), tr("Nothing"));
    dependency.choices = [jobs] {
        QList<script::Suggestion> choices;
        for (const script::Suggestion& job : jobs()) {
            choices.append({"afterok:" + job.text, tr("%1 to succeed").arg(job.detail)});
            choices.append({"afterany:" + job.text, tr("%1 to end").arg(job.detail)});
        }
        return choices << script::Suggestion{"singleton", tr("my jobs of the same name")};
    };
    addField(Scheduling, dependency);
    addField(Scheduling,
             optionField("mail-type", tr("Mail when"), tr("Never"), {"END,FAIL", "FAIL", "BEGIN,END,FAIL", "ALL"}));
    addField(Scheduling, typedOnly(optionField("mail-user", tr("Mail to"), tr("Your cluster address"))));
    JobForm::refresh();
}

void JobForm::refresh()
{
    ResourceForm::refresh();
    const int parts = std::min(script().partCount(), 128);
    if (m_parts->count() != parts) {
        m_parts->clear();
        for (int number = 1; number <= parts; ++number)
            m_parts->addItem(tr("%1 of %2").arg(number).arg(parts));
    }
    m_parts->setCurrentIndex(part());
    setRowVisible(m_parts, parts > 1);

    if (m_beforeTyping && script().text() == m_afterTyping)
        return;
    m_beforeTyping.reset();
    const QString command = toEditorText(script::commandOf(script(), target().profile));
    const bool fitsOneLine = !command.contains(u'\n') && command.size() < m_command->maxLength();
    m_command->setText(command.left(m_command->maxLength()).replace("\\\n", " ").simplified());
    if (fitsOneLine)
        m_command->setText(command);
    m_command->setCursorPosition(0);
    m_command->setEnabled(script().isShell() && fitsOneLine);
    m_command->setToolTip(fitsOneLine ? QString() : tr("This command has several lines. Edit it in the script."));
}

} // namespace outrigger::gui
