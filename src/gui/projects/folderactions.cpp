#include "gui/projects/folderactions.h"

#include "core/tr.h"
#include "gui/projects/resultsdialog.h"
#include "gui/widgets/basics.h"

#include <QMenu>

namespace outrigger::gui {

FolderActions::FolderActions(Context& context, QWidget* parent)
    : QObject(parent)
    , m_download(new QAction(tr("Download its results…"), this))
    , m_open(new QAction(tr("Open its folder"), this))
    , m_shell(new QAction(tr("Open a shell there"), this))
{
    const auto give = [this](QAction* action, const QString& name,
                             const std::function<void(const cluster::ClusterPtr&)>& work) {
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, work] {
            if (const cluster::ClusterPtr cluster = m_cluster.lock())
                work(cluster);
        });
    };
    give(m_download, "downloadWritten", [this, &context, parent](const cluster::ClusterPtr& cluster) {
        (new ResultsDialog(context, cluster, m_tasks, parent->window()))->show();
    });
    give(m_open, "openJobFolder", [this, &context](const cluster::ClusterPtr& cluster) {
        emit context.filesRequested(cluster, m_tasks.first().workDir, false);
    });
    give(m_shell, "openJobShell", [this, &context](const cluster::ClusterPtr& cluster) {
        emit context.shellRequested(cluster, m_tasks.first().workDir);
    });
    setJob({}, {});
}

void FolderActions::setJob(const cluster::ClusterPtr& cluster, const QList<slurm::Job>& tasks)
{
    m_cluster = cluster;
    m_tasks = tasks;
    const bool hasFolder = cluster && !tasks.isEmpty() && tasks.first().workDir.startsWith('/');
    m_open->setEnabled(hasFolder);
    m_shell->setEnabled(hasFolder);
    m_download->setEnabled(hasFolder && std::ranges::any_of(tasks, [](const slurm::Job& job) {
                               return job.phase() != slurm::Phase::Waiting || job.restarts > 0;
                           }));
}

QPushButton* FolderActions::makeButton() const
{
    QPushButton* made = button(tr("Results") + u" ▾"_s, "resultsMenu");
    made->setMenu(new QMenu(made));
    made->menu()->addActions(all());
    connect(m_download, &QAction::enabledChanged, made, &QWidget::setVisible);
    made->hide();
    return made;
}

} // namespace outrigger::gui
