#include "gui/pane.h"

#include "gui/widgets/basics.h"

namespace outrigger::gui {

QString Pane::titleOf(Kind kind)
{
    return QStringList{tr("Jobs"),     tr("Projects"),    tr("Editor"), tr("GPUs"),   tr("Notebooks"),
                       tr("Terminal"), tr("Environment"), tr("Files"),  tr("History")}[int(kind)];
}

QString Pane::nameOf(Kind kind)
{
    return QStringList{
        "jobs", "projects", "editor", "gpus", "notebooks", "terminal", "environment", "files", "history"}[int(kind)];
}

Pane::Kind Pane::kindNamed(const QString& name)
{
    for (int kind = 0; kind < kindCount; ++kind) {
        if (nameOf(Kind(kind)) == name)
            return Kind(kind);
    }
    return Kind::Jobs;
}

Pane::Pane(Context& context, Kind kind, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_body(tightLayout<QVBoxLayout>(this))
{
    m_header = addHeaderRow(m_body);
    QLabel* heading = plainLabel(titleOf(kind));
    heading->setFont(uiFont(1.3, QFont::Bold));
    m_header->addWidget(heading);
    m_header->addSpacing(10);
}

void Pane::setBadge(const Badge& badge)
{
    m_badge = badge;
    emit badgeChanged();
}

} // namespace outrigger::gui
