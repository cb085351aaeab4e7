#include "gui/notebooks/runningjobdialog.h"

#include "core/text.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"

#include <QComboBox>
#include <QFormLayout>

namespace outrigger::gui {

RunningJobDialog::RunningJobDialog(Context& context, const QString& title, const QString& text,
                                   const QString& acceptText, const std::function<bool(const slurm::Job&)>& suits,
                                   QWidget* parent)
    : QDialog(parent)
    , m_job(new QComboBox)
    , m_form(new QFormLayout)
    , m_problem(new Card)
{
    setWindowTitle(title);
    setMinimumWidth(520);
    m_job->setObjectName("job");
    m_job->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_problem->setObjectName("problem");
    for (const cluster::ClusterPtr& cluster : context.clusters().all()) {
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        for (const cluster::JobGroup& group : queue->mine) {
            for (const slurm::Job& job : group.members) {
                if (job.state != "RUNNING" || !suits(job))
                    continue;
                m_jobs.append({cluster, job});
                m_job->addItem(tr("%1 · %2 on %3").arg(displayText(job.name), job.id, cluster->name()), job.id);
            }
        }
    }

    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("&Job"), m_job);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    column->addWidget(paragraph(text));
    column->addLayout(m_form);
    column->addWidget(m_problem);
    m_accept = addDialogButtons(this, acceptText);
    m_accept->setEnabled(!m_jobs.isEmpty());
    m_job->setEnabled(!m_jobs.isEmpty());
    if (m_jobs.isEmpty())
        m_problem->present(Tone::Neutral, tr("You have no running job for this."), tr("Start one first."));
}

void RunningJobDialog::accept()
{
    if (m_accept->isEnabled())
        tryToApply();
}

Task<> RunningJobDialog::tryToApply()
{
    const auto chosen = m_jobs[m_job->currentIndex()];
    m_accept->setEnabled(false);
    const Result<> applied = co_await guard(this, m_apply(chosen.first, chosen.second));
    m_accept->setEnabled(true);
    if (applied) {
        QDialog::accept();
    } else {
        m_problem->present(applied.error());
        resize(width(), heightForWidth(width()));
    }
}

} // namespace outrigger::gui
