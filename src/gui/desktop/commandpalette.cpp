#include "gui/desktop/commandpalette.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace outrigger::gui {
namespace {

/// Chinese menus put the shortcut's letter in brackets.
QString plainTitle(QString text)
{
    static const QRegularExpression marks(QStringLiteral(R"(\(&\w\)|&(.)| ▾)"));
    return text.replace(marks, "\\1");
}

} // namespace

CommandPalette::CommandPalette(QMainWindow* window, const QWidget* pane, const QString& paneTitle)
    : QDialog(window)
    , m_query(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setObjectName("commandPalette");
    setWindowTitle(tr("Commands"));
    resize(560, 420);
    m_query->setObjectName("commandQuery");
    m_query->setPlaceholderText(tr("Type what you want to do"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_list->setObjectName("commandList");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_query);
    column->addWidget(m_list);

    addActions(paneTitle, pane->actions());
    for (QWidget* widget : pane->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled())
            continue;
        addActions(paneTitle, widget->actions());
        const auto* button = qobject_cast<QPushButton*>(widget);
        if (button && button->menu())
            addActions(paneTitle, button->menu()->actions());
        if (button && !button->text().isEmpty()) {
            const QString name = button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
            add(tr("%1: %2").arg(paneTitle, plainTitle(name)), button->shortcut(), widget);
        }
    }
    addActions({}, window->menuBar()->actions());

    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    filter();
}

void CommandPalette::add(const QString& title, const QKeySequence& keys, QObject* target)
{
    if (!m_list->findItems(title, Qt::MatchExactly).isEmpty())
        return;
    m_list->addTopLevelItem(new QTreeWidgetItem({title, keys.toString(QKeySequence::NativeText)}));
    m_targets.append(target);
}

void CommandPalette::addActions(const QString& group, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        if (action->text().isEmpty() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = plainTitle(action->text());
        if (action->menu())
            addActions(title, action->menu()->actions());
        else
            add(tr("%1: %2").arg(group, title), action->shortcut(), action);
    }
}

void CommandPalette::filter()
{
    const QStringList words = m_query->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); }));
        if (!first && !item->isHidden())
            first = item;
    }
    m_list->setCurrentItem(first);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 || !m_list->currentItem()) {
        QDialog::keyPressEvent(event);
        return;
    }
    const QTreeWidgetItem* current = m_list->currentItem();
    if (QTreeWidgetItem* next = step > 0 ? m_list->itemBelow(current) : m_list->itemAbove(current))
        m_list->setCurrentItem(next);
}

void CommandPalette::runCurrent()
{
    QObject* target = m_targets.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (!target)
        return;
    accept();
    QMetaObject::invokeMethod(target, qobject_cast<QAction*>(target) ? "trigger" : "click", Qt::QueuedConnection);
}

} // namespace outrigger::gui
