#include "gui/experiments/comparisontable.h"

#include "core/text.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"
#include "gui/widgets/pilldelegate.h"
#include "gui/widgets/plot.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace outrigger::gui {

using experiments::Comparison;
using ColumnKind = Comparison::Column::Kind;

namespace {

using TaskKey = std::pair<QString, int>;

TaskKey keyOfRow(const Comparison::Row& row)
{
    return {row.run, row.task.number};
}

} // namespace

class ComparisonTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns false if only values have changed.
    bool replace(Comparison next)
    {
        const bool isSameShape =
            next.columns == table.columns && std::ranges::equal(next.rows, table.rows, {}, keyOfRow, keyOfRow);
        if (!isSameShape)
            beginResetModel();
        table = std::move(next);
        if (isSameShape)
            emit headerDataChanged(Qt::Horizontal, 0, std::max(columnCount({}) - 1, 0));
        else
            endResetModel();
        return !isSameShape;
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(table.rows.size()); }
    int columnCount(const QModelIndex&) const override { return int(table.columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Comparison::Row& row = table.rows[index.row()];
        const Comparison::Column& column = table.columns[index.column()];
        if (role == Qt::DisplayRole)
            return table.textOf(row, column);
        if (role == Qt::ToolTipRole)
            return plainToolTip(table.textOf(row, column));
        if (role == Qt::ForegroundRole
            && (column.kind == ColumnKind::Remark ? row.isAlarming : table.textOf(row, column) == u"NaN"))
            return colours()[Tone::Bad].text;
        return {};
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? table.titleOf(table.columns.value(section)) : QVariant();
    }

    Comparison table;
    QList<int> plotted;
};

namespace {

/// Adds the plot's line to a row's title.
class ComparisonDelegate : public PillDelegate
{
public:
    ComparisonDelegate(QObject* parent, PillOf pillOf, const QList<int>& plotted)
        : PillDelegate(parent, std::move(pillOf))
        , m_plotted(plotted)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        PillDelegate::paint(painter, option, index);
        if (const qsizetype style = m_plotted.indexOf(index.row()); index.column() == 0 && style >= 0)
            plotSwatch(int(style)).paint(painter, option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter);
    }

private:
    const QList<int>& m_plotted;
};

} // namespace

ComparisonTable::ComparisonTable()
    : m_model(new Model(this))
{
    setObjectName("comparisonTable");
    setAccessibleName(tr("Tasks"));
    setModel(m_model);
    const auto pillOf = [this](const QModelIndex& index) -> std::optional<PillDelegate::Pill> {
        const projects::RunTask& task = comparison().rows[index.row()].task;
        if (comparison().columns[index.column()].kind != ColumnKind::State)
            return std::nullopt;
        return task.isUnsubmitted() ? PillDelegate::Pill{symbolOf(slurm::Phase::Cancelled)}
                                    : PillDelegate::Pill{symbolOf(task.job), toneOf(task.job)};
    };
    setItemDelegate(new ComparisonDelegate(this, pillOf, m_model->plotted));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setSectionsClickable(true);
    header()->setSectionsMovable(false);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header(), &QHeaderView::sectionClicked, this, &ComparisonTable::sortBySection);
    connect(header(), &QWidget::customContextMenuRequested, this, &ComparisonTable::showHeadingMenu);
}

const Comparison& ComparisonTable::comparison() const
{
    return m_model->table;
}

void ComparisonTable::setComparison(Comparison next)
{
    if (m_sorted && next.columns.contains(*m_sorted))
        next.sortBy(*m_sorted, m_order);
    QSet<TaskKey> selected;
    for (const int row : selectedRows())
        selected.insert(keyOfRow(comparison().rows[row]));
    const TaskKey current = keyOfRow(comparison().rows.value(currentIndex().row()));
    const bool hasOtherColumns =
        next.columns != comparison().columns || next.rows.value(0).run != comparison().rows.value(0).run;
    const int scrolled = verticalScrollBar()->value();

    m_isUpdating = true;
    if (m_model->replace(std::move(next))) {
        const auto found = std::ranges::find(comparison().rows, current, keyOfRow);
        selectionModel()->setCurrentIndex(m_model->index(int(found - comparison().rows.begin()), 0),
                                          QItemSelectionModel::NoUpdate);
        selectWhere([&](const Comparison::Row& row) { return selected.contains(keyOfRow(row)); });
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    m_isUpdating = false;
    if (hasOtherColumns)
        fitColumns();
    const int section = m_sorted ? int(comparison().columns.indexOf(*m_sorted)) : -1;
    header()->setSortIndicatorShown(section >= 0);
    header()->setSortIndicator(section, m_order);
    viewport()->update();
    emit rowsChanged();
}

void ComparisonTable::selectWhere(const std::function<bool(const Comparison::Row&)>& isWanted)
{
    QItemSelection selection;
    for (int row = 0; row < comparison().rows.size(); ++row) {
        if (!isWanted(comparison().rows[row]))
            continue;
        const int top = !selection.isEmpty() && selection.last().bottom() == row - 1 ? selection.takeLast().top() : row;
        selection.select(m_model->index(top, 0), m_model->index(row, int(comparison().columns.size()) - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ComparisonTable::selectAlarming()
{
    selectWhere(&Comparison::Row::isAlarming);
    scrollTo(m_model->index(selectedRows().value(0), 0));
}

void ComparisonTable::fitColumns()
{
    constexpr qsizetype rowsMeasured = 30;
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const QList<Comparison::Row>& rows = comparison().rows;
    for (int section = 0; section < comparison().columns.size(); ++section) {
        const Comparison::Column& column = comparison().columns[section];
        int width = std::max(fontMetrics().horizontalAdvance(comparison().titleOf(column)) + digit,
                             column.kind == ColumnKind::State ? 11 * digit : 0);
        for (qsizetype at = 0; at < rows.size(); at += rows.size() / rowsMeasured + 1)
            width = std::max(width, fontMetrics().horizontalAdvance(comparison().textOf(rows[at], column))
                                        + (section == 0 ? 32 : 0));
        if (column.kind == ColumnKind::Remark)
            width = std::max(width, 22 * digit);
        setColumnWidth(section, std::min(width, 30 * digit) + 3 * digit);
    }
}

QList<int> ComparisonTable::selectedRows() const
{
    std::vector<bool> isSelected(size_t(comparison().rows.size()));
    for (const QItemSelectionRange& range : selectionModel()->selection())
        std::fill(isSelected.begin() + range.top(), isSelected.begin() + range.bottom() + 1, true);
    QList<int> rows;
    for (size_t row = 0; row < isSelected.size(); ++row) {
        if (isSelected[row])
            rows.append(int(row));
    }
    return rows;
}

void ComparisonTable::setPlottedRows(const QList<int>& rows)
{
    m_model->plotted = rows;
    viewport()->update();
}

void ComparisonTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isUpdating)
        emit rowsChanged();
}

void ComparisonTable::sortBySection(int section)
{
    const Comparison::Column column = comparison().columns.value(section);
    // The first click on a metric puts the best at the top.
    const bool isMetric = column.kind == ColumnKind::Last || column.kind == ColumnKind::Best;
    const bool descends = column == m_sorted ? m_order == Qt::AscendingOrder
                                             : isMetric && comparison().higherIsBetter.contains(column.name);
    m_sorted = column;
    m_order = descends ? Qt::DescendingOrder : Qt::AscendingOrder;
    setComparison(comparison());
    scrollToTop();
}

void ComparisonTable::showHeadingMenu(const QPoint& position)
{
    const Comparison::Column column = comparison().columns.value(header()->logicalIndexAt(position));
    if (column.kind != ColumnKind::Last && column.kind != ColumnKind::Best)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString text =
        comparison().higherIsBetter.contains(column.name) ? tr("The lowest %1 is best") : tr("The highest %1 is best");
    menu->addAction(withoutMnemonic(text.arg(column.name)), this, [this, column] { emit reversalWanted(column.name); });
    menu->popup(header()->mapToGlobal(position));
}

} // namespace outrigger::gui
