#pragma once

#include <QStyledItemDelegate>

namespace outrigger::gui {

/// Draws a JobsModel's cells: the state as a pill, time used as a bar, stale rows greyed.
class JobDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace outrigger::gui
