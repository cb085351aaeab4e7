#pragma once

#include "cluster/connection.h"
#include "cluster/preparation.h"

namespace outrigger::cluster {

/// Submits each job at most once. The cluster claims a tag before it calls sbatch and keeps a receipt, so after
/// a dropped connection or a crash we ask for the receipt, and never send again.
class Submitter : public QObject
{
    Q_OBJECT

public:
    /// Every job must pass this before anything is sent.
    using Preparer = std::function<Task<Result<Preparation>>(const Submission& submission)>;

    Submitter(Connection& connection, SubmissionLedger ledger, Preparer prepare);

    /// Asks whether to use avoided nodes after all, when too few others suit a job. Without it, the job is refused.
    using Asker = std::function<Task<bool>(const QString& problem)>;
    void setAsker(Asker asker) { m_asker = std::move(asker); }
    const Asker& asker() const { return m_asker; }

    /// The new job's number. `TimedOut` means that the outcome is unknown; any other error, that there is no job.
    /// What the preparation changes is sent, but is not remembered for submitting it again.
    Task<Result<slurm::GroupId>> submit(Submission submission);

    /// Asks for the receipts of submissions that were left open, here or by a process that has ended.
    Task<> recover();
    /// Those whose outcome is unknown, or that turned out later not to have been sent. A GPU check reports its own.
    const QList<SubmissionRecord>& unsettled() const { return m_unsettled; }
    Task<> dismiss(QString tag);

    const SubmissionLedger& ledger() const { return m_ledger; }

signals:
    void submitted(const outrigger::slurm::GroupId& group);
    /// A job was submitted on which the avoided nodes had a bearing.
    void avoidanceApplied(const outrigger::slurm::GroupId& group, const outrigger::cluster::Avoidance& avoidance);
    /// `recover` has learnt what became of a submission. The outcome is as `submit` would have given it.
    void recovered(const outrigger::cluster::Submission& submission,
                   const outrigger::Result<outrigger::slurm::GroupId>& outcome);
    void unsettledChanged();

private:
    /// Nothing if the cluster could not be asked, or sbatch is still at work.
    using Outcome = std::optional<Result<slurm::GroupId>>;

    Task<Outcome> exchange(SubmissionRecord record, QByteArrayList request, QByteArray input);
    Task<Outcome> askForReceipt(SubmissionRecord record);
    Task<Result<slurm::GroupId>> findInQueue(QString tag, Error doubt);
    Task<> recordSuccess(SubmissionRecord record, slurm::GroupId group);
    Task<> recoverOne(QString tag);
    Task<> reloadUnsettled();

    Connection& m_connection;
    Preparer m_prepare;
    Asker m_asker;
    SubmissionLedger m_ledger;
    QHash<QString, std::shared_ptr<QLockFile>> m_sending;
    QTimer m_untilRecovery; ///< Runs while a receipt is still to come, or could not be stored.
    QList<SubmissionRecord> m_unsettled;
};

} // namespace outrigger::cluster
