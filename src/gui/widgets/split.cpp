#include "gui/widgets/split.h"

#include "core/settingskeys.h"

namespace outrigger::gui {

Split::Split(Qt::Orientation orientation, QWidget* main, QSettings& settings, const QString& name)
    : QSplitter(orientation)
    , m_settings(settings)
    , m_key(setting::splitPosition(name))
{
    setObjectName(name);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(main);
    connect(this, &QSplitter::splitterMoved, this,
            [this] { m_settings.setValue(m_key, 100 * sizes().last() / (sizes().first() + sizes().last())); });
}

void Split::addDetails(QWidget* details, int usualPercent)
{
    addWidget(details);
    const int percent = std::clamp(m_settings.value(m_key, usualPercent).toInt(), 5, 95);
    setSizes({(100 - percent) * 100, percent * 100});
}

} // namespace outrigger::gui
