#include "gui/jobs/joboverview.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/logs/loglocator.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/terms.h"
#include "gui/widgets/times.h"
#include "slurm/logpath.h"
#include "slurm/neverstarts.h"
#include "slurm/plainwords.h"

#include <QGridLayout>

namespace outrigger::gui {
namespace {

struct OverviewFact
{
    QString title;
    QString value;
    bool isWide = false;
    QString term;
};

QString orUnknown(const QString& value)
{
    return value.isEmpty() ? Tr::tr("Unknown") : value;
}

QString orNone(const QString& value)
{
    return value.isEmpty() ? Tr::tr("None") : value;
}

QString exitText(const slurm::Job& job)
{
    if (job.isActive())
        return Tr::tr("Not yet");
    if (job.exitSignal > 0)
        return Tr::tr("Signal %1").arg(*job.exitSignal);
    return orUnknown(slurm::exitCodeInWords(job));
}

QString guardText(const JobRow& row)
{
    QStringList lines;
    for (const health::GuardResult& result : row.guardResults())
        lines.append(result.inWords());
    if (!lines.isEmpty())
        return lines.join(u'\n');
    if (row.job().gpus == 0)
        return Tr::tr("None");
    return row.job().phase() == slurm::Phase::Waiting ? Tr::tr("Not yet") : Tr::tr("None on record");
}

QList<OverviewFact> factsOf(const JobRow& row, const LogLocator& logs)
{
    const slurm::Job& job = row.job();
    const bool isWaiting = job.phase() == slurm::Phase::Waiting;
    const auto logText = [&](slurm::Stream stream) {
        const bool isOffline = logs.problem() && logs.problem()->kind == Error::Kind::Disconnected;
        const QByteArray path = slurm::mayHaveLog(job) && !isOffline ? logs.path(stream) : slurm::logPath(job, stream);
        return job.isBatch ? orUnknown(displayText(path)) : Tr::tr("The terminal");
    };
    return {
        {Tr::tr("Job"), Tr::tr("%1 on %2").arg(row.id().left(60), row.source->clusterName)},
        {Tr::tr("Partition"), orUnknown(job.partition), false, "partition"},
        {Tr::tr("Submitted"), formatFullMoment(job.attempts().constFirst().submitTime)},
        {Tr::tr("State"), u"%1 (%2)"_s.arg(row.text(JobColumn::State), job.state)},
        {Tr::tr("Account"), orNone(job.account), false, "account"},
        {Tr::tr("Started"), isWaiting ? Tr::tr("Not yet") : formatFullMoment(job.startTime)},
        {Tr::tr("User"), orUnknown(job.user)},
        {Tr::tr("QOS"), orNone(job.qos), false, "qos"},
        {Tr::tr("Ended"), job.isActive() ? Tr::tr("Not yet") : formatFullMoment(job.endTime)},
        {Tr::tr("GPUs"), orNone(row.text(JobColumn::Gpus))},
        {Tr::tr("CPUs"), row.text(JobColumn::Cpus)},
        {Tr::tr("Time"), row.text(JobColumn::Time)},
        {Tr::tr("Nodes"), row.text(JobColumn::Nodes)},
        {Tr::tr("Memory"), orUnknown(job.memory ? formatSize(*job.memory) : QString())},
        {Tr::tr("Time limit"), orUnknown(job.timeLimit ? formatDuration(*job.timeLimit) : QString())},
        {Tr::tr("Exit code"), exitText(job)},
        {Tr::tr("Times requeued"), QString::number(job.restarts)},
        {Tr::tr("Depends on"), orNone(job.dependency)},
        {Tr::tr("Details"), orNone((row.text(JobColumn::Details) + u'\n' + slurm::stepToMakeItStart(job)).trimmed()),
         true},
        {Tr::tr("GPU check"), guardText(row), true},
        {Tr::tr("Arguments"), orNone(row.arguments().value_or(Tr::tr("Unknown"))), true},
        {Tr::tr("Folder"), orUnknown(displayText(job.workDir)), true},
        {Tr::tr("Output"), logText(slurm::Stream::Output), true},
        {Tr::tr("Errors"), logText(slurm::Stream::Errors), true},
    };
}

} // namespace

JobOverview::JobOverview(QWidget* parent)
    : QScrollArea(parent)
{
    setObjectName("jobOverview");
    setAccessibleName(tr("Overview"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
}

void JobOverview::setJob(const JobRow& row, const LogLocator& logs)
{
    const QList<OverviewFact> facts = factsOf(row, logs);
    if (m_values.isEmpty()) {
        constexpr int columns = 3;
        auto* grid = tightLayout<QGridLayout>(widget(), 7);
        grid->setHorizontalSpacing(14);
        int cell = 0;
        for (const OverviewFact& fact : facts) {
            const int column = 2 * (cell % columns);
            QLabel* title = mutedLabel(fact.title);
            title->setToolTip(explanationOf(fact.term));
            grid->addWidget(title, cell / columns, column, Qt::AlignTop);
            grid->addWidget(m_values.emplaceBack(paragraph()), cell / columns, column + 1, 1, fact.isWide ? -1 : 1);
            grid->setColumnStretch(column + 1, 1);
            cell += fact.isWide ? columns : 1;
        }
        grid->setRowStretch(grid->rowCount(), 1);
    }
    for (qsizetype i = 0; i < facts.size(); ++i)
        m_values[i]->setText(facts[i].value);
}

} // namespace outrigger::gui
