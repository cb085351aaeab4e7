#include "gui/widgets/clicktargets.h"

#include <QAbstractButton>
#include <QHeaderView>

namespace outrigger::gui {
namespace {

/// Later columns hold times and figures, which change while the row stays the same.
constexpr int columnsThatNameARow = 4;

void appendRowTargets(const QAbstractItemView& list, const QRegion& area, QList<ClickTarget>& targets)
{
    const QWidget* viewport = list.viewport();
    const QPoint origin = viewport->mapTo(list.window(), QPoint());
    for (int top = 0; top < viewport->height();) {
        const QModelIndex row = list.indexAt({1, top});
        const int height = list.visualRect(row).bottom() + 1 - top;
        if (!row.isValid() || height < 0)
            return;
        QString words;
        for (int column = 0; column < columnsThatNameARow; ++column)
            words += row.siblingAtColumn(column).data().toString() + u'\n';
        if (height > 0)
            targets.append({&list, words, area & QRect(0, top, viewport->width(), height).translated(origin), true});
        // A table's grid line belongs to the row above it, and not to its rectangle.
        top += std::max(height, 1);
    }
}

/// `area` is the part of the widget that nothing covers, and `origin` its corner, both in the window's coordinates.
void appendClickTargets(const QWidget& widget, QPoint origin, QRegion area, QList<ClickTarget>& targets)
{
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget); button && !button->isCheckable())
        targets.append({button->parentWidget(), button->objectName() + u'\n' + button->text(), area});
    if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget);
        list && list->model() && !qobject_cast<const QHeaderView*>(list))
        appendRowTargets(*list, area, targets);

    // The last child is on top.
    const QObjectList children = widget.children();
    for (auto each = children.crbegin(); each != children.crend(); ++each) {
        const auto* child = qobject_cast<const QWidget*>(*each);
        if (!child || !child->isVisible() || child->isWindow()
            || child->testAttribute(Qt::WA_TransparentForMouseEvents))
            continue;
        const QRect place = child->geometry().translated(origin);
        if (area.intersects(place)) {
            appendClickTargets(*child, place.topLeft(), area & place, targets);
            area -= place;
        }
    }
}

} // namespace

QList<ClickTarget> clickTargetsIn(const QWidget& window)
{
    QList<ClickTarget> targets;
    appendClickTargets(window, {}, window.rect(), targets);
    return targets;
}

} // namespace outrigger::gui
