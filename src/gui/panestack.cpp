#include "gui/panestack.h"

#include "gui/editor/editorpane.h"
#include "gui/environment/environmentpane.h"
#include "gui/files/filespane.h"
#include "gui/gpus/gpuspane.h"
#include "gui/history/historypane.h"
#include "gui/jobs/jobspane.h"
#include "gui/notebooks/notebookspane.h"
#include "gui/projects/projectspane.h"
#include "gui/terminal/terminalpane.h"

#include <QApplication>

namespace outrigger::gui {
namespace {

/// This delay lets the remembered jobs be read and painted before the other panes are created.
constexpr auto headStart = 100ms;

Pane* makePane(Pane::Kind kind, Context& context, QWidget* parent)
{
    switch (kind) {
    case Pane::Kind::Jobs:
        return new JobsPane(context, parent);
    case Pane::Kind::Projects:
        return new ProjectsPane(context);
    case Pane::Kind::Editor:
        return new EditorPane(context);
    case Pane::Kind::Gpus:
        return new GpusPane(context);
    case Pane::Kind::Notebooks:
        return new NotebooksPane(context);
    case Pane::Kind::Terminal:
        return new TerminalPane(context);
    case Pane::Kind::Environment:
        return new EnvironmentPane(context);
    case Pane::Kind::Files:
        return new FilesPane(context);
    case Pane::Kind::History:
        break;
    }
    return new HistoryPane(context);
}

} // namespace

PaneStack::PaneStack(Context& context, QWidget* parent)
    : QStackedWidget(parent)
    , m_context(context)
{
    m_untilNext.callOnTimeout(this, [this] {
        m_untilNext.setInterval(1ms);
        addNext();
    });
    qApp->installEventFilter(this);
    addNext();
}

void PaneStack::addNext()
{
    Pane* pane = makePane(Pane::Kind(count()), m_context, this);
    addWidget(pane);
    connect(pane, &Pane::raiseRequested, this, [this, pane] { setCurrentWidget(pane); });
    connect(pane, &Pane::badgeChanged, this, &PaneStack::badgeChanged);
    emit badgeChanged();
    if (isComplete()) {
        m_untilNext.stop();
        qApp->removeEventFilter(this);
        emit completed();
    }
}

void PaneStack::complete()
{
    while (!isComplete())
        addNext();
}

void PaneStack::open(Pane::Kind kind)
{
    if (int(kind) >= count())
        complete();
    setCurrentIndex(int(kind));
}

Pane::Badge PaneStack::badgeOf(Pane::Kind kind) const
{
    const auto* pane = static_cast<const Pane*>(widget(int(kind)));
    return pane ? pane->badge() : Pane::Badge();
}

bool PaneStack::mayClose() const
{
    return std::ranges::all_of(findChildren<Pane*>(Qt::FindDirectChildrenOnly), &Pane::mayClose);
}

void PaneStack::showEvent(QShowEvent*)
{
    if (!isComplete())
        m_untilNext.start(headStart);
}

bool PaneStack::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ShortcutOverride)
        complete();
    return false;
}

} // namespace outrigger::gui
