#include "gui/desktop/desktop.h"

#include "core/tr.h"
#include "gui/desktop/colourscheme_linux.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>

namespace outrigger::gui {

void followColourScheme(QObject* owner)
{
    new ColourScheme(owner);
}

void notifyDesktop(const QString& title, const QString& text, QObject* owner, const std::function<void()>& otherwise)
{
    const QString service = "org.freedesktop.Notifications";
    auto call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The notification server may read the body as markup, but never the summary.
    call.setArguments({QApplication::applicationDisplayName(), 0U, u"outrigger"_s, title, text.toHtmlEscaped(),
                       QStringList(), QVariantMap{{"desktop-entry", u"outrigger"_s}}, -1});
    auto* reply = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), owner);
    QObject::connect(reply, &QDBusPendingCallWatcher::finished, owner, [=] {
        if (reply->isError())
            otherwise();
        reply->deleteLater();
    });
}

} // namespace outrigger::gui
