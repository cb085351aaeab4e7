#include "gui/widgets/pilldelegate.h"

#include "gui/widgets/basics.h"

#include <QPainter>

namespace outrigger::gui {

PillDelegate::PillDelegate(QObject* parent, PillOf pillOf)
    : QStyledItemDelegate(parent)
    , m_pillOf(std::move(pillOf))
{
}

void PillDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString text = index.data().toString();
    const QRect area = option.rect.adjusted(9, 0, -4, -1);
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, colours().selection);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().line);
    painter->setPen(text == u"?" ? colours().muted : colours().text);
    if (const QVariant colour = index.data(Qt::ForegroundRole); colour.isValid())
        painter->setPen(colour.value<QColor>());
    if (const std::optional<Pill> pill = m_pillOf(index))
        paintPill(*painter, area, pill->symbol + u' ' + text, pill->tone);
    else
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
    painter->restore();
}

QSize PillDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 45, option.fontMetrics.height() + 15};
}

} // namespace outrigger::gui
