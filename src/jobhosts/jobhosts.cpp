#include "jobhosts/jobhosts.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/edits.h"
#include "slurm/steps.h"

namespace outrigger::jobhosts {

QByteArray editorJobScript(const sites::Profile& profile)
{
    // The signal ends the job just before its limit, which would count as a failure.
    return script::withGpus(
        "#!/bin/bash\n#SBATCH --job-name=outrigger-editor\n#SBATCH --time=02:00:00\n#SBATCH --output=/dev/null\n"
        "#SBATCH --signal=B:USR1@10\n\ntrap 'exit 0' USR1\nsleep infinity &\nwait\n",
        {}, 1, profile.gpuOption);
}

cluster::Submission editorSubmission(const QByteArray& script)
{
    cluster::Submission submission{script};
    submission.purpose.kind = slurm::Purpose::Kind::Editor;
    return submission;
}

QUrl vsCodeLink(const Host& host, const QByteArray& folder)
{
    return QUrl::fromEncoded("vscode://vscode-remote/ssh-remote+" + host.alias().toLatin1()
                             + folder.toPercentEncoding("/") + "?windowId=_blank");
}

QList<notebooks::Reminder> dueReminders(notebooks::Reminders& reminders, const slurm::Job& job,
                                        const QDateTime& lastUsed, const QDateTime& now)
{
    const std::optional<Seconds> used = job.timeUsedAt(now.toSecsSinceEpoch());
    if (!used || job.state != u"RUNNING" || !job.isForEditor())
        return {};
    return reminders.due(job.timeLimit.value_or(unlimitedTime) - *used, std::min(*used, Seconds(lastUsed.secsTo(now))));
}

JobHosts::JobHosts(cluster::ClusterPtr cluster, HostFiles files)
    : m_cluster(std::move(cluster))
    , m_files(std::move(files))
{
}

Task<Result<slurm::Job>> JobHosts::activeJob(QString id)
{
    const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(id);
    if (!typed)
        co_return Error(Tr::tr("“%1” is not a job id.").arg(id));
    const Result<> read = co_await guard(this, m_cluster->jobs().refresh());
    if (!read)
        co_return read.error();
    removeEnded();
    const Result<slurm::TypedId> meant = co_await guard(this, m_cluster->jobs().resolve(*typed));
    if (!meant)
        co_return meant.error();
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    if (const slurm::Job* job = queue->find(meant->id); job && job->isActive())
        co_return *job;
    co_return Error(Tr::tr("You have no waiting or running job %1.").arg(id), Tr::tr("Check the id and the cluster."));
}

Task<Result<Host>> JobHosts::open(slurm::Job job)
{
    const Host host{m_cluster->id(), m_cluster->name(), job.id,
                    job.user.isEmpty() ? m_cluster->connection().facts().user : job.user};
    const Result<> added = co_await m_files.add(host);
    co_return added ? Result<Host>(host) : added.error();
}

Task<Result<>> JobHosts::serve(slurm::Job job, std::shared_ptr<ssh::LocalSocket> socket)
{
    const Result<Keys> keys = m_files.keysOf(m_cluster->id(), job.id);
    if (!keys)
        co_return keys.error();
    if (job.state != u"RUNNING")
        co_return Error(Tr::tr("Job %1 is not running.").arg(job.id), Tr::tr("Connect again once it has started."));
    cluster::Connection& connection = m_cluster->connection();
    if (!connection.isConnected())
        co_return connection.problem();

    QByteArrayList words{resource("remote/jobhosts/server.sh")};
    words += slurm::overlappingStep(job, job.gpus > 0, connection.facts().slurmVersion.valueOr({}));
    words += QByteArrayList{"--nodes=1",    "--ntasks=1", "--unbuffered",     "--quiet",
                            "--export=ALL", "--chdir=/",  "--job-name=editor"};
    if (job.isBatch && !job.batchHost.isEmpty())
        words.append("--nodelist=" + job.batchHost.toUtf8());
    const QByteArray script = "export OUTRIGGER_HOST_KEY=" + shellQuote(keys->server)
                              + " OUTRIGGER_CLIENT_KEY=" + shellQuote(keys->client)
                              + "\nunset SLURM_LABELIO SLURM_STDINMODE SLURM_STDOUTMODE SLURM_STDERRMODE\nset -- "
                              + shellJoin(words) + '\n' + resource("remote/jobhosts/step.sh");

    const auto markUsed = [files = m_files, cluster = m_cluster->id(), id = job.id] { files.markUsed(cluster, id); };
    QTimer whileConnected;
    whileConnected.callOnTimeout(this, markUsed);
    whileConnected.start(1min);
    markUsed();
    co_return co_await connection.session()->join(socket, script, std::make_shared<ssh::Traffic>());
}

void JobHosts::follow()
{
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] {
        removeEnded();
        remind();
    });
}

void JobHosts::removeEnded()
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    if (!queue->updatedAt.isValid() || queue->staleBecause)
        return;
    QStringList ended = m_files.jobsOf(m_cluster->id());
    ended.removeIf([&](const QString& id) {
        const slurm::Job* job = queue->find(id);
        // Another process may have made the host of a job that is newer than this reading.
        return job ? job->isActive() : m_files.lastUsed(m_cluster->id(), id) > queue->updatedAt.addSecs(-60);
    });
    m_files.remove(m_cluster->id(), ended);
    for (const QString& id : std::as_const(ended))
        m_reminders.remove(id);
}

void JobHosts::remind()
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QString& id : m_files.jobsOf(m_cluster->id())) {
        const slurm::Job* job = queue->find(id);
        if (!job)
            continue;
        const QString where = Tr::tr("job %1 on %2").arg(id, m_cluster->name());
        for (const notebooks::Reminder reminder :
             dueReminders(m_reminders[id], *job, m_files.lastUsed(m_cluster->id(), id), now)) {
            const Seconds left = job->timeLimit.value_or(0s) - job->timeUsedAt(now.toSecsSinceEpoch()).value_or(0s);
            if (reminder == notebooks::Reminder::LongIdle)
                emit reminded(Tr::tr("Your editor's job is idle"),
                              Tr::tr("No editor has been connected to %1 for %2, and it still uses your allocation.")
                                  .arg(where, formatDuration(notebooks::longIdleTime)));
            else
                emit reminded(Tr::tr("Your editor's job ends soon"),
                              Tr::tr("Save your work: %1 ends in %2.")
                                  .arg(where, formatDuration(std::chrono::ceil<std::chrono::minutes>(left))));
        }
    }
}

} // namespace outrigger::jobhosts
