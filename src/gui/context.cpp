#include "gui/context.h"

#include "core/settingskeys.h"

namespace outrigger::gui {

Context::Context(const Folders& folders, const cluster::Access& access)
    : m_clusters(folders, access)
    , m_settings(folders.settingsFile(), QSettings::IniFormat)
{
}

bool Context::wantsJobNotifications() const
{
    return m_settings.value(setting::notifications, true).toBool();
}

void Context::notifyAboutJob(const QString& title, const QString& text)
{
    if (wantsJobNotifications())
        emit notificationRequested(title, text);
}

void Context::forEachCluster(QObject* receiver, const std::function<void(const cluster::ClusterPtr&)>& function)
{
    connect(&m_clusters, &cluster::ClusterList::added, receiver, function);
    for (const cluster::ClusterPtr& cluster : m_clusters.all())
        function(cluster);
}

} // namespace outrigger::gui
