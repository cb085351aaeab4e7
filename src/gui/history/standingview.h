#pragma once

#include "gui/context.h"

#include <QScrollArea>

class QVBoxLayout;

namespace outrigger::gui {

/// For each cluster, the user's fair-share and what is left of the allocation.
class StandingView : public QScrollArea
{
    Q_OBJECT

public:
    explicit StandingView(QWidget* parent = nullptr);

    /// Queries each of these clusters again.
    void load(const QList<cluster::ClusterPtr>& clusters);

private:
    static Task<> addFairShares(cluster::ClusterPtr cluster, QVBoxLayout* section);
    static Task<> addAllocation(cluster::ClusterPtr cluster, QVBoxLayout* section);
};

} // namespace outrigger::gui
