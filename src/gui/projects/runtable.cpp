#include "gui/projects/runtable.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/phases.h"
#include "gui/widgets/pilldelegate.h"
#include "gui/widgets/times.h"
#include "projects/pipeline.h"
#include "slurm/plainwords.h"

namespace outrigger::gui {
namespace {

constexpr int runColumnCount = int(RunColumn::Details) + 1;

QString detailsOfRun(const RunRow& row)
{
    const slurm::Job* job = row.job();
    if (row.run.isGone && (!job || !job->isActive()))
        return Tr::tr("Deleted or purged on the cluster");
    if (!row.blocker.isEmpty())
        return Tr::tr("%1 did not succeed").arg(row.blocker);
    if (!job)
        return {};
    if (row.group->isArray())
        return cluster::countsInWords(*row.group)
               + (row.unsubmittedTasks > 0 ? Tr::tr(", ") + Tr::tr("%1 not submitted").arg(row.unsubmittedTasks)
                                           : QString());
    if (!row.stretch.isEmpty() && (job->phase() != slurm::Phase::Waiting || job->restarts > 0))
        return row.stretch;
    if (job->phase() == slurm::Phase::Waiting)
        return row.waitingReason();
    if (job->phase() == slurm::Phase::Failed)
        return row.note.isEmpty() ? slurm::outcomeInWords(*job) : row.note;
    return row.run.note.simplified();
}

} // namespace

RunRow::RunRow(cluster::ClusterPtr cluster, projects::Run run, const QMap<QString, projects::Run>& runs,
               const std::function<QString(const slurm::Job&)>& noteOn)
    : cluster(std::move(cluster))
    , run(std::move(run))
{
    const cluster::SnapshotPtr queue = this->cluster->jobs().snapshot();
    if (const std::optional<projects::Run> failed = projects::blockerOf(this->run, runs, *queue))
        blocker = failed->title();
    const QList<slurm::Job> jobs = this->run.jobsIn(*queue);
    if (jobs.isEmpty())
        return;
    group = cluster::JobGroup::of(jobs);
    // Cancelling the hopeless tasks is part of a sweep. In a pipeline, though, it holds up the later steps.
    if (group->phase() == slurm::Phase::Cancelled && group->count(slurm::Phase::Done) > 0
        && this->run.pipeline.isEmpty())
        group->leadIndex = std::ranges::find(jobs, slurm::Phase::Done, &slurm::Job::phase) - jobs.begin();
    note = noteOn(group->lead());
    isStale = group->isActive() && (queue->staleBecause || !this->cluster->connection().isConnected());
    unsubmittedTasks = std::max<qsizetype>(this->run.sweep.points.size() - group->total(), 0);
    if (this->run.stretches.more > 0 && !group->isArray())
        stretch = this->run.tasksIn(*queue).first().stretchInWords(this->run);
}

QString RunRow::text(RunColumn column) const
{
    switch (column) {
    case RunColumn::State:
        if (!blocker.isEmpty())
            return Tr::tr("Blocked");
        return job() ? slurm::stateInWords(*job()) : run.isUnsubmitted ? Tr::tr("Not submitted") : Tr::tr("Unknown");
    case RunColumn::Name:
        return run.title();
    case RunColumn::Command:
        return displayText(shellJoin(QByteArrayList{baseName(run.scriptPath)} + run.arguments));
    case RunColumn::Code:
        return run.revisionInWords();
    case RunColumn::Cluster:
        return cluster->name();
    case RunColumn::Job:
        return run.job ? run.job->text() : QString();
    case RunColumn::Started:
        return formatMoment(run.createdAt);
    case RunColumn::Time:
        return job() && job()->timeUsed && !job()->nodeList.isEmpty() && !group->isArray()
                   ? formatDuration(*job()->timeUsed)
                   : QString();
    case RunColumn::Details:
        break;
    }
    QString details = detailsOfRun(*this);
    if (const std::optional<health::FaultMark> mark = faultMark())
        details = details.isEmpty() ? mark->title() : mark->title() + u" · "_s + details;
    else if (job() && !group->isArray())
        details = faults.marked(*job(), details);
    return isStale ? outOfDate(details) : details;
}

std::optional<health::FaultMark> RunRow::faultMark() const
{
    return group ? faults.markOf(*group) : std::nullopt;
}

Tone RunRow::tone() const
{
    if (!blocker.isEmpty())
        return Tone::Bad;
    if (const std::optional<health::FaultMark> mark = faultMark())
        return mark->isCertain || job()->phase() == slurm::Phase::Failed ? Tone::Bad : Tone::Warning;
    return job() && !isStale ? toneOf(*job()) : Tone::Neutral;
}

QString RunRow::symbol() const
{
    if (!blocker.isEmpty() || faultMark())
        return u"⚠"_s;
    return job() ? symbolOf(*job()) : symbolOf(run.isUnsubmitted ? slurm::Phase::Cancelled : slurm::Phase::Unknown);
}

QString RunRow::waitingReason() const
{
    const auto nameOf = [this](qint64 id) {
        const cluster::SnapshotPtr queue = cluster->jobs().snapshot();
        const cluster::JobGroup* other = queue->group({id, group->id.cluster});
        if (other && other->first().purpose.kind == slurm::Purpose::Kind::EnvironmentChange)
            return Tr::tr("its environment");
        return other ? displayText(other->first().name) : QString();
    };
    return job() ? slurm::reasonInWords(*job(), nameOf) : QString();
}

class RunTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(QList<RunRow> newRows)
    {
        emit layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        const QList<RunRow> old = std::exchange(rows, std::move(newRows));
        QHash<QString, int> positions;
        for (int row = 0; row < rows.size(); ++row)
            positions.insert(rows.at(row).run.id, row);
        QModelIndexList after;
        for (const QModelIndex& each : before)
            after.append(index(positions.value(old[each.row()].run.id, -1), each.column()));
        changePersistentIndexList(before, after);
        emit layoutChanged();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex&) const override { return runColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const RunRow& row = rows[index.row()];
        const auto column = RunColumn(index.column());
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.text(column));
        return role == Qt::DisplayRole ? row.text(column) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        const QStringList titles{Tr::tr("State"),     Tr::tr("Name"),    Tr::tr("Script"),
                                 Tr::tr("Code"),      Tr::tr("Cluster"), Tr::tr("Job"),
                                 Tr::tr("Submitted"), Tr::tr("Time"),    Tr::tr("Details")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    QList<RunRow> rows;
};

RunTable::RunTable()
    : m_model(new Model(this))
{
    setObjectName("runTable");
    setAccessibleName(tr("Runs"));
    setModel(m_model);
    setItemDelegate(new PillDelegate(this, [this](const QModelIndex& index) {
        const RunRow& row = rows()[index.row()];
        return RunColumn(index.column()) == RunColumn::State
                   ? std::optional(PillDelegate::Pill{row.symbol(), row.tone()})
                   : std::nullopt;
    }));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    // The widths are counted in digits, and follow the order of RunColumn.
    const int widths[runColumnCount] = {15, 18, 24, 16, 11, 8, 12, 8, 10};
    for (int column = 0; column < runColumnCount; ++column)
        setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance(u'0'));
}

void RunTable::setRows(QList<RunRow> rows)
{
    m_model->setRows(std::move(rows));
}

const QList<RunRow>& RunTable::rows() const
{
    return m_model->rows;
}

QList<RunRow> RunTable::selectedRuns() const
{
    QList<RunRow> selected;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        selected.append(rows()[index.row()]);
    return selected;
}

bool RunTable::selectRun(const QString& id)
{
    const auto found = std::ranges::find(rows(), id, [](const RunRow& row) { return row.run.id; });
    if (found == rows().end())
        return false;
    const QModelIndex index = m_model->index(int(found - rows().begin()), 0);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
    return true;
}

} // namespace outrigger::gui
