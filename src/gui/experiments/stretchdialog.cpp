#include "gui/experiments/stretchdialog.h"

#include "editing/scriptchecker.h"
#include "gui/clusters/costlabel.h"
#include "gui/widgets/dialogs.h"
#include "script/overrides.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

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
    , m_count(new QSpinBox)
    , m_signal(new QComboBox)
    , m_notice(new QSpinBox)
    , m_summary(paragraph())
    , m_cost(new CostLabel)
{
    setObjectName("stretchDialog");
    setWindowTitle(tr("Continue in stretches"));
    const script::Script script = script::withOverrides(m_job.script, m_job.options);
    const script::Target target = editing::targetOf(m_cluster);
    if (chosen.more == 0)
        chosen = Stretches::neededBy(script, target).value_or(Stretches{2});
    chosen = chosen.settledFor(script, target);

    m_count->setObjectName("stretchCount");
    m_count->setRange(1, Stretches::mostMore + 1);
    m_count->setValue(chosen.more + 1);
    m_signal->setObjectName("stretchSignal");
    for (const QByteArray& name : Stretches::signalNames())
        m_signal->addItem(QString::fromLatin1("SIG" + name), name);
    m_signal->setCurrentIndex(m_signal->findData(chosen.signal));
    m_notice->setObjectName("stretchNotice");
    m_notice->setRange(1, std::numeric_limits<quint16>::max());
    m_notice->setSuffix(u' ' + tr("seconds"));
    m_notice->setValue(int(chosen.notice.count()));
    m_summary->setObjectName("stretchSummary");

    auto* form = new QFormLayout;
    form->addRow(tr("Stretches at most"), m_count);
    form->addRow(tr("Signal"), m_signal);
    form->addRow(tr("Before the limit"), m_notice);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(12);
    QLabel* warning = paragraph(
        tr("Your program must save a checkpoint, and resume from it by itself. Outrigger cannot do that for it."));
    warning->setFont(uiFont(1, QFont::DemiBold));
    column->addWidget(warning);
    column->addWidget(paragraph(
        tr("Before each time limit it gets the signal. Then the script starts again in the same folder, with its log "
           "appended, as it also does after a preemption. The run ends when the script succeeds or fails by itself, "
           "or when a stretch makes no progress.")));
    column->addLayout(form);
    column->addWidget(m_summary);
    column->addWidget(m_cost);
    column->addStretch();
    addDialogButtons(this, acceptText);
    resize(560, 380);
    connect(m_count, &QSpinBox::valueChanged, this, &StretchDialog::showConsequences);
    connect(&m_cluster->facts(), &cluster::FactsKeeper::changed, this, &StretchDialog::showConsequences);
    showConsequences();
}

Stretches StretchDialog::stretches() const
{
    return {m_count->value() - 1, m_signal->currentData().toByteArray(), Seconds(m_notice->value())};
}

void StretchDialog::showConsequences()
{
    const auto length =
        Stretches::lengthFor(script::withOverrides(m_job.script, m_job.options), editing::targetOf(m_cluster));
    if (m_count->value() == 1)
        m_summary->setText(tr("With one stretch, it is an ordinary run."));
    else if (length)
        m_summary->setText(tr("Each stretch lasts up to %1, which makes %2 in all.")
                               .arg(formatDuration(*length), formatDuration(*length * m_count->value())));
    else
        m_summary->setText(tr("The script has no time limit, so only a preemption starts a new stretch."));
    m_cost->setJob(m_cluster, jobInStretches(m_cluster, m_job, stretches()));
}

} // namespace outrigger::gui
