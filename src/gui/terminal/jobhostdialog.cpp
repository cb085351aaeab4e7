#include "gui/terminal/jobhostdialog.h"
#include "ui_jobhostdialog.h"

#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "services/clusterservices.h"
#include "slurm/plainwords.h"

#include <QClipboard>
#include <QDesktopServices>

namespace outrigger::gui {

JobHostDialog::JobHostDialog(Context& context, cluster::ClusterPtr cluster, QString job, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_hosts(&context.servicesOf(m_cluster).hosts())
    , m_job(std::move(job))
    , m_ui(std::make_unique<Ui::JobHostDialog>())
    , m_include(new Card)
    , m_problem(new Card)
{
    m_ui->setupUi(this);
    m_ui->jobState->setFont(uiFont(1.15, QFont::Bold));
    m_ui->alias->setFont(codeFont());
    m_include->setObjectName("hostInclusion");
    m_problem->setObjectName("hostProblem");
    m_ui->layout->addWidget(m_include);
    m_ui->layout->addWidget(m_problem);
    m_ui->layout->addStretch();
    m_open = addDialogButtons(this, tr("Open VS Code"), ButtonRole::Primary, tr("Close"));
    connect(m_include->addButton(tr("Add the line"), "includeHosts"), &QPushButton::clicked, this,
            &JobHostDialog::includeHosts);
    connect(m_ui->copyAlias, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_ui->alias->text()); });
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &JobHostDialog::refresh);
    connect(m_hosts, &QObject::destroyed, this, &QDialog::reject);

    if (const jobhosts::HostFiles& files = m_hosts->files(); !files.isIncluded())
        m_include->present(
            Tone::Info, tr("Your ssh config needs one more line"),
            tr("It goes at the top of %1, once, and lets every SSH client find these hosts.").arg(files.userConfig()),
            QString::fromUtf8(files.includeLine()));
    refresh();
    makeHost();
}

JobHostDialog::~JobHostDialog() = default;

Task<> JobHostDialog::makeHost()
{
    const Result<slurm::Job> job = co_await guard(this, m_hosts->activeJob(m_job));
    if (!job) {
        m_problem->present(job.error());
        co_return;
    }
    const Result<jobhosts::Host> host = co_await guard(this, m_hosts->open(*job));
    if (!host) {
        m_problem->present(host.error());
        co_return;
    }
    m_host = *host;
    m_ui->alias->setText(host->alias());
    refresh();
}

void JobHostDialog::includeHosts()
{
    if (const Result<> included = m_hosts->files().include(); included)
        m_include->hide();
    else
        m_problem->present(included.error());
    refresh();
}

void JobHostDialog::refresh()
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    const slurm::Job* job = queue->find(m_job);
    const bool isRunning = job && job->state == u"RUNNING";
    const QString reason = job ? slurm::reasonInWords(*job, [](qint64) { return QString(); }) : QString();
    m_ui->jobState->setText(isRunning ? tr("Job %1 is running on %2").arg(m_job, job->nodeList)
                            : job ? tr("Job %1: %2").arg(m_job, reason.isEmpty() ? slurm::stateInWords(*job) : reason)
                                  : tr("Job %1").arg(m_job));
    m_ui->copyAlias->setEnabled(m_host.has_value());
    m_open->setEnabled(isRunning && m_host && m_include->isHidden());
}

void JobHostDialog::accept()
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    const slurm::Job* job = queue->find(m_job);
    // The desktop reports success even if no program takes the link, so the dialog stays.
    if (job && m_host && QDesktopServices::openUrl(jobhosts::vsCodeLink(*m_host, job->workDir)))
        m_problem->present(Tone::Info, tr("VS Code should open now"),
                           tr("If it does not, start your editor yourself, and connect it to the host above."));
    else
        m_problem->present(Error(tr("VS Code could not be opened."),
                                 tr("Start your editor yourself, and connect it to the host above.")));
}

} // namespace outrigger::gui
