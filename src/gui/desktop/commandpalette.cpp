#include "gui/desktop/commandpalette.h"
#include "ui_commandpalette.h"

#include "services/search.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>

namespace outrigger::gui {
namespace {

/// Chinese menus put the shortcut's letter in brackets.
QString plainTitle(QString text)
{
    static const QRegularExpression marks(QStringLiteral(R"(\(&\w\)|&(.)| ▾)"));
    return text.replace(marks, "\\1");
}

} // namespace

CommandPalette::CommandPalette(QMainWindow* window, Context& context, PaneStack& panes)
    : QDialog(window)
    , m_ui(std::make_unique<Ui::CommandPalette>())
    , m_context(context)
    , m_panes(panes)
{
    m_ui->setupUi(this);
    m_ui->commandList->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->commandList->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    panes.complete();
    addPane(panes.current());
    addActions({}, window->menuBar()->actions(), {});
    for (int kind = 0; kind < Pane::kindCount; ++kind) {
        if (Pane::Kind(kind) != panes.current())
            addPane(Pane::Kind(kind));
    }
    // The nodes are not known until the GPUs pane has been opened.
    for (services::ClusterServices* services : context.allServices()) {
        if (services->nodes().updatedAt().isValid() || !services->cluster()->connection().isConnected())
            continue;
        connect(&services->nodes(), &health::NodeWatcher::changed, this, &CommandPalette::filter,
                Qt::SingleShotConnection);
        services->nodes().refresh();
    }

    connect(m_ui->commandQuery, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_ui->commandQuery, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_ui->commandList, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    filter();
}

CommandPalette::~CommandPalette() = default;

void CommandPalette::add(const QString& title, const QKeySequence& keys, QObject* target,
                         std::optional<Pane::Kind> pane)
{
    const auto follow = [panes = &m_panes, pane, alive = QPointer(target)] {
        if (pane)
            panes->open(*pane);
        if (alive)
            QMetaObject::invokeMethod(alive, qobject_cast<QAction*>(alive) ? "trigger" : "click", Qt::QueuedConnection);
    };
    if (std::ranges::count(m_commands, title, &Entry::title) == 0)
        m_commands.append({title, keys.toString(QKeySequence::NativeText), follow});
}

void CommandPalette::addActions(const QString& group, const QList<QAction*>& actions, std::optional<Pane::Kind> pane)
{
    for (QAction* action : actions) {
        if (action->text().isEmpty() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = plainTitle(action->text());
        if (action->menu())
            addActions(title, action->menu()->actions(), pane);
        else
            add(tr("%1: %2").arg(group, title), action->shortcut(), action, pane);
    }
}

void CommandPalette::addPane(Pane::Kind kind)
{
    const QWidget* pane = m_panes.widget(int(kind));
    const QString title = Pane::titleOf(kind);
    addActions(title, pane->actions(), kind);
    for (QWidget* widget : pane->findChildren<QWidget*>()) {
        if (!widget->isVisibleTo(pane) || !widget->isEnabled())
            continue;
        addActions(title, widget->actions(), kind);
        const auto* button = qobject_cast<QPushButton*>(widget);
        if (button && button->menu())
            addActions(title, button->menu()->actions(), kind);
        if (button && !button->text().isEmpty()) {
            const QString name = button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
            add(tr("%1: %2").arg(title, plainTitle(name)), button->shortcut(), widget, kind);
        }
    }
}

QList<CommandPalette::Entry> CommandPalette::thingsMatching(const QStringList& words) const
{
    using Kind = services::SearchHit::Kind;
    constexpr qsizetype mostOfAKind = 12;
    QList<Entry> exact;
    QList<Entry> things;
    for (services::ClusterServices* source : m_context.allServices()) {
        for (const services::SearchHit& hit : services::search(*source, words, mostOfAKind)) {
            const auto follow = [context = &m_context, id = source->cluster()->id(), hit] {
                const cluster::ClusterPtr cluster = context->clusters().byId(id);
                if (cluster && hit.kind == Kind::Job)
                    emit context->jobRequested(cluster, hit.id);
                else if (cluster && hit.kind == Kind::Run)
                    emit context->runRequested(cluster, hit.id);
                else if (cluster)
                    emit context->nodesRequested(cluster, {hit.id});
            };
            const QString name = source->cluster()->name();
            (hit.isExact ? exact : things)
                .append({hit.title, hit.state.isEmpty() ? name : tr("%1 · %2").arg(hit.state, name), follow});
        }
    }
    return exact + things;
}

void CommandPalette::filter()
{
    const QStringList words = m_ui->commandQuery->text().split(u' ', Qt::SkipEmptyParts);
    m_shown = m_commands;
    m_shown.removeIf([&](const Entry& entry) {
        return !std::ranges::all_of(
            words, [&](const QString& word) { return entry.title.contains(word, Qt::CaseInsensitive); });
    });
    // Going somewhere changes nothing, so it is the safer thing for a hasty Return.
    if (!words.isEmpty())
        m_shown = thingsMatching(words) + m_shown;
    if (m_shown.isEmpty())
        m_shown.append({tr("Nothing has this name. F1 searches the manual."), {}, {}});
    QTreeWidget* list = m_ui->commandList;
    list->clear();
    for (const Entry& entry : std::as_const(m_shown))
        list->addTopLevelItem(new QTreeWidgetItem({entry.title, entry.aside}));
    list->setCurrentItem(list->topLevelItem(0));
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::HelpContents)) {
        reject();
        QMetaObject::invokeMethod(parentWidget()->findChild<QAction*>("openManual"), "trigger", Qt::QueuedConnection);
        return;
    }
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 || !m_ui->commandList->currentItem()) {
        QDialog::keyPressEvent(event);
        return;
    }
    const QTreeWidgetItem* current = m_ui->commandList->currentItem();
    if (QTreeWidgetItem* next =
            step > 0 ? m_ui->commandList->itemBelow(current) : m_ui->commandList->itemAbove(current))
        m_ui->commandList->setCurrentItem(next);
}

void CommandPalette::runCurrent()
{
    const Entry entry = m_shown.value(m_ui->commandList->currentIndex().row());
    if (!entry.follow)
        return;
    accept();
    entry.follow();
}

} // namespace outrigger::gui
