#include "gui/editor/jobform.h"

#include "gui/editor/layoutpicture.h"
#include "gui/editor/scriptbytes.h"
#include "gui/widgets/choicebox.h"
#include "gui/widgets/terms.h"
#include "script/launch/launching.h"

#include <QLineEdit>

namespace outrigger::gui {

JobForm::JobForm(std::function<QList<script::Suggestion>()> jobs, QWidget* parent)
    : ResourceForm(parent)
    , m_parts(new QComboBox(this))
    , m_launch(new QComboBox(this))
    , m_picture(new LayoutPicture(this))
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

    addField(Folded, optionField("nodes", tr("Nodes"), tr("1"), {"1", "2", "4", "8"}));
    addTaskFields();
    addField(Folded, optionField("array", tr("Array"), tr("One job"), {"0-3", "0-9", "0-99%10"}));
    Field dependency = optionField("dependency", tr("Wait for"), tr("Nothing"));
    dependency.choices = [jobs] {
        QList<script::Suggestion> choices;
        for (const script::Suggestion& job : jobs()) {
            choices.append({"afterok:" + job.text, tr("%1 to succeed").arg(job.detail)});
            choices.append({"afterany:" + job.text, tr("%1 to end").arg(job.detail)});
        }
        return choices << script::Suggestion{"singleton", tr("my jobs of the same name")};
    };
    addField(Folded, dependency);
    addField(Folded,
             optionField("mail-type", tr("Mail when"), tr("Never"), {"END,FAIL", "FAIL", "BEGIN,END,FAIL", "ALL"}));
    addField(Folded, typedOnly(optionField("mail-user", tr("Mail to"), tr("Your email address at the cluster"))));
    JobForm::refresh();
}

void JobForm::addTaskFields()
{
    const auto tasks = [this] {
        return optionField(script().find("ntasks", part()) ? "ntasks" : "ntasks-per-node", {}, {});
    };
    m_tasks = addField(Folded,
                       {"tasks", tr("Tasks per node"), tr("1"), [tasks] { return tasks().read(); },
                        [tasks](const QByteArray& value) { return tasks().write(value); },
                        [this] {
                            const script::Allocation job = script::Allocation::of(script());
                            const qint64 nodes = script().find("ntasks", part()) ? job.spread.nodes.value_or(1) : 1;
                            QList<script::Suggestion> choices{{QByteArray::number(nodes), tr("one for each node")}};
                            if (job.gpusPerNode > 1)
                                choices.append({QByteArray::number(*job.gpusPerNode * nodes), tr("one for each GPU")});
                            return choices;
                        }});
    m_launch->setObjectName("launch");
    m_launch->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_launch->setFocusPolicy(Qt::StrongFocus);
    m_launch->addItem(tr("No launcher (one process)"));
    for (const script::Tool* tool : script::launchChoices())
        m_launch->addItem(tool->launch.title);
    addRow(Folded, tr("Launch with"), m_launch);
    connect(m_launch, &QComboBox::activated, this, [this](int index) {
        if (const script::Tool* tool = script::launchChoices().value(index - 1);
            tool != script::launchChoiceOf(script()).tool)
            commit(script::withLaunch(script().text(), tool));
    });
    addRow(Resources, tr("Layout"), m_picture);
}

void JobForm::refreshLaunch()
{
    setLabel(m_tasks, script().find("ntasks", part()) ? tr("Total tasks") : tr("Tasks per node"));
    const script::LaunchChoice choice = script::launchChoiceOf(script());
    m_launch->setCurrentIndex(choice.canChange ? int(script::launchChoices().indexOf(choice.tool)) + 1 : -1);
    m_launch->setPlaceholderText(tr("As written in the script"));
    m_launch->setEnabled(choice.canChange);
    m_launch->setToolTip(
        choice.canChange
            ? explanationOf("launch")
            : tr("The form cannot rewrite this command without losing part of it. Edit it in the script."));
    const std::optional<script::Layout> layout = script::Layout::of(script());
    if (layout)
        m_picture->present(*layout);
    setRowVisible(m_picture, layout.has_value());
}

void JobForm::refresh()
{
    ResourceForm::refresh();
    refreshLaunch();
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
    m_command->setToolTip(fitsOneLine ? explanationOf("command")
                                      : tr("This command has several lines. Edit it in the script."));
}

} // namespace outrigger::gui
