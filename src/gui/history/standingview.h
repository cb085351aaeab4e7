#pragma once

#include "gui/context.h"
#include "history/jobhistory.h"

#include <QScrollArea>

class QVBoxLayout;

namespace outrigger::gui {

/// For each cluster, the user's fair-share and what is left of the allocation.
class StandingView : public QScrollArea
{
    Q_OBJECT

public:
    explicit StandingView(Context& context);

    /// Queries each of these clusters again.
    void load(const QList<cluster::ClusterPtr>& clusters);

private:
    static Task<> addFairShares(history::JobHistoryPtr jobHistory, QVBoxLayout* section);
    static Task<> addAllowances(cluster::ClusterPtr cluster, QVBoxLayout* section);
    static Task<> addAllocation(history::JobHistoryPtr jobHistory, QVBoxLayout* section);

    Context& m_context;
};

} // namespace outrigger::gui
