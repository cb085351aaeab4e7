#pragma once

#include "notebooks/notebook.h"
#include "notebooks/recipe.h"

namespace outrigger::notebooks {

/// One cluster's notebooks: those from an earlier run of the app, on the same local ports, and any that appear in the
/// queue.
class NotebookList : public QObject
{
    Q_OBJECT

public:
    explicit NotebookList(cluster::ClusterPtr cluster, QObject* parent = nullptr);

    Task<> load();
    const QList<Notebook*>& all() const { return m_notebooks; }

    Task<Result<Notebook*>> start(Recipe recipe);
    /// Attaches to a running job in which the user started Jupyter by hand.
    Task<Result<Notebook*>> adopt(slurm::Job job);
    void moveToFreePort(Notebook* notebook);
    /// Closes the notebook's tunnel and leaves its job running.
    void remove(Notebook* notebook);

signals:
    void added(outrigger::notebooks::Notebook* notebook);
    void storeFailed(const outrigger::Error& error);

private:
    Task<> discover();
    Notebook* find(const QString& job) const;
    Notebook* attach(const QString& job, quint16 localPort = 0, qint64 firstSubmitTime = 0);
    Task<> report(Task<Result<>> writing);

    cluster::ClusterPtr m_cluster;
    QList<Notebook*> m_notebooks;
};

} // namespace outrigger::notebooks
