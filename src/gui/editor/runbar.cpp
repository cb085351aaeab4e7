#include "gui/editor/runbar.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "gui/editor/remotefiledialog.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/terms.h"
#include "script/secrets.h"

#include <QLineEdit>

namespace outrigger::gui {

RunBar::RunBar(const editing::Draft& draft)
    : m_folder(new QLineEdit)
    , m_arguments(new QLineEdit)
    , m_options(new QLineEdit)
    , m_optionsRow(new QWidget)
    , m_secretWarning(new Card(Card::Shape::Strip))
{
    const auto addField = [](QHBoxLayout* row, const QString& text, QLineEdit* field, const char* name, int stretch) {
        QLabel* label = mutedLabel(text);
        label->setBuddy(field);
        field->setObjectName(name);
        field->setAccessibleName(text);
        field->setMaxLength(1 << 20);
        row->addWidget(label);
        row->addWidget(field, stretch);
    };
    auto* first = tightLayout<QHBoxLayout>(nullptr, 8);
    addField(first, tr("Run in"), m_folder, "workDir", 3);
    setProject({});
    QPushButton* browse = button(tr("Choose…"), "chooseWorkDir");
    first->addWidget(browse);
    first->addSpacing(8);
    addField(first, tr("Arguments"), m_arguments, "arguments", 2);
    m_arguments->setPlaceholderText(tr("None"));
    m_folder->setToolTip(explanationOf("folder"));
    m_arguments->setToolTip(explanationOf("arguments"));
    m_options->setToolTip(explanationOf("options"));

    auto* second = tightLayout<QHBoxLayout>(m_optionsRow, 8);
    addField(second, tr("sbatch options that override the script"), m_options, "sbatchOptions", 1);
    QPushButton* merge = button(tr("Put in the script"), "mergeOptions");
    second->addWidget(merge);

    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addLayout(first);
    column->addWidget(m_optionsRow);
    column->addWidget(m_secretWarning);
    m_secretWarning->setObjectName("secretWarning");

    setWorkDir(draft.workDir);
    m_arguments->setText(draft.arguments);
    setOptions(draft.options);
    warnOfSecrets();
    connect(this, &RunBar::changed, this, &RunBar::warnOfSecrets);
    connect(m_folder, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text != displayText(m_workDir))
            m_workDir = text.toUtf8();
        emit changed();
    });
    connect(m_arguments, &QLineEdit::textChanged, this, &RunBar::changed);
    connect(m_options, &QLineEdit::textChanged, this, &RunBar::changed);
    connect(browse, &QPushButton::clicked, this, &RunBar::folderChoiceWanted);
    connect(merge, &QPushButton::clicked, this, &RunBar::mergeWanted);
}

QString RunBar::arguments() const
{
    return m_arguments->text();
}

QString RunBar::options() const
{
    return m_options->text();
}

void RunBar::setOptions(const QString& options)
{
    m_options->setText(options);
    m_options->setCursorPosition(0);
    m_optionsRow->setVisible(!options.isEmpty());
}

void RunBar::setProject(const QByteArray& folder)
{
    m_folder->setPlaceholderText(folder.isEmpty()
                                     ? tr("Your home folder")
                                     : tr("A new run of the project %1").arg(displayText(baseName(folder))));
}

void RunBar::warnOfSecrets()
{
    const QString warning = script::warningAboutSecrets(shellSplit(arguments().toUtf8()).valueOr({}),
                                                        shellSplit(options().toUtf8()).valueOr({}));
    if (warning.isEmpty())
        m_secretWarning->hide();
    else
        m_secretWarning->present(Tone::Warning, {}, warning);
}

void RunBar::setWorkDir(const QByteArray& folder)
{
    m_workDir = folder;
    m_folder->setText(displayText(folder));
}

Task<> RunBar::chooseFolder(cluster::ClusterPtr cluster)
{
    auto* dialog = new RemoteFileDialog(cluster, RemoteFileDialog::Purpose::Folder, m_workDir, {}, this);
    if (co_await guard(this, runDialog(dialog)))
        setWorkDir(dialog->chosenPath());
}

} // namespace outrigger::gui
