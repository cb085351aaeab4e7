#include "gui/desktop/desktop.h"

#include "gui/theme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace outrigger::gui {

void followColourScheme(QObject* owner)
{
    const auto follow = [](Qt::ColorScheme scheme) {
        Theme::instance().setSystemPreference(scheme == Qt::ColorScheme::Dark);
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, owner, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
}

void notifyDesktop(const QString&, const QString&, QObject*, const std::function<void()>& otherwise)
{
    // A tray icon's message is the system's own notification here.
    otherwise();
}

} // namespace outrigger::gui
