#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Shows notices about the avoided nodes above the open pane. It answers requests to avoid nodes, offers to update the
/// waiting jobs, says what each submission excluded, and asks when a job would be left too few nodes.
class AvoidanceNotice : public Card
{
    Q_OBJECT

public:
    explicit AvoidanceNotice(Context& context);

private:
    void watch(const cluster::ClusterPtr& cluster);
    Task<> avoid(cluster::ClusterPtr cluster, QStringList nodes, QString reason);
    Task<> announceAdded(cluster::ClusterPtr cluster);
    Task<> updateJobs(cluster::ClusterPtr cluster, QList<cluster::AvoidedNodes::Update> updates);
    void say(Tone tone, const QString& title, const QString& text = {});

    Context& m_context;
    qint64 m_openedAt = QDateTime::currentSecsSinceEpoch();
    QHash<qint64, QSet<QString>> m_announced;
    ReplyScope m_replies;
};

} // namespace outrigger::gui
