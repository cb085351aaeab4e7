#include "gui/support/audit.h"

#include "gui/widgets/basics.h"

#include <QAccessible>
#include <QComboBox>
#include <QPointer>
#include <QTabBar>
#include <QTest>

namespace outrigger::test {
namespace {

QList<QWidget*> tabStopsIn(const QWidget* root)
{
    QList<QWidget*> stops;
    const QWidget* window = root->window();
    for (QWidget* each = window->nextInFocusChain(); each != window; each = each->nextInFocusChain()) {
        if (root->isAncestorOf(each) && each->isVisible() && each->focusPolicy() & Qt::TabFocus && !each->focusProxy())
            stops.append(each);
    }
    return stops;
}

QString nameOf(QWidget* widget)
{
    if (!widget->accessibleName().isEmpty())
        return widget->accessibleName();
    // A combo box falls back on its value, which is no name.
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    if (qobject_cast<QComboBox*>(widget))
        return accessible->relations(QAccessible::Label).isEmpty() ? QString() : QStringLiteral("labelled");
    return accessible->text(QAccessible::Name);
}

QString describe(QWidget* widget)
{
    return QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName() + u' ' + nameOf(widget);
}

} // namespace

QStringList unnamedControls(const QWidget* root)
{
    QStringList faults;
    for (QWidget* stop : tabStopsIn(root)) {
        if (nameOf(stop).isEmpty())
            faults.append(describe(stop) + "in " + describe(stop->parentWidget()));
    }
    return faults;
}

QStringList backwardTabStops(QWidget* root)
{
    const QPointer<QWidget> focused = root->focusWidget();
    QTest::keyClick(root, Qt::Key_Tab);
    if (focused)
        focused->setFocus();
    const auto placeOf = [root](const QWidget* widget) { return QRect(widget->mapTo(root, QPoint()), widget->size()); };
    const QList<QWidget*> stops = tabStopsIn(root);
    QStringList faults;
    for (qsizetype at = 1; at < stops.size(); ++at) {
        const QRect from = placeOf(stops[at - 1]);
        const QRect to = placeOf(stops[at]);
        if (to.top() < from.center().y() && to.left() < from.left() + 1 && !stops[at - 1]->isAncestorOf(stops[at]))
            faults.append(describe(stops[at - 1]) + " to " + describe(stops[at]));
    }
    return faults;
}

QStringList clippedTexts(const QWidget* root)
{
    QStringList faults;
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isOneLine = (label && !label->wordWrap() && !dynamic_cast<const gui::ElidedLabel*>(label))
                               || (button && button->text().size() > 1) || qobject_cast<QTabBar*>(widget);
        if (isOneLine && widget->isVisible() && widget->width() < widget->sizeHint().width() - 2)
            faults.append(describe(widget));
    }
    return faults;
}

} // namespace outrigger::test
