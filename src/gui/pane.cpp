#include "gui/pane.h"

#include "gui/widgets/basics.h"

namespace outrigger::gui {

Pane::Pane(Context& context, const QString& title, QString iconName)
    : m_context(context)
    , m_title(title)
    , m_iconName(std::move(iconName))
    , m_body(tightLayout<QVBoxLayout>(this))
{
    m_header = addHeaderRow(m_body);
    QLabel* heading = plainLabel(title);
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
