#include "gui/editor/templatedialog.h"

#include "gui/editor/scriptbytes.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/scripttext.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>

namespace outrigger::gui {

TemplateDialog::TemplateDialog(const script::Target& target, const QString& clusterName, const QString& configFolder,
                               QWidget* parent)
    : QDialog(parent)
    , m_templates(script::builtInTemplates(target) + script::ownTemplates(configFolder))
    , m_list(new QListWidget)
    , m_description(paragraph())
    , m_preview(new ScriptText)
    , m_delete(button(tr("Delete…"), "deleteTemplate"))
{
    setObjectName("templateDialog");
    setWindowTitle(clusterName.isEmpty() ? tr("Templates") : tr("Templates for %1").arg(clusterName));
    m_list->setObjectName("templateList");
    m_list->setAccessibleName(tr("Templates"));
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 38);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const script::Template& each : std::as_const(m_templates))
        (new QListWidgetItem(each.name, m_list))->setSizeHint({0, fontMetrics().height() + 14});
    m_preview->setObjectName("templatePreview");
    m_preview->setReadOnly(true);

    auto* right = tightLayout<QVBoxLayout>(nullptr, 8);
    right->addWidget(m_description);
    right->addWidget(m_preview, 1);
    auto* row = tightLayout<QHBoxLayout>(nullptr, 12);
    row->addWidget(m_list);
    row->addLayout(right, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addLayout(row, 1);
    QPushButton* use = addDialogButtons(this, tr("Use this template"));
    findChild<QDialogButtonBox*>()->addButton(m_delete, QDialogButtonBox::ResetRole);
    m_delete->setAutoDefault(false);
    resize(940, 520);

    const auto showChoice = [this, use] {
        use->setEnabled(m_list->currentRow() >= 0);
        preview();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, showChoice, Qt::QueuedConnection);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_delete, &QPushButton::clicked, this, [this] { deleteChosen(); });
    m_list->setCurrentRow(0);
    showChoice();
}

const script::Template& TemplateDialog::chosen() const
{
    return m_templates[m_list->currentRow()];
}

void TemplateDialog::preview()
{
    const script::Template shown = m_templates.value(m_list->currentRow());
    m_description->setText(m_templates.isEmpty() ? tr("No template suits this cluster.")
                           : shown.isOwn         ? tr("Your own, as you saved it.")
                                                 : shown.description);
    m_preview->setPlainText(toEditorText(shown.text));
    m_delete->setVisible(shown.isOwn);
}

Task<> TemplateDialog::deleteChosen()
{
    const int row = m_list->currentRow();
    const Question question{tr("Delete the template “%1”?").arg(chosen().name), tr("This cannot be undone."),
                            tr("Delete")};
    if (!co_await guard(this, confirm(this, question)))
        co_return;
    if (QFile file(m_templates[row].id); !file.remove()) {
        m_description->setText(tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString()));
        co_return;
    }
    m_templates.removeAt(row);
    delete m_list->takeItem(row);
}

Task<Result<>> saveAsTemplate(QWidget* parent, QString configFolder, QByteArray text)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("templateNameDialog");
    dialog->setWindowTitle(TemplateDialog::tr("Save as a template"));
    dialog->setMinimumWidth(420);
    auto* name = new QLineEdit;
    name->setObjectName("templateName");
    name->setAccessibleName(TemplateDialog::tr("Name"));
    name->setMaxLength(60);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addWidget(plainLabel(TemplateDialog::tr("The template's name")));
    column->addWidget(name);
    QPushButton* save = addDialogButtons(dialog, {});
    const auto showOutcome = [name, save, configFolder] {
        const bool exists = QFile::exists(script::ownTemplatePath(configFolder, name->text().trimmed()));
        save->setText(exists ? TemplateDialog::tr("Replace the one of this name") : TemplateDialog::tr("Save"));
        save->setEnabled(!name->text().trimmed().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, showOutcome);
    showOutcome();
    if (!co_await runDialog(dialog))
        co_return success();
    co_return script::saveTemplate(configFolder, name->text().trimmed(), text);
}

} // namespace outrigger::gui
