#pragma once

#include "gui/context.h"

#include <QWidget>

class QPushButton;

namespace outrigger::gui {

class Card;

/// Cards above the jobs, for one cluster: why its rows are stale or few, and submissions whose outcome is in doubt.
class ClusterNotices : public QWidget
{
    Q_OBJECT

public:
    ClusterNotices(Context& context, cluster::ClusterPtr cluster);

private:
    void showConnection();
    void showSubmissions();
    void showPrivacy();
    void updateVisibility();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    Card* m_connection;
    QPushButton* m_retry;
    Card* m_submission;
    Card* m_privacy;
    QString m_dismissed; ///< The text of a card that the user has dismissed.
};

} // namespace outrigger::gui
