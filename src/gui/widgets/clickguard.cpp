#include "gui/widgets/clickguard.h"

#include "core/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>
#include <QWindow>

namespace outrigger::gui {
namespace {

/// How long after an input its effect may be painted.
constexpr std::chrono::milliseconds timeToShowAnEffect{100};

/// Menus and tooltips need no guard, since they do not change while they are open.
bool isGuardedWindow(const QWidget* widget)
{
    return widget && widget->isWindow() && widget->windowType() != Qt::Popup && widget->windowType() != Qt::ToolTip;
}

/// Null unless `object` is the system's window of a guarded widget.
QWidget* guardedWidgetOf(const QObject* object)
{
    for (QWidget* widget : object->isWindowType() ? QApplication::topLevelWidgets() : QWidgetList()) {
        if (widget->windowHandle() == object && isGuardedWindow(widget))
            return widget;
    }
    return nullptr;
}

} // namespace

void ClickGuard::install()
{
    if (!qApp->findChild<ClickGuard*>(QString(), Qt::FindDirectChildrenOnly))
        qApp->installEventFilter(new ClickGuard(qApp));
}

bool ClickGuard::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::UpdateRequest:
        if (auto* widget = qobject_cast<QWidget*>(watched); isGuardedWindow(widget))
            compareWithLastPicture(widget);
        break;
    case QEvent::Expose:
        if (QWidget* window = guardedWidgetOf(watched))
            compareWithLastPicture(window);
        break;
    case QEvent::Hide:
        if (const auto* widget = qobject_cast<QWidget*>(watched); widget && widget->isWindow())
            noteClosing(widget);
        break;
    case QEvent::Wheel:
        m_afterScrolling.setRemainingTime(timeToShowAnEffect);
        break;
    case QEvent::KeyPress:
        m_afterInput.setRemainingTime(timeToShowAnEffect);
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        if (QWidget* window = guardedWidgetOf(watched))
            return filterClick(window, *static_cast<QMouseEvent*>(event));
        break;
    default:
        break;
    }
    return false;
}

void ClickGuard::compareWithLastPicture(QWidget* window)
{
    if (!window->isVisible() || !window->windowHandle() || !window->windowHandle()->isExposed())
        return;
    const QList<ClickTarget> targets = clickTargetsIn(*window);
    Picture& picture = m_pictures[window];
    Change change;
    for (const ClickTarget& target : targets) {
        QRegion same;
        QRegion rows;
        for (const ClickTarget& before : std::as_const(picture.targets)) {
            if (before.meansSameAs(target))
                same += before.area;
            else if (target.isRow && before.owner == target.owner && before.area.intersects(target.area))
                rows += before.area;
        }
        // A click only selects a row, so it is dropped only if another row took that place without user input.
        if (!target.isRow)
            change.area += target.area - same;
        else if (m_afterInput.hasExpired())
            change.area += (target.area - same) & rows;
    }
    picture.targets = targets;
    picture.changes.removeIf([](const Change& old) { return old.untilNoticed.hasExpired(); });
    if (!change.area.isEmpty() && m_afterScrolling.hasExpired())
        picture.changes.append(change);
}

void ClickGuard::noteClosing(const QWidget* closed)
{
    m_pictures.remove(closed);
    if (closed->windowType() == Qt::ToolTip)
        return;
    // The closed widget may be being destroyed with its parent, so no widget's children are examined here.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (!m_pictures.contains(window))
            continue;
        // On Wayland it is known where a menu was, but not where a dialog was.
        const QRect uncovered = closed->windowType() == Qt::Popup
                                    ? QRect(window->mapFromGlobal(closed->pos()), closed->size())
                                    : window->rect();
        Change change;
        for (const ClickTarget& target : std::as_const(m_pictures[window].targets)) {
            if (!target.isRow)
                change.area += target.area & uncovered;
        }
        m_pictures[window].changes.append(change);
    }
}

bool ClickGuard::hasJustChanged(QWidget* window, QPoint spot)
{
    // The latest change may not have been painted yet.
    compareWithLastPicture(window);
    const Picture picture = m_pictures.value(window);
    return std::ranges::any_of(picture.targets, [&](const ClickTarget& each) { return each.area.contains(spot); })
           && std::ranges::any_of(picture.changes, [&](const Change& each) {
                  return each.area.contains(spot) && !each.untilNoticed.hasExpired();
              });
}

bool ClickGuard::filterClick(QWidget* window, const QMouseEvent& event)
{
    const QPoint spot = event.position().toPoint();
    if (event.button() != Qt::LeftButton || QApplication::activePopupWidget())
        return false;
    bool isLate = hasJustChanged(window, spot);
    if (event.type() != QEvent::MouseButtonRelease) {
        if (!isLate)
            m_afterInput.setRemainingTime(timeToShowAnEffect);
        m_hasDroppedPress = isLate;
        return isLate;
    }

    // A button can also change its meaning while it is held down.
    auto* held = qobject_cast<QAbstractButton*>(window->childAt(spot));
    isLate = isLate && held && held->isDown();
    if (isLate)
        held->setDown(false);
    const bool isDropped = std::exchange(m_hasDroppedPress, false);
    if (isLate || isDropped) {
        // The tooltip is shown later, since the mouse release would close it.
        const auto explain = [at = event.globalPosition().toPoint()] {
            QToolTip::showText(
                at, plainToolTip(tr(
                        "The click was ignored, because this had only just appeared. Click again if you meant it.")));
        };
        QMetaObject::invokeMethod(window, explain, Qt::QueuedConnection);
    } else {
        m_afterInput.setRemainingTime(timeToShowAnEffect);
    }
    return isDropped;
}

} // namespace outrigger::gui
