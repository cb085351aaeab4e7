#pragma once

#include "cluster/cluster.h"
#include "jobhosts/hostfiles.h"
#include "notebooks/reminders.h"

#include <QUrl>

namespace outrigger::jobhosts {

/// A script whose job only waits for an editor, for the job form to edit.
QByteArray editorJobScript(const sites::Profile& profile);
cluster::Submission editorSubmission(const QByteArray& script);

/// The link at which VS Code opens this folder of the host.
QUrl vsCodeLink(const Host& host, const QByteArray& folder);

/// Only a job that was started for an editor has any.
QList<notebooks::Reminder> dueReminders(notebooks::Reminders& reminders, const slurm::Job& job,
                                        const QDateTime& lastUsed, const QDateTime& now);

/// One cluster's hosts.
class JobHosts : public QObject
{
    Q_OBJECT

public:
    JobHosts(cluster::ClusterPtr cluster, HostFiles files);

    const HostFiles& files() const { return m_files; }

    /// Reads the queue, and gives the user's waiting or running job with this id.
    Task<Result<slurm::Job>> activeJob(QString id);
    Task<Result<Host>> open(slurm::Job job);
    /// Joins the socket to an SSH server inside the job, until either ends. Whatever comes before the server's greeting
    /// is text, which says why if there is no greeting.
    Task<Result<>> serve(slurm::Job job, std::shared_ptr<ssh::LocalSocket> socket);

    /// From now on, removes the hosts of jobs that end, and reminds the user of jobs that only wait for an editor.
    void follow();

signals:
    void reminded(const QString& title, const QString& text);

private:
    void removeEnded();
    void remind();

    cluster::ClusterPtr m_cluster;
    HostFiles m_files;
    QHash<QString, notebooks::Reminders> m_reminders;
};

} // namespace outrigger::jobhosts
