#include "gui/desktop/notifier.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/desktop/desktop.h"
#include "gui/widgets/basics.h"
#include "services/clusterservices.h"
#include "slurm/plainwords.h"

#include <QApplication>
#include <QMenu>

namespace outrigger::gui {
namespace {

/// More events than this at once become one notification.
constexpr qsizetype mostSeparateNotifications = 3;

QString headlineOf(const cluster::JobEvent& event)
{
    if (event.kind == cluster::JobEvent::Kind::Started)
        return Tr::tr("%1 started");
    if (event.kind == cluster::JobEvent::Kind::FirstTaskFailed)
        return Tr::tr("Part of %1 failed");
    switch (event.group.phase()) {
    case slurm::Phase::Done:
        return Tr::tr("%1 finished");
    case slurm::Phase::Failed:
        return Tr::tr("%1 failed");
    case slurm::Phase::Cancelled:
        return Tr::tr("%1 was cancelled");
    default:
        return Tr::tr("%1 ended");
    }
}

} // namespace

Notifier::Notifier(Context& context, QWidget* window)
    : QObject(window)
    , m_context(context)
    , m_window(window)
{
    if (QSystemTrayIcon::isSystemTrayAvailable())
        addTrayIcon();
    connect(&context, &Context::notificationRequested, this, &Notifier::notify);
    connect(&context.clusters(), &cluster::ClusterList::removed, this, &Notifier::updateTrayText);
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) {
        connect(&cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &Notifier::updateTrayText);
        connect(&cluster->jobs(), &cluster::JobTracker::happened, this,
                [this, source = cluster.get()](const cluster::JobEvent& event) { announce(*source, event); });
    });
}

void Notifier::announce(cluster::Cluster& cluster, const cluster::JobEvent& event)
{
    const cluster::JobGroup& group = event.group;
    // Check jobs are not announced one by one, since their series reports its result once.
    if (group.first().isGpuCheck())
        return;
    QString detail = group.isArray() ? cluster::countsInWords(group) : slurm::outcomeInWords(group.lead());
    if (const auto mark = m_context.servicesOf(cluster.shared_from_this()).faults().known().markOf(group))
        detail.prepend(mark->title() + u'\n');
    const QString where = tr("Job %1 on %2").arg(group.id.text(), cluster.name());
    if (m_batch.isEmpty())
        QTimer::singleShot(0, this, &Notifier::announceBatch);
    m_batch.append({headlineOf(event).arg(displayText(group.first().name)), (where + u'\n' + detail).trimmed()});
}

void Notifier::announceBatch()
{
    const auto batch = std::exchange(m_batch, {});
    QStringList headlines;
    for (const auto& [title, text] : batch) {
        if (batch.size() <= mostSeparateNotifications)
            m_context.notifyAboutJob(title, text);
        headlines.append(title);
    }
    if (batch.size() > mostSeparateNotifications)
        m_context.notifyAboutJob(tr("%n jobs changed", nullptr, int(batch.size())), headlines.mid(0, 6).join(u'\n'));
}

void Notifier::notify(const QString& title, const QString& text)
{
    notifyDesktop(title, text, this, [=, this] { notifyThroughTray(title, text); });
}

void Notifier::notifyThroughTray(const QString& title, const QString& text)
{
    // Qt's own balloon shows plain text.
    if (m_tray)
        m_tray->showMessage(title, text);
    else
        QApplication::alert(m_window);
}

void Notifier::addTrayIcon()
{
    const auto raise = [this] { bringToFront(m_window); };
    auto* menu = new QMenu(m_window);
    menu->addAction(tr("&Show Outrigger"), this, raise);
    menu->addAction(tr("&Quit"), m_window, &QWidget::close);
    m_tray = new QSystemTrayIcon(m_window->windowIcon(), this);
    m_tray->setContextMenu(menu);
    connect(m_tray, &QSystemTrayIcon::messageClicked, this, raise);
    connect(m_tray, &QSystemTrayIcon::activated, this, [raise](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            raise();
    });
    m_tray->show();
}

void Notifier::updateTrayText()
{
    if (!m_tray)
        return;
    QStringList lines{QApplication::applicationDisplayName()};
    for (const cluster::ClusterPtr& cluster : m_context.clusters().all())
        lines.append(tr("%1: %2").arg(cluster->name(), statusOf(*cluster).text));
    m_tray->setToolTip(lines.join(u'\n'));
}

} // namespace outrigger::gui
