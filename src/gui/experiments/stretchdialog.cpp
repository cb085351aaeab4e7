#include "gui/experiments/stretchdialog.h"
#include "ui_stretchdialog.h"

#include "editing/scriptchecker.h"
#include "gui/widgets/dialogs.h"
#include "script/overrides.h"

namespace outrigger::gui {

using projects::Stretches;

cluster::Submission jobInStretches(const cluster::ClusterPtr& cluster, cluster::Submission job,
                                   const Stretches& stretches)
{
    if (stretches.more == 0)
        return job;
    if (const auto length =
            Stretches::lengthFor(script::withOverrides(job.script, job.options), editing::targetOf(cluster)))
        job.options.append("--time=" + toSlurmDuration(*length));
    job.repeats = stretches.more + 1;
    return job;
}

StretchDialog::StretchDialog(cluster::ClusterPtr cluster, cluster::Submission job, Stretches chosen,
                             const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_cluster(std::move(cluster))
    , m_job(std::move(job))
    , m_ui(std::make_unique<Ui::StretchDialog>())
{
    m_ui->setupUi(this);
    m_ui->checkpointWarning->setFont(uiFont(1, QFont::DemiBold));
    const script::Script script = script::withOverrides(m_job.script, m_job.options);
    const script::Target target = editing::targetOf(m_cluster);
    if (chosen.more == 0)
        chosen = Stretches::neededBy(script, target).value_or(Stretches{2});
    chosen = chosen.settledFor(script, target);

    m_ui->stretchCount->setMaximum(Stretches::mostMore + 1);
    m_ui->stretchCount->setValue(chosen.more + 1);
    for (const QByteArray& name : Stretches::signalNames())
        m_ui->stretchSignal->addItem(QString::fromLatin1("SIG" + name), name);
    m_ui->stretchSignal->setCurrentIndex(m_ui->stretchSignal->findData(chosen.signal));
    m_ui->stretchNotice->setValue(int(chosen.notice.count()));
    addDialogButtons(this, acceptText);
    connect(m_ui->stretchCount, &QSpinBox::valueChanged, this, &StretchDialog::showConsequences);
    connect(&m_cluster->facts(), &cluster::FactsKeeper::changed, this, &StretchDialog::showConsequences);
    showConsequences();
}

StretchDialog::~StretchDialog() = default;

Stretches StretchDialog::stretches() const
{
    return {m_ui->stretchCount->value() - 1, m_ui->stretchSignal->currentData().toByteArray(),
            Seconds(m_ui->stretchNotice->value())};
}

void StretchDialog::showConsequences()
{
    const auto length =
        Stretches::lengthFor(script::withOverrides(m_job.script, m_job.options), editing::targetOf(m_cluster));
    if (m_ui->stretchCount->value() == 1)
        m_ui->stretchSummary->setText(tr("With one stretch, it is an ordinary run."));
    else if (length)
        m_ui->stretchSummary->setText(
            tr("Each stretch lasts up to %1, which makes %2 in all.")
                .arg(formatDuration(*length), formatDuration(*length * m_ui->stretchCount->value())));
    else
        m_ui->stretchSummary->setText(tr("The script has no time limit, so only a preemption starts a new stretch."));
    m_ui->cost->setJob(m_cluster, jobInStretches(m_cluster, m_job, stretches()));
}

} // namespace outrigger::gui
