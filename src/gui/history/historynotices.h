#pragma once

#include "gui/context.h"

#include <QWidget>

namespace outrigger::gui {

class Card;

/// Keeps one cluster's history fresh, and shows cards for it: why it may be incomplete, and nodes that keep failing.
class HistoryNotices : public QWidget
{
    Q_OBJECT

public:
    enum class Asked { ByUser, InBackground };

    HistoryNotices(Context& context, cluster::ClusterPtr cluster);

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    bool isLoading() const { return m_isLoading; }
    void setWanted(bool isWanted);
    /// With `InBackground`, accounting is asked only if it has not recently been asked for at least this many days.
    Task<> refresh(int days, Asked asked);

signals:
    void loadingChanged();

private:
    void showSuspects();
    void updateVisibility();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    int m_days = 0;
    int m_daysWanted = 0;
    QDeadlineTimer m_untilStale{0};
    bool m_isLoading = false;
    bool m_isWanted = false;

    Card* m_problem;
    Card* m_suspects;
};

} // namespace outrigger::gui
