#pragma once

#include <QObject>

#include <functional>

/// What Linux desktops do over D-Bus, and other systems through Qt.
namespace outrigger::gui {

/// Tells the theme whether the desktop prefers dark, for as long as `owner` lives.
void followColourScheme(QObject* owner);

/// Calls `otherwise` if the desktop has no notifications but those of a tray icon.
void notifyDesktop(const QString& title, const QString& text, QObject* owner, const std::function<void()>& otherwise);

} // namespace outrigger::gui
