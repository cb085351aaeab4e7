#include "gui/desktop/colourscheme_linux.h"

#include "gui/theme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace outrigger::gui {
namespace {

constexpr QLatin1StringView appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1StringView schemeKey("color-scheme");
constexpr uint prefersDark = 1;

} // namespace

ColourScheme::ColourScheme(QObject* parent)
    : QObject(parent)
{
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString interface = "org.freedesktop.portal.Settings";
    // Unless this type is registered, connecting the slot fails silently.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, interface, "SettingChanged", this, SLOT(onSettingChanged(QString, QString, QDBusVariant)));

    auto call = QDBusMessage::createMethodCall(service, path, interface, "Read");
    call.setArguments({QString(appearanceGroup), QString(schemeKey)});
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        // The portal's Read method wraps the value in two variants.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
            onSettingChanged(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
        watcher->deleteLater();
    });
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): D-Bus calls slots only.
void ColourScheme::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey)
        Theme::instance().setSystemPreference(value.variant().toUInt() == prefersDark);
}

} // namespace outrigger::gui
