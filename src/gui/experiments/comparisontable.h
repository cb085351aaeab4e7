#pragma once

#include "experiments/comparison.h"

#include <QTreeView>

namespace outrigger::gui {

/// Shows a comparison. A click on a heading sorts it.
class ComparisonTable : public QTreeView
{
    Q_OBJECT

public:
    ComparisonTable();

    /// The order and the selection stay.
    void setComparison(experiments::Comparison comparison);
    const experiments::Comparison& comparison() const;
    /// In the table's order.
    QList<int> selectedRows() const;
    void selectAlarming();
    /// Marks these rows with the plot's styles, in this order.
    void setPlottedRows(const QList<int>& rows);

signals:
    /// The rows, their order or the selection have changed.
    void rowsChanged();
    /// The user wants the other end of this metric as its best value.
    void reversalWanted(const QString& metric);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;

    void sortBySection(int section);
    void selectWhere(const std::function<bool(const experiments::Comparison::Row&)>& isWanted);
    void fitColumns();
    void showHeadingMenu(const QPoint& position);

    Model* m_model;
    std::optional<experiments::Comparison::Column> m_sorted;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    bool m_isUpdating = false;
};

} // namespace outrigger::gui
