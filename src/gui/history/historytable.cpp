#include "gui/history/historytable.h"

#include "gui/widgets/basics.h"
#include "gui/widgets/phases.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace outrigger::gui {
namespace {

class HistoryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const history::Record& record = static_cast<const HistoryModel*>(index.model())->records()[index.row()];
        const slurm::Phase phase = record.job.phase();
        const QString text = index.data().toString();
        const QRect area = option.rect.adjusted(9, 0, -4, -1);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, colours().selection);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().line);
        painter->setPen(text == u"?" ? colours().muted : colours().text);
        if (HistoryColumn(index.column()) == HistoryColumn::State && record.hasGpuFault)
            paintPill(*painter, area, "⚠ " + text, phase == slurm::Phase::Failed ? Tone::Bad : Tone::Warning);
        else if (HistoryColumn(index.column()) == HistoryColumn::State)
            paintPill(*painter, area, symbolOf(phase) + u' ' + text, toneOf(phase));
        else
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 45, option.fontMetrics.height() + 15};
    }
};

} // namespace

HistoryTable::HistoryTable(HistoryModel* model)
    : m_model(model)
{
    setObjectName("historyTable");
    setAccessibleName(tr("Finished jobs"));
    setModel(model);
    setItemDelegate(new HistoryDelegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    // The widths are counted in digits, and follow the order of HistoryColumn.
    const int widths[historyColumnCount] = {14, 16, 11, 9, 9, 17, 11, 8, 12, 8, 10};
    for (int column = 0; column < historyColumnCount; ++column)
        setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance(u'0'));
    header()->setSortIndicator(int(HistoryColumn::Ended), Qt::DescendingOrder);
    setSortingEnabled(true);
}

const history::Record* HistoryTable::selectedRecord() const
{
    const QModelIndexList selected = selectionModel()->selectedIndexes();
    return selected.isEmpty() ? nullptr : &m_model->records()[selected.first().row()];
}

} // namespace outrigger::gui
