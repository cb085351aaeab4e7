#pragma once

#include "environment/pythonsetup.h"
#include "projects/projectlist.h"
#include "services/servicelist.h"

#include <QSettings>

namespace outrigger::gui {

/// What the panes share. Its signals are requests: one pane emits them, and another, or the window, answers.
class Context : public QObject
{
    Q_OBJECT

public:
    Context(const Folders& folders, const cluster::Access& access);

    cluster::ClusterList& clusters() { return m_clusters; }
    services::ClusterServices& servicesOf(const cluster::ClusterPtr& cluster) { return m_services.forCluster(cluster); }
    QList<services::ClusterServices*> allServices() { return m_services.all(); }
    projects::ProjectList& projects() { return m_projects; }
    QSettings& settings() { return m_settings; }

    bool wantsJobNotifications() const;
    /// Asks for a notification, unless the user has turned those about jobs off.
    void notifyAboutJob(const QString& title, const QString& text);

    /// Calls `function` for each existing cluster, and for each one added later, while `receiver` lives.
    void forEachCluster(QObject* receiver, const std::function<void(const cluster::ClusterPtr&)>& function);

signals:
    void addClusterRequested();
    void editClusterRequested(const outrigger::cluster::ClusterPtr& cluster);
    void activityRequested(const outrigger::cluster::ClusterPtr& cluster);
    /// Shows the job with its log, as soon as the queue lists it.
    void jobRequested(const outrigger::cluster::ClusterPtr& cluster, const QString& id);
    /// The same, with its plots of GPU use.
    void gpuUseRequested(const outrigger::cluster::ClusterPtr& cluster, const QString& id);
    /// Asks what the job is to do. The cluster may be null.
    void newJobRequested(const outrigger::cluster::ClusterPtr& cluster);
    /// Shows the form for a new notebook.
    void notebookRequested(const outrigger::cluster::ClusterPtr& cluster);
    void interactiveJobRequested(const outrigger::cluster::ClusterPtr& cluster);
    /// Selects these nodes on the map.
    void nodesRequested(const outrigger::cluster::ClusterPtr& cluster, const QStringList& nodes);
    /// Shows the finished jobs that match these words.
    void historyRequested(const outrigger::cluster::ClusterPtr& cluster, const QString& words);
    /// Opens the editor: on this script if it has any text, and for this cluster if it is not null.
    void editorRequested(const outrigger::cluster::ClusterPtr& cluster,
                         const outrigger::cluster::Submission& submission);
    /// Opens a file in the editor. If the cluster is null, the file is on this computer.
    void editFileRequested(const outrigger::cluster::ClusterPtr& cluster, const QByteArray& path);
    /// Shows a folder's entries or, with `showsSpace`, what uses its space.
    void filesRequested(const outrigger::cluster::ClusterPtr& cluster, const QByteArray& folder, bool showsSpace);
    /// Opens a login shell in this folder.
    void shellRequested(const outrigger::cluster::ClusterPtr& cluster, const QByteArray& folder);
    /// Opens a folder on this computer as a project. Without one, the user is asked for it.
    void projectRequested(const QByteArray& folder);
    /// Shows the run with its log. Unless it `isAwaited`, the user is left in the pane that they have gone to.
    void runRequested(const outrigger::cluster::ClusterPtr& cluster, const QString& id, bool isAwaited = true);
    /// Starts TensorBoard on the run's folder, and opens it when it is ready.
    void tensorBoardRequested(const outrigger::cluster::ClusterPtr& cluster, const QString& run);
    /// Runs the project that was last shown.
    void nextRunRequested();
    /// Has the doctor examine this Python, and look for `wantedModule` unless that is empty.
    void doctorRequested(const outrigger::cluster::ClusterPtr& cluster,
                         const outrigger::environment::PythonSetup& setup, const QByteArray& wantedModule);
    /// Opens "Check GPUs" on these nodes.
    void checkNodesRequested(const outrigger::cluster::ClusterPtr& cluster, const QStringList& nodes);
    /// The same for the nodes of a job that gave NaN, with the check of PyTorch's mixed precision.
    void precisionCheckRequested(const outrigger::cluster::ClusterPtr& cluster, const QStringList& nodes,
                                 const QByteArray& python);
    /// Opens "Check GPUs" for one GPU, with the framework check run by this shell command.
    void pythonCheckRequested(const outrigger::cluster::ClusterPtr& cluster, const QByteArray& python);
    /// Avoids these nodes at once, and offers to update the user's waiting jobs.
    void avoidNodesRequested(const outrigger::cluster::ClusterPtr& cluster, const QStringList& nodes,
                             const QString& reason);
    void notificationRequested(const QString& title, const QString& text);
    /// Reports a problem that belongs to no pane, such as a full disk. It is shown above the open pane.
    void problemReported(const outrigger::Error& error);

private:
    cluster::ClusterList m_clusters;
    services::ServiceList m_services{m_clusters};
    projects::ProjectList m_projects{m_clusters.store()};
    QSettings m_settings;
};

} // namespace outrigger::gui
