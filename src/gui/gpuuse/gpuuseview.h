#pragma once

#include "gpuuse/samplers.h"
#include "gui/context.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace outrigger::gui {

class Card;
class EmptyState;
class UsagePlots;

/// Shows one job's GPU use, and starts and stops its sampler. Sampling goes on while the view is hidden.
class GpuUseView : public QWidget
{
    Q_OBJECT

public:
    explicit GpuUseView(Context& context);

    /// Call it with each new snapshot.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, bool isMine);

signals:
    void logRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    gpuuse::Sampler* sampler() const;
    bool canStart() const;
    void start();
    Task<> loadStored();
    void refresh();
    void showReadings(const gpuuse::Sampler& sampler);
    void explainAbsence(const gpuuse::Sampler* sampler);
    QWidget* makeFooter();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    bool m_isMine = false;
    std::optional<gpuuse::Summary> m_stored;
    QMetaObject::Connection m_watch;
    /// Delays the repaint, so that several nodes that report at once are drawn together.
    QTimer m_refreshSoon;

    Card* m_idle;
    Card* m_problem;
    EmptyState* m_absence;
    UsagePlots* m_plots;
    QStackedWidget* m_pages;
    QWidget* m_footer = nullptr;
    QLabel* m_replayed;
    QLabel* m_status;
    QPushButton* m_copy;
    QPushButton* m_toggle;
};

} // namespace outrigger::gui
