#include "gui/editor/startdialog.h"
#include "ui_startdialog.h"

#include "gui/editor/scriptbytes.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"

namespace outrigger::gui {

StartDialog::StartDialog(Context& context, const cluster::ClusterPtr& cluster, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::StartDialog>())
    , m_cluster(new ClusterChoice(context))
    , m_aims(new QButtonGroup(this))
{
    m_ui->setupUi(this);
    m_ui->question->setFont(uiFont(1.15, QFont::Bold));
    m_ui->clusterRow->addWidget(m_cluster);
    m_ui->clusterLabel->setBuddy(m_cluster);
    if (cluster)
        m_cluster->setCluster(cluster);
    // They are in the order of Aim.
    for (QRadioButton* each : {m_ui->runCommand, m_ui->runFolder, m_ui->runNotebook, m_ui->runShell, m_ui->runTemplate})
        m_aims->addButton(each, int(m_aims->buttons().size()));
    connect(m_ui->firstCommand, &QLineEdit::textEdited, m_ui->runCommand, &QRadioButton::click);
    addDialogButtons(this, tr("Continue"));
    m_ui->firstCommand->setFocus();
}

StartDialog::~StartDialog() = default;

cluster::ClusterPtr StartDialog::cluster() const
{
    return m_cluster->cluster();
}

QByteArray StartDialog::command() const
{
    return fromEditorText(m_ui->firstCommand->text()).trimmed();
}

} // namespace outrigger::gui
