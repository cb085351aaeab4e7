#include "gui/editor/templatedialog.h"
#include "ui_templatedialog.h"
#include "ui_templatenamedialog.h"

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
    , m_delete(button(tr("Delete…"), "deleteTemplate"))
    , m_ui(std::make_unique<Ui::TemplateDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(clusterName.isEmpty() ? tr("Templates") : tr("Templates for %1").arg(clusterName));
    m_ui->templateList->setFixedWidth(fontMetrics().averageCharWidth() * 38);
    for (const script::Template& each : std::as_const(m_templates))
        (new QListWidgetItem(each.name, m_ui->templateList))->setSizeHint({0, fontMetrics().height() + 14});

    QPushButton* use = addDialogButtons(this, tr("Use this template"));
    findChild<QDialogButtonBox*>()->addButton(m_delete, QDialogButtonBox::ResetRole);
    m_delete->setAutoDefault(false);

    const auto showChoice = [this, use] {
        use->setEnabled(m_ui->templateList->currentRow() >= 0);
        preview();
    };
    connect(m_ui->templateList, &QListWidget::currentRowChanged, this, showChoice, Qt::QueuedConnection);
    connect(m_ui->templateList, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_delete, &QPushButton::clicked, this, [this] { deleteChosen(); });
    m_ui->templateList->setCurrentRow(0);
    showChoice();
}

TemplateDialog::~TemplateDialog() = default;

const script::Template& TemplateDialog::chosen() const
{
    return m_templates[m_ui->templateList->currentRow()];
}

void TemplateDialog::preview()
{
    const script::Template shown = m_templates.value(m_ui->templateList->currentRow());
    m_ui->templateDescription->setText(m_templates.isEmpty() ? tr("No template suits this cluster.")
                                       : shown.isOwn         ? tr("Your own, as you saved it.")
                                                             : shown.description);
    m_ui->templatePreview->setPlainText(toEditorText(shown.text));
    m_delete->setVisible(shown.isOwn);
}

Task<> TemplateDialog::deleteChosen()
{
    const int row = m_ui->templateList->currentRow();
    const Question question{tr("Delete the template “%1”?").arg(chosen().name), tr("This cannot be undone."),
                            tr("Delete")};
    if (!co_await guard(this, confirm(this, question)))
        co_return;
    if (QFile file(m_templates[row].id); !file.remove()) {
        m_ui->templateDescription->setText(tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString()));
        co_return;
    }
    m_templates.removeAt(row);
    delete m_ui->templateList->takeItem(row);
}

Task<Result<>> saveAsTemplate(QWidget* parent, QString configFolder, QByteArray text)
{
    auto* dialog = new QDialog(parent);
    Ui::TemplateNameDialog ui;
    ui.setupUi(dialog);
    const QLineEdit* name = ui.templateName;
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
