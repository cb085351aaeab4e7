#include "gui/history/attempttable.h"

#include "gui/widgets/times.h"
#include "slurm/plainwords.h"

#include <QHeaderView>

namespace outrigger::gui {

AttemptTable::AttemptTable(QWidget* parent)
    : QTreeWidget(parent)
{
    setObjectName("attempts");
    setAccessibleName(tr("Attempts"));
    setHeaderLabels({tr("Attempt"), tr("Outcome"), tr("Started"), tr("Time"), tr("GPU-hours"), tr("Nodes")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(13 * fontMetrics().horizontalAdvance(u'0'));
    hide();
}

void AttemptTable::setJob(const slurm::Job& job)
{
    const QString unknown = tr("Unknown");
    QList<QStringList> rows;
    const QList<slurm::Attempt> attempts = job.attempts();
    // It is not known which attempts were missed, so the others cannot be numbered.
    const bool isWhole = job.areAttemptsKnown();
    if (!isWhole)
        rows.append({QString(), tr("%1 not seen").arg(job.restarts - job.earlierAttempts.size())});
    for (const slurm::Attempt& attempt : attempts) {
        const std::optional<double> hours = attempt.gpuHours();
        QStringList row{isWhole ? QString::number(rows.size() + 1) : QString(), slurm::attemptInWords(attempt)};
        if (!attempt.nodeList.isEmpty()) {
            row += QStringList{formatFullMoment(attempt.startTime),
                               attempt.timeUsed ? formatDuration(*attempt.timeUsed) : unknown,
                               hours ? QLocale().toString(*hours, 'f', 2) : unknown, attempt.nodeList};
        }
        rows.append(row);
    }
    setVisible(rows.size() > 1);
    if (std::exchange(m_rows, rows) == rows)
        return;
    clear();
    for (const QStringList& row : std::as_const(rows))
        addTopLevelItem(new QTreeWidgetItem(row));
}

} // namespace outrigger::gui
