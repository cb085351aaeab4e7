#include "gui/notebooks/runningjobdialog.h"
#include "ui_runningjobdialog.h"

#include "core/text.h"
#include "gui/widgets/dialogs.h"

namespace outrigger::gui {

RunningJobDialog::RunningJobDialog(Context& context, const QString& title, const QString& text,
                                   const QString& acceptText, const std::function<bool(const slurm::Job&)>& suits,
                                   QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RunningJobDialog>())
{
    m_ui->setupUi(this);
    setWindowTitle(title);
    m_ui->jobExplanation->setText(text);
    for (const cluster::ClusterPtr& cluster : context.clusters().all()) {
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        for (const cluster::JobGroup& group : queue->mine) {
            for (const slurm::Job& job : group.members) {
                if (job.state != "RUNNING" || !suits(job))
                    continue;
                m_jobs.append({cluster, job});
                m_ui->job->addItem(tr("%1 · %2 on %3").arg(displayText(job.name), job.id, cluster->name()), job.id);
            }
        }
    }

    m_accept = addDialogButtons(this, acceptText);
    m_accept->setEnabled(!m_jobs.isEmpty());
    m_ui->job->setEnabled(!m_jobs.isEmpty());
    if (m_jobs.isEmpty())
        m_ui->problem->present(Tone::Neutral, tr("You have no running job for this."), tr("Start one first."));
}

RunningJobDialog::~RunningJobDialog() = default;

QFormLayout* RunningJobDialog::form() const
{
    return m_ui->form;
}

void RunningJobDialog::accept()
{
    if (m_accept->isEnabled())
        tryToApply();
}

Task<> RunningJobDialog::tryToApply()
{
    const auto chosen = m_jobs[m_ui->job->currentIndex()];
    m_accept->setEnabled(false);
    const Result<> applied = co_await guard(this, m_apply(chosen.first, chosen.second));
    m_accept->setEnabled(true);
    if (applied) {
        QDialog::accept();
    } else {
        m_ui->problem->present(applied.error());
        resize(width(), heightForWidth(width()));
    }
}

} // namespace outrigger::gui
