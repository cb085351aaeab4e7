#include "gui/widgets/taborder.h"

#include <QLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace outrigger::gui {
namespace {

void appendWidgetsOf(const QLayout* layout, QList<QWidget*>& widgets)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            widgets.append(widget);
        appendWidgetsOf(layout->itemAt(index)->layout(), widgets);
    }
}

void appendTabStops(QWidget* widget, QList<QWidget*>& stops)
{
    if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy())
        stops.append(widget);
    QList<QWidget*> children;
    appendWidgetsOf(widget->layout(), children);
    if (const auto* tabs = qobject_cast<QTabWidget*>(widget)) {
        children.append(tabs->tabBar());
        if (tabs->cornerWidget())
            children.append(tabs->cornerWidget());
    }
    const auto* splitter = qobject_cast<QSplitter*>(widget);
    for (int index = 0; splitter && index < splitter->count(); ++index)
        children.append(splitter->widget(index));
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children.append(child);
    }
    for (QWidget* child : std::as_const(children)) {
        if (child->isVisible() && !child->isWindow())
            appendTabStops(child, stops);
    }
}

} // namespace

void orderTabStops(QWidget* root)
{
    QList<QWidget*> stops;
    appendTabStops(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace outrigger::gui
