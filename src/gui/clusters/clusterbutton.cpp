#include "gui/clusters/clusterbutton.h"

#include "core/text.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/clusters/sitedraftdialog.h"
#include "gui/widgets/dialogs.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace outrigger::gui {

using cluster::Connection;

ClusterButton::ClusterButton(Context& context, cluster::ClusterPtr cluster)
    : m_context(context)
    , m_cluster(std::move(cluster))
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_countdown.callOnTimeout(this, &ClusterButton::refresh);
    connect(m_cluster.get(), &cluster::Cluster::settingsChanged, this, &ClusterButton::refresh);
    connect(&m_cluster->connection(), &Connection::stateChanged, this, &ClusterButton::refresh);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, &ClusterButton::refresh);
    connect(this, &QAbstractButton::clicked, this, [this] {
        const Connection::State state = m_cluster->connection().state();
        if (state == Connection::State::NeedsLogin || state == Connection::State::Offline)
            m_cluster->connection().logIn(Connection::Prompts::Allowed);
        else
            showMenu(mapToGlobal(rect().bottomLeft()));
    });
    refresh();
}

void ClusterButton::refresh()
{
    const Connection& connection = m_cluster->connection();
    setObjectName("cluster:" + m_cluster->name());
    setAccessibleName(m_cluster->name());
    setAccessibleDescription(statusOf(*m_cluster).text);
    setToolTip(plainToolTip(connection.isConnected() ? connection.facts().user + u'@' + m_cluster->settings().host
                                                     : connection.problem().text()));
    if (connection.state() == Connection::State::Retrying)
        m_countdown.start(1s);
    else
        m_countdown.stop();
    update();
}

QSize ClusterButton::sizeHint() const
{
    return {120, 2 * fontMetrics().height() + 10};
}

void ClusterButton::paintEvent(QPaintEvent*)
{
    const ClusterStatus status = statusOf(*m_cluster);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours().accent) : Qt::NoPen);
    painter.setBrush(underMouse() ? QBrush(colours().line) : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRect nameArea(35, 5, width() - 40, fontMetrics().height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours()[status.tone].solid);
    painter.drawEllipse(QPointF(19, nameArea.center().y() + 1), 4.5, 4.5);
    painter.setPen(colours().text);
    painter.drawText(nameArea, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_cluster->name(), Qt::ElideRight, nameArea.width()));
    painter.setFont(uiFont(0.88));
    painter.setPen(status.tone == Tone::Good ? colours().muted : colours()[status.tone].text);
    painter.drawText(nameArea.translated(0, nameArea.height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(status.text, Qt::ElideRight, nameArea.width()));
}

void ClusterButton::contextMenuEvent(QContextMenuEvent* event)
{
    showMenu(event->globalPos());
}

void ClusterButton::showMenu(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Connection* connection = &m_cluster->connection();
    if (!connection->isConnected())
        menu->addAction(tr("Log &in"), connection, [connection] { connection->logIn(Connection::Prompts::Allowed); });
    if (connection->state() != Connection::State::Offline)
        menu->addAction(tr("Log &out"), connection, &Connection::logOut)->setObjectName("logOut");
    menu->addAction(tr("&Activity"), this, [this] { emit m_context.activityRequested(m_cluster); });
    menu->addSeparator();
    menu->addAction(tr("&Edit…"), this, [this] { emit m_context.editClusterRequested(m_cluster); })
        ->setObjectName("editCluster");
    menu->addAction(tr("&Site profile…"), this,
                    [this] { runDialog(new SiteDraftDialog(m_context, m_cluster, window())); })
        ->setObjectName("siteProfile");
    menu->addAction(tr("&Remove…"), this, [this] { askAndRemove(); })->setObjectName("removeCluster");
    menu->popup(position);
}

Task<> ClusterButton::askAndRemove()
{
    const Question question{
        tr("Remove %1?").arg(m_cluster->name()),
        tr("Outrigger forgets it, with its jobs and scripts, the results of GPU checks and the nodes that you avoid. "
           "Nothing changes on the cluster: your jobs go on. So do your notebooks, which then cannot be opened from "
           "here, so stop them first."),
        tr("Remove")};
    const bool isWanted = co_await guard(this, confirm(window(), question));
    if (!isWanted)
        co_return;
    const Result<> removed = co_await guard(this, m_context.clusters().remove(m_cluster));
    if (!removed)
        emit m_context.problemReported(removed.error());
}

} // namespace outrigger::gui
