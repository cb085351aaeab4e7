#include "gui/terminal/newjobdialog.h"
#include "ui_newjobdialog.h"

#include "core/settingskeys.h"
#include "gui/clusters/costlabel.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/resourceform.h"
#include "script/move.h"
#include "services/clusterservices.h"

#include <QFormLayout>
#include <QScrollArea>

namespace outrigger::gui {

NewJobDialog::NewJobDialog(Context& context, cluster::ClusterPtr cluster, Use use, QWidget* parent)
    : QDialog(parent)
    , m_context(context)
    , m_cluster(std::move(cluster))
    , m_use(use)
    , m_form(new ResourceForm)
    , m_notice(new Card)
    , m_cost(new CostLabel(use == Use::Editor ? script::Launcher::Sbatch : script::Launcher::Salloc))
    , m_ui(std::make_unique<Ui::NewJobDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(
        (use == Use::Editor ? tr("Job for VS Code on %1") : tr("Interactive job on %1")).arg(m_cluster->name()));
    m_ui->formArea->setWidget(m_form);
    m_notice->setObjectName("newJobNotice");
    m_ui->belowForm->addWidget(m_form->explanation());
    m_ui->belowForm->addWidget(m_notice);
    m_ui->ending->setText(use == Use::Editor ? tr("The job runs until its time limit, or until you cancel it in Jobs.")
                                             : tr("The job ends when you close its terminal or the connection drops."));
    m_cost->setAlignment(Qt::AlignRight);
    m_ui->layout->addWidget(m_cost);
    m_start = addDialogButtons(this, tr("Start"));

    const QByteArray fresh = use == Use::Editor ? jobhosts::editorJobScript(m_cluster->profile())
                                                : terminal::interactiveJobScript(m_cluster->profile());
    // An editor's host is outside any container.
    for (QFormLayout* rows : use == Use::Editor ? m_form->findChildren<QFormLayout*>() : QList<QFormLayout*>()) {
        if (auto* container = m_form->findChild<QWidget*>("container"); rows->indexOf(container) >= 0)
            rows->setRowVisible(container, false);
    }
    m_form->setTarget(target());
    m_form->setScript(script::Script(context.settings().value(settingsKey(), fresh).toByteArray()));
    connect(m_form, &ResourceForm::edited, this, &NewJobDialog::showFindings);
    showFindings();
    loadChoices();
}

NewJobDialog::~NewJobDialog() = default;

script::Target NewJobDialog::target() const
{
    return {m_cluster->profile(), m_cluster->facts().current()};
}

Task<> NewJobDialog::loadChoices()
{
    const bool hasOldCounts = m_cluster->facts().current() != nullptr;
    std::ignore = co_await guard(this, m_cluster->facts().load());
    if (!m_context.settings().contains(settingsKey()))
        m_form->setScript(script::Script(script::withUsualPlace(m_form->script().text(), target())));
    if (hasOldCounts)
        std::ignore = co_await guard(this, m_cluster->facts().refreshFreeGpus());
    m_form->setTarget(target());
    showFindings();
    cluster::EnvironmentList& environments = m_context.servicesOf(m_cluster).environments();
    m_form->setEnvironments(environments.current());
    co_await guard(this, environments.renew());
    m_form->setEnvironments(environments.current());
}

void NewJobDialog::showFindings()
{
    m_cost->setJob(m_cluster, {m_form->script().text()});
    QStringList lines;
    for (const script::LintFinding& finding : script::lint(m_form->script(), target())) {
        if (finding.severity != script::Severity::Hint)
            lines.append(finding.message);
    }
    const QString avoided = m_cluster->avoided().preview({m_form->script().text()}).text();
    if (!lines.isEmpty())
        m_notice->present(Tone::Warning, lines.first(), (lines.mid(1, 2) << avoided).join(u'\n').trimmed());
    else if (!avoided.isEmpty())
        m_notice->present(Tone::Info, tr("Avoided nodes"), avoided);
    else
        m_notice->hide();
}

QString NewJobDialog::settingsKey() const
{
    return m_use == Use::Editor ? setting::editorJobRequest(m_cluster->id())
                                : setting::interactiveRequest(m_cluster->id());
}

Task<Result<>> NewJobDialog::submit(script::Script request)
{
    const Result<slurm::GroupId> job =
        co_await guard(this, m_cluster->submitter().submit(jobhosts::editorSubmission(request.text())));
    if (!job)
        co_return job.error();
    m_submittedJob = job->text();
    co_return success();
}

Task<Result<>> NewJobDialog::plan(script::Script request)
{
    const cluster::Submission submission{request.text()};
    const Result<cluster::Preparation> prepared =
        co_await guard(this, cluster::prepare(m_cluster, submission, script::Launcher::Salloc));
    if (!prepared)
        co_return prepared.error();
    const Result<terminal::Launch> launch =
        terminal::newJob(request, prepared->sent.options, m_cluster->connection().facts().slurmVersion.valueOr({}));
    if (!launch)
        co_return launch.error();
    m_launch = *launch;
    co_return success();
}

Task<> NewJobDialog::planAndAccept()
{
    m_form->finishTyping();
    m_form->renewSoftware();
    const script::Script request = m_form->script();
    m_start->setEnabled(false);
    auto starting = m_use == Use::Editor ? submit(request) : plan(request);
    const Result<> launch = co_await guard(this, std::move(starting));
    m_start->setEnabled(true);
    if (!launch && launch.error().kind == Error::Kind::Cancelled)
        co_return;
    if (!launch) {
        m_notice->present(launch.error());
        co_return;
    }
    m_context.settings().setValue(settingsKey(), request.text());
    QDialog::accept();
}

} // namespace outrigger::gui
