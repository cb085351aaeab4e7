#include "gui/jobs/jobtable.h"

#include "core/settingskeys.h"
#include "gui/jobs/jobdelegate.h"

#include <QHeaderView>
#include <QMenu>

namespace outrigger::gui {

JobTable::JobTable(JobsModel* model, QSettings& settings)
    : m_model(model)
    , m_settings(settings)
    , m_columnMenu(new QMenu(this))
{
    setObjectName("jobTable");
    setAccessibleName(tr("Jobs"));
    setModel(model);
    setItemDelegate(new JobDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setTreePosition(int(JobColumn::Name));
    setIndentation(14);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    header()->setFirstSectionMovable(true);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    if (!header()->restoreState(settings.value(setting::jobColumns).toByteArray()))
        setDefaultColumns();
    // A layout that was saved before this column existed has it at the end.
    if (const int last = jobColumnCount - 1; header()->visualIndex(int(JobColumn::Arguments)) == last
                                             && header()->visualIndex(int(JobColumn::Details)) == last - 1) {
        header()->moveSection(last, header()->visualIndex(int(JobColumn::Name)) + 1);
        setColumnWidth(int(JobColumn::Arguments), 12 * fontMetrics().horizontalAdvance(u'0'));
        showColumn(int(JobColumn::Submitted));
    }
    setSortingEnabled(true);
    connect(header(), &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { m_columnMenu->popup(header()->mapToGlobal(position)); });
    connect(m_columnMenu, &QMenu::aboutToShow, this, &JobTable::fillColumnMenu);

    // The time used is advanced locally, without asking Slurm.
    m_tick.callOnTimeout(this, [this] {
        const int column = int(JobColumn::Time);
        viewport()->update(columnViewportPosition(column), 0, columnWidth(column), viewport()->height());
    });
}

JobTable::~JobTable()
{
    m_settings.setValue(setting::jobColumns, header()->saveState());
}

void JobTable::setDefaultColumns()
{
    // The widths are counted in digits, and follow the order of JobColumn.
    const int widths[jobColumnCount] = {14, 16, 10, 10, 12, 11, 11, 9, 12, 13, 8, 12, 27, 10, 12};
    for (int column = 0; column < jobColumnCount; ++column)
        setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance(u'0'));
    for (const JobColumn column :
         {JobColumn::User, JobColumn::Partition, JobColumn::Account, JobColumn::Qos, JobColumn::Nodes, JobColumn::Cpus})
        hideColumn(int(column));
    header()->setSortIndicator(int(JobColumn::State), Qt::AscendingOrder);
}

void JobTable::fillColumnMenu()
{
    m_columnMenu->clear();
    for (int column = 0; column < jobColumnCount; ++column) {
        QAction* action = m_columnMenu->addAction(titleOf(JobColumn(column)), this,
                                                  [this, column](bool isShown) { setColumnHidden(column, !isShown); });
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
        action->setEnabled(JobColumn(column) != JobColumn::Name);
    }
}

QList<JobRow> JobTable::selectedJobs() const
{
    QList<JobRow> rows;
    QSet<std::pair<quintptr, int>> seen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            const QModelIndex index = m_model->index(row, 0, range.parent());
            const qsizetype seenBefore = seen.size();
            seen.insert({index.internalId(), row});
            if (seen.size() > seenBefore)
                rows.append(m_model->rowAt(index));
        }
    }
    return rows;
}

void JobTable::showEvent(QShowEvent* event)
{
    m_tick.start(1s);
    QTreeView::showEvent(event);
}

void JobTable::hideEvent(QHideEvent* event)
{
    m_tick.stop();
    QTreeView::hideEvent(event);
}

} // namespace outrigger::gui
