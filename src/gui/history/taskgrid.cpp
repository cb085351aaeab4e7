#include "gui/history/taskgrid.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"
#include "history/pastsubmission.h"
#include "services/clusterservices.h"
#include "slurm/plainwords.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace outrigger::gui {

class TaskGrid::Cells : public QAbstractListModel
{
public:
    static constexpr size_t mostCells = 50'000;

    explicit Cells(TaskGrid* grid)
        : QAbstractListModel(grid)
        , m_grid(grid)
    {
    }

    void setGroup(const cluster::JobGroup& group)
    {
        std::vector<std::pair<int, qsizetype>> cells;
        for (qsizetype member = 0; member < group.members.size(); ++member) {
            for (const int task : slurm::tasksOf(group.members[member].id)) {
                if (cells.size() < mostCells)
                    cells.emplace_back(task, member);
            }
        }
        std::ranges::sort(cells);
        // A reset would lose the current cell and the scroll position.
        const bool isOther = group.id != m_group.id || cells.size() != m_cells.size();
        if (isOther)
            beginResetModel();
        m_group = group;
        m_cells = std::move(cells);
        if (isOther)
            endResetModel();
        else if (!m_cells.empty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
    }

    int taskAt(int row) const { return m_cells[size_t(row)].first; }
    const slurm::Job& jobAt(int row) const { return m_group.members[m_cells[size_t(row)].second]; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_cells.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const slurm::Job& job = jobAt(index.row());
        if (role == Qt::DisplayRole)
            return u"%1 %2"_s.arg(symbolOf(job)).arg(taskAt(index.row()));
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const auto& diagnosisStore = m_grid->m_context.servicesOf(m_grid->m_cluster).diagnoses();
        const QString cause = diagnosisStore.reports().causeOf(job);
        QStringList lines{TaskGrid::tr("Task %1: %2").arg(taskAt(index.row())).arg(slurm::stateInWords(job)),
                          cause.isEmpty() ? slurm::outcomeInWords(job) : cause, job.nodeList};
        lines.removeAll(QString());
        return role == Qt::ToolTipRole ? plainToolTip(lines.join(u'\n')) : lines.join(u'\n');
    }

private:
    TaskGrid* m_grid;
    cluster::JobGroup m_group;
    std::vector<std::pair<int, qsizetype>> m_cells; ///< A task, and the member that holds it.
};

class TaskGrid::CellPainter : public QStyledItemDelegate
{
public:
    explicit CellPainter(Cells* cells)
        : QStyledItemDelegate(cells)
        , m_cells(cells)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ToneColours& tone = colours()[toneOf(m_cells->jobAt(index.row()))];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(colours().accent, 2) : QPen(tone.border));
        painter->setBrush(tone.fill);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -2.5, -2.5), 4, 4);
        painter->setPen(tone.text);
        painter->drawText(option.rect.adjusted(0, 0, -1, -1), Qt::AlignCenter, index.data().toString());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const int highest = m_cells->taskAt(m_cells->rowCount({}) - 1);
        return {option.fontMetrics.horizontalAdvance(QString::number(highest)) + 38, option.fontMetrics.height() + 14};
    }

private:
    Cells* m_cells;
};

TaskGrid::TaskGrid(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_cells(new Cells(this))
    , m_view(new QListView)
    , m_counts(paragraph())
    , m_resubmit(button(tr("Resubmit the failed ones"), "resubmitFailed"))
{
    setObjectName("tasks");
    m_view->setObjectName("taskGrid");
    m_view->setAccessibleName(tr("Tasks"));
    m_view->setModel(m_cells);
    m_view->setItemDelegate(new CellPainter(m_cells));
    m_view->setFlow(QListView::LeftToRight);
    m_view->setWrapping(true);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setFrameShape(QFrame::NoFrame);

    auto* top = tightLayout<QHBoxLayout>(nullptr, 8);
    top->addWidget(m_counts, 1);
    top->addWidget(m_resubmit);
    auto* column = tightLayout<QVBoxLayout>(this, 8);
    column->addLayout(top);
    column->addWidget(m_view, 1);

    const auto choose = [this](const QModelIndex& index) {
        emit taskChosen(m_cluster, slurm::JobId::ofTasks(m_group.id, {m_cells->taskAt(index.row())}));
    };
    connect(m_view, &QListView::clicked, this, choose);
    connect(m_view, &QListView::activated, this, choose);
    connect(m_resubmit, &QPushButton::clicked, this, [this] {
        ResubmitDialog::runAgain(m_context, m_cluster, m_group.lead(), history::failedTasksOf(m_group), this);
    });
}

void TaskGrid::setArray(const cluster::ClusterPtr& cluster, const cluster::JobGroup& group)
{
    m_cluster = cluster;
    m_group = group;
    if (isVisible())
        showTasks();
}

void TaskGrid::showEvent(QShowEvent*)
{
    showTasks();
}

void TaskGrid::showTasks()
{
    m_cells->setGroup(m_group);
    if (m_group.members.isEmpty())
        return;
    const QString counts = cluster::countsInWords(m_group);
    m_counts->setText(m_group.total() > m_cells->rowCount({})
                          ? tr("%1. The first %2 are shown.").arg(counts).arg(m_cells->rowCount({}))
                          : counts);
    m_resubmit->setVisible(m_group.count(slurm::Phase::Failed) > 0);
}

} // namespace outrigger::gui
