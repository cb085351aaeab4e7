#pragma once

#include "environment/environmentstate.h"
#include "gui/pane.h"

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace outrigger::gui {

class ClusterChoice;
class DoctorView;
class EmptyState;

/// The doctor, modules, container images, and the changes made through them.
class EnvironmentPane : public Pane
{
    Q_OBJECT

public:
    explicit EnvironmentPane(Context& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Each cluster has its own page, which is created when it is first shown.
    struct Page
    {
        environment::EnvironmentState* state = nullptr;
        QTabWidget* tabs = nullptr;
        DoctorView* doctor = nullptr;
    };

    void addCluster(const cluster::ClusterPtr& cluster);
    Page makePage(const cluster::ClusterPtr& cluster);
    Page currentPage() const;
    void followCluster();
    void updateBadge();

    ClusterChoice* m_cluster;
    QPushButton* m_new;
    QPushButton* m_examine;
    QStackedWidget* m_stack;
    EmptyState* m_message;
    QHash<qint64, Page> m_pages;
};

} // namespace outrigger::gui
