#include "gui/projects/newscriptdialog.h"
#include "ui_newscriptdialog.h"

#include "core/text.h"
#include "editing/scriptchecker.h"
#include "gui/context.h"
#include "gui/editor/jobform.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/scripttext.h"
#include "projects/newfiles.h"
#include "services/clusterservices.h"

#include <QLineEdit>
#include <QScrollArea>

namespace outrigger::gui {

NewScriptDialog::NewScriptDialog(Context& context, const projects::WorkingTree& tree,
                                 const cluster::ClusterPtr& cluster, QWidget* parent)
    : QDialog(parent)
    , m_folder(tree.folder)
    , m_form(new JobForm([] { return QList<script::Suggestion>(); }))
    , m_problem(new Card(Card::Shape::Strip))
    , m_ui(std::make_unique<Ui::NewScriptDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(tr("A job script for %1").arg(displayText(baseName(m_folder))));
    m_ui->formArea->setWidget(m_form);
    m_ui->formColumn->addWidget(m_form->explanation());
    m_ui->layout->addWidget(m_problem);
    addDialogButtons(this, tr("Save"));

    connect(m_form, &JobForm::edited, this, [this](const QByteArray& text) {
        m_isEdited = true;
        showText(text);
    });
    cluster::EnvironmentList* environments = &context.servicesOf(cluster).environments();
    m_form->setEnvironments(environments->current());
    connect(environments, &cluster::EnvironmentList::changed, this,
            [this, environments] { m_form->setEnvironments(environments->current()); });
    environments->renewIfOld();
    fitToCluster(cluster, projects::likelyCommandOf(tree.files));
}

NewScriptDialog::~NewScriptDialog() = default;

Task<> NewScriptDialog::fitToCluster(cluster::ClusterPtr cluster, QByteArray command)
{
    const auto fit = [&] {
        m_form->setTarget(editing::targetOf(cluster));
        if (!m_isEdited)
            showText(projects::firstScriptFor(m_folder, command, editing::targetOf(cluster)));
    };
    fit();
    if (cluster->facts().current())
        co_return;
    // Without the cluster's facts, the form only offers fewer choices.
    std::ignore = co_await guard(this, cluster->facts().load());
    fit();
}

void NewScriptDialog::showText(const QByteArray& text)
{
    if (m_form->script().text() != text)
        m_form->setScript(script::Script(text));
    m_ui->newScriptText->setPlainText(QString::fromUtf8(text));
}

QByteArray NewScriptDialog::path() const
{
    return QFile::encodeName(m_ui->newScriptName->text().trimmed());
}

void NewScriptDialog::accept()
{
    m_form->finishTyping();
    if (const Result<> saved = projects::addFileToProject(m_folder, path(), m_form->script().text()); saved)
        QDialog::accept();
    else
        m_problem->present(saved.error());
}

} // namespace outrigger::gui
