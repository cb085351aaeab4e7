#pragma once

#include "cluster/connection.h"
#include "cluster/submission.h"

namespace outrigger::cluster {

/// Submits each job at most once. The cluster claims a tag before it calls sbatch and keeps a receipt, so after
/// a dropped connection or a crash we ask for the receipt, and never send again.
class Submitter : public QObject
{
    Q_OBJECT

public:
    Submitter(Connection& connection, SubmissionLedger ledger);

    /// The new job's number. `TimedOut` means that the outcome is unknown; any other error, that there is no job.
    Task<Result<qint64>> submit(Submission submission);

    /// Asks for the receipts of submissions that were left open, here or by an earlier run.
    Task<> recover();
    /// Those whose outcome is unknown, or that turned out later not to have been sent.
    const QList<SubmissionRecord>& unsettled() const { return m_unsettled; }
    Task<> dismiss(QString tag);

    const SubmissionLedger& ledger() const { return m_ledger; }

signals:
    void submitted(qint64 group);
    void unsettledChanged();

private:
    /// Nothing if the cluster could not be asked, or sbatch is still at work.
    using Outcome = std::optional<Result<qint64>>;

    Task<Outcome> exchange(SubmissionRecord record, QByteArrayList request, QByteArray input);
    Task<Outcome> askForReceipt(SubmissionRecord record);
    Task<> recordSuccess(SubmissionRecord record, qint64 group);
    Task<> reloadUnsettled();

    Connection& m_connection;
    SubmissionLedger m_ledger;
    QSet<QString> m_inFlight;
    QList<SubmissionRecord> m_unsettled;
};

/// The sbatch call that a submission amounts to, for showing.
QByteArray commandLineOf(const Submission& submission);

} // namespace outrigger::cluster
