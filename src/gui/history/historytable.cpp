#include "gui/history/historytable.h"

#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"
#include "gui/widgets/pilldelegate.h"

#include <QHeaderView>

namespace outrigger::gui {

HistoryTable::HistoryTable(HistoryModel* model)
    : m_model(model)
{
    setObjectName("historyTable");
    setAccessibleName(tr("Finished jobs"));
    setModel(model);
    setItemDelegate(new PillDelegate(this, [model](const QModelIndex& index) -> std::optional<PillDelegate::Pill> {
        const history::Record& record = model->recordAt(index);
        const slurm::Phase phase = record.job.phase();
        if (HistoryColumn(index.column()) != HistoryColumn::State)
            return std::nullopt;
        if (record.hasGpuFault)
            return PillDelegate::Pill{"⚠", phase == slurm::Phase::Failed ? Tone::Bad : Tone::Warning};
        return PillDelegate::Pill{symbolOf(phase), toneOf(phase)};
    }));
    setUniformRowHeights(true);
    setTreePosition(int(HistoryColumn::Name));
    setIndentation(14);
    setAllColumnsShowFocus(true);
    // The widths are counted in digits, and follow the order of HistoryColumn.
    const int widths[historyColumnCount] = {14, 20, 11, 9, 12, 18, 11, 7, 10, 7, 10};
    for (int column = 0; column < historyColumnCount; ++column)
        setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance(u'0'));
    header()->setSortIndicator(int(HistoryColumn::Ended), Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(model, &HistoryModel::refreshed, this, [this] {
        for (int column = 0; column < historyColumnCount; ++column)
            setColumnHidden(column, m_model->isUnknown(HistoryColumn(column)));
    });
}

const history::Record* HistoryTable::selectedRecord() const
{
    const QModelIndexList selected = selectionModel()->selectedIndexes();
    return selected.isEmpty() ? nullptr : &m_model->recordAt(selected.first());
}

} // namespace outrigger::gui
