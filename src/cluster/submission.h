#pragma once

#include "core/size.h"
#include "slurm/job.h"
#include "store/store.h"

#include <QByteArrayList>
#include <QLockFile>

namespace outrigger::cluster {

/// sbatch's own default limit.
inline constexpr qint64 largestScript = 4 * MiB;

/// The file that a script was read from.
struct ScriptOrigin
{
    QByteArray path;    ///< Empty if there is none.
    qint64 cluster = 0; ///< 0 for this computer.
};

struct Submission
{
    QByteArray script;
    QByteArray fileName = "job.sh"; ///< The job's name, unless the script gives one.
    QByteArray workDir;             ///< Absolute, or relative to the home folder.
    QByteArrayList options;         ///< For sbatch itself; they override the script's.
    QByteArrayList arguments;       ///< For the script.
    bool ignoresAvoided = false;
    ScriptOrigin origin;
    slurm::Purpose purpose;
    /// It is not sent if lint finds errors. The error's kind is then `NeedsUser`.
    bool stopsAtLintErrors = false;
    /// The user has seen exactly this request and its cost. So it gets no review, and the login's SBATCH_* variables
    /// cannot add to it.
    bool isAgreed = false;
    /// If set, Slurm gets the script's directives followed by this bash, which starts the script itself.
    QByteArray launcher;
    /// Options that the launcher needs. They are sent after `options`, and are not remembered for submitting it again.
    QByteArrayList launcherOptions;
    /// Its cost counts this many times, for the jobs and stretches that follow it.
    double repeats = 1;
    /// The user has agreed to it as part of `reviewTogether()`.
    bool isReviewed = false;
    /// Whether the guard checks its GPUs first. If this is unset, the cluster's setting decides for a job with GPUs.
    std::optional<bool> isGuarded;
};

/// A submission as the store knows it.
struct SubmissionRecord
{
    enum class State { Sending, Submitted, Unknown, Unsent };

    QString tag;
    State state = State::Sending;
    qint64 changedAt = 0;   ///< Milliseconds since 1970.
    QByteArray stateFolder; ///< Where its receipt lies.
    Submission submission;
};

/// The tag of the submission that made this job. Empty if it was not submitted from here.
QString tagOfJob(store::Database& database, qint64 cluster, const slurm::Identity& job);

/// This begins the tag of a job that another computer submitted, whose real tag is not known here.
inline constexpr QLatin1StringView adoptedTag("adopted-");
/// Records a job that another computer submitted, unless its purpose has a record already.
void adoptSubmission(store::Database& database, qint64 cluster, const Submission& submission,
                     const slurm::GroupId& group, qint64 sentAt);

/// Reads a submission's `kind` from this column, and its `owner` from the next.
slurm::Purpose purposeIn(const QSqlQuery& row, int column);

/// One cluster's submissions in the store.
class SubmissionLedger
{
public:
    SubmissionLedger(std::shared_ptr<store::Store> store, qint64 cluster);

    /// Whoever sends a submission or asks for its receipt holds this, since asking too early would stop the sending.
    /// It is null while any process that is still alive has it.
    Task<std::shared_ptr<QLockFile>> lock(const QString& tag) const;

    /// False if its GPU check has a submission already, which another copy of the app made.
    Task<Result<bool>> add(const SubmissionRecord& record) const;
    Task<Result<>> markSubmitted(const SubmissionRecord& record, const slurm::GroupId& group) const;
    /// These two leave a submitted one alone: another copy of the app may know better.
    Task<Result<>> mark(const QString& tag, SubmissionRecord::State state) const;
    Task<Result<>> remove(const QString& tag) const;

    /// All that are not known to have been submitted.
    Task<Result<QList<SubmissionRecord>>> unsettled() const;
    /// The job that came of it, if any copy of the app has learnt that.
    Task<Result<std::optional<slurm::GroupId>>> jobOf(const QString& tag) const;
    /// The arguments of each job that was submitted from here, quoted as for a shell.
    Task<Result<QHash<slurm::Identity, QByteArray>>> arguments() const;
    /// How a job was submitted, if it was from here.
    Task<Result<std::optional<Submission>>> find(const slurm::Identity& job) const;

private:
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
};

} // namespace outrigger::cluster
