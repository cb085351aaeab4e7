#include "cluster/submitter.h"

#include "cluster/jobnames.h"
#include "core/logging.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/errors.h"
#include "slurm/queue.h"

#include <QDateTime>

namespace outrigger::cluster {
namespace {

constexpr auto longestWaitForReceipt = 90s;
constexpr auto pauseBetweenRecoveries = 30s;
/// The cluster clears receipts after 30 days, and a missing one would read as "never sent".
constexpr auto receiptLife = std::chrono::milliseconds(25 * 24h);
constexpr qsizetype longestFileName = 200;

Result<> checkSendable(const Submission& submission)
{
    if (submission.script.size() > largestScript)
        return Error(Error::Kind::Refused, Tr::tr("The script is larger than %1.").arg(formatSize(largestScript)),
                     Tr::tr("Move its data to a file of its own."));
    if (submission.script.contains('\0'))
        return Error(Error::Kind::Refused,
                     Tr::tr("The script holds NUL bytes: it is a binary file, or saved as UTF-16."),
                     Tr::tr("Save it as UTF-8 text."));
    return success();
}

Submission normalised(Submission submission, const QByteArray& home)
{
    QByteArray& folder = submission.workDir;
    if (folder.isEmpty() || folder == "~" || folder.startsWith("~/"))
        folder = home + folder.mid(1);
    else if (!folder.startsWith('/'))
        folder = home + '/' + folder;
    submission.fileName = submission.fileName.replace('/', '_').left(longestFileName);
    if (QByteArray(submission.fileName).replace('.', "").isEmpty())
        submission.fileName = Submission().fileName;
    return submission;
}

Error unknownOutcome(const QString& detail)
{
    return Error(Error::Kind::TimedOut, Tr::tr("It is not known whether the job was submitted."),
                 Tr::tr("It will not be sent again. Look in the queue before you submit it yourself."), detail);
}

bool isUnknown(const Result<slurm::GroupId>& outcome)
{
    return !outcome && outcome.error().kind == Error::Kind::TimedOut;
}

} // namespace

Submitter::Submitter(Connection& connection, SubmissionLedger ledger, Preparer prepare)
    : m_connection(connection)
    , m_prepare(std::move(prepare))
    , m_ledger(std::move(ledger))
{
    m_untilRecovery.setSingleShot(true);
    m_untilRecovery.setInterval(pauseBetweenRecoveries);
    m_untilRecovery.callOnTimeout(this, [this] {
        if (m_connection.isConnected())
            recover();
    });
}

Task<Result<slurm::GroupId>> Submitter::submit(Submission submission)
{
    if (const Result<> sendable = checkSendable(submission); !sendable)
        co_return sendable.error();
    const Result<Preparation> prepared = co_await guard(this, m_prepare(submission));
    if (!prepared)
        co_return prepared.error();
    // Fails early, and for certain, on a cluster that is away or has no shell for us.
    if (!prepared->isReviewed || !m_connection.hasJustAnswered()) {
        const auto nothing = ssh::Command::program({"true"});
        const Result<Output> alive = co_await guard(this, m_connection.run(nothing));
        if (!alive)
            co_return Error(Error::Kind::Disconnected, alive.error().cause, alive.error().advice, alive.error().detail);
    }

    const SubmissionRecord record{QString::fromLatin1(randomWord(20)), SubmissionRecord::State::Sending,
                                  QDateTime::currentMSecsSinceEpoch(), m_connection.facts().stateFolder,
                                  normalised(submission, m_connection.facts().home)};
    auto lock = co_await guard(this, m_ledger.lock(record.tag));
    const Result<bool> isNew = co_await guard(this, m_ledger.add(record));
    if (!isNew)
        co_return isNew.error();
    if (!*isNew)
        co_return Error(Error::Kind::Cancelled, tr("Another copy of Outrigger has submitted this job."));
    m_sending.insert(record.tag, std::exchange(lock, {}));

    const Submission job = normalised(prepared->sent, m_connection.facts().home);
    const QByteArray action = job.isAgreed ? "send-exactly" : "send";
    const QByteArrayList request =
        QByteArrayList{action, record.tag.toLatin1(), job.fileName, job.workDir, QByteArray::number(job.options.size())}
        + job.options + job.arguments;
    Outcome outcome = co_await exchange(record, request, job.script);
    for (const QDeadlineTimer deadline(longestWaitForReceipt); !outcome && !deadline.hasExpired();) {
        const bool isBack = co_await guard(this, m_connection.untilConnected(deadline));
        if (!isBack)
            break;
        outcome = co_await askForReceipt(record);
        if (!outcome)
            co_await guard(this, delay(1s));
    }

    if (!outcome)
        m_untilRecovery.start();
    Result<slurm::GroupId> result = outcome.value_or(unknownOutcome(m_connection.problem().cause));
    if (!result) {
        // Another copy of the app may have read the receipt, and cleared it.
        const auto known = co_await guard(this, m_ledger.jobOf(record.tag));
        if (known && *known)
            result = **known;
    }
    if (result)
        co_await recordSuccess(record, *result);
    else if (isUnknown(result))
        std::ignore = co_await guard(this, m_ledger.mark(record.tag, SubmissionRecord::State::Unknown));
    else
        std::ignore = co_await guard(this, m_ledger.remove(record.tag));
    m_sending.remove(record.tag);
    if (result && !prepared->avoidance.text().isEmpty())
        emit avoidanceApplied(*result, prepared->avoidance);
    co_await reloadUnsettled();
    co_return result;
}

Task<Submitter::Outcome> Submitter::exchange(SubmissionRecord record, QByteArrayList request, QByteArray input)
{
    auto command = ssh::Command::script("cluster/state.sh", QByteArrayList{record.stateFolder} + request);
    // A job's options and arguments can hold secrets of any shape, so they are not shown.
    command.append("cluster/submit.sh", request.mid(0, 4));
    command.input = input;
    const Result<Output> output = co_await guard(this, m_connection.run(command));
    if (!output)
        co_return Outcome();

    const QByteArray verdict = output->out.left(output->out.indexOf('\n'));
    const bool isSending = request.first().startsWith("send");
    qCDebug(submitLog).noquote() << record.tag << request.first() << "gave"
                                 << (verdict.isEmpty() ? QByteArray("nothing") : verdict) << output->err.simplified();
    if (verdict.startsWith("answer ")) {
        const Output answer{verdict.mid(7).toInt(), output->out.mid(verdict.size() + 1), output->err};
        const Result<slurm::GroupId> result = slurm::readSubmission(answer);
        if (!result && !isUnknown(result) && isSending) {
            const QByteArrayList forget{"forget", request[1]};
            co_await exchange(record, forget, {});
        }
        if (result) {
            // Without the default Slurm cluster's name it is not yet known which job this is.
            const Result<slurm::GroupId> group = co_await guard(this, withoutDefaultCluster(m_connection, *result));
            co_return group ? Outcome(group) : Outcome();
        }
        if (!isUnknown(result))
            co_return Outcome(result);
        const Result<slurm::GroupId> found = co_await findInQueue(record.tag, unknownOutcome(result.error().detail));
        co_return Outcome(found);
    }
    if (verdict == "no-folder")
        co_return Outcome(Error(Error::Kind::NotFound,
                                Tr::tr("The folder %1 does not exist on the cluster, or is closed to you.")
                                    .arg(displayText(record.submission.workDir)),
                                Tr::tr("Create it, or choose another.")));
    if (verdict == "never" && output->err.isEmpty())
        co_return Outcome(Error(Error::Kind::Disconnected,
                                Tr::tr("The connection dropped before the job was submitted."),
                                Tr::tr("Submit it again.")));
    if (verdict == "never" || (isSending && output->exitCode == Connection::stateFolderUnusable))
        co_return Outcome(
            Error(Error::Kind::Refused,
                  Tr::tr("The job was not submitted: %1 cannot be written.").arg(displayText(record.stateFolder)),
                  Tr::tr("Free some quota there, or edit the cluster and change “Outrigger's folder”."),
                  QString::fromUtf8(output->err).trimmed()));
    co_return Outcome();
}

Task<Submitter::Outcome> Submitter::askForReceipt(SubmissionRecord record)
{
    return exchange(record, {"ask", record.tag.toLatin1()}, {});
}

/// Whatever sbatch or a wrapper of it printed, the job's script has the tag in its path.
Task<Result<slurm::GroupId>> Submitter::findInQueue(QString tag, Error doubt)
{
    const slurm::QueueQuery query(slurm::QueueQuery::Users::Me);
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(query.command()));
    const auto search = [query, tag, doubt, text = output.valueOr({})]() -> Result<slurm::GroupId> {
        for (const slurm::Job& job : query.parse(text, 0).valueOr({})) {
            if (job.command.contains("/submissions/" + tag.toLatin1() + '/'))
                return job.key.group;
        }
        return doubt;
    };
    co_return co_await guard(this, inBackground(search));
}

Task<> Submitter::recordSuccess(SubmissionRecord record, slurm::GroupId group)
{
    qCDebug(submitLog).noquote() << record.tag << "is job" << group.text();
    const Result<> saved = co_await guard(this, m_ledger.markSubmitted(record, group));
    emit submitted(group);
    const QByteArrayList forget{"forget", record.tag.toLatin1()};
    if (saved)
        co_await exchange(record, forget, {});
    else
        m_untilRecovery.start();
}

Task<> Submitter::recover()
{
    const auto records = co_await guard(this, m_ledger.unsettled());
    const QList<SubmissionRecord> open = records.valueOr({});
    for (const SubmissionRecord& record : open) {
        if (record.state != SubmissionRecord::State::Unsent && !m_sending.contains(record.tag))
            co_await recoverOne(record.tag);
    }
    co_await reloadUnsettled();
}

Task<> Submitter::recoverOne(QString tag)
{
    const auto lock = co_await guard(this, m_ledger.lock(tag));
    if (!lock) {
        m_untilRecovery.start();
        co_return;
    }
    // Whoever held the lock before may have settled it.
    const QList<SubmissionRecord> open = (co_await guard(this, m_ledger.unsettled())).valueOr({});
    const auto record = std::ranges::find(open, tag, &SubmissionRecord::tag);
    if (record == open.end() || record->state == SubmissionRecord::State::Unsent)
        co_return;

    Outcome outcome;
    if (QDateTime::currentMSecsSinceEpoch() - record->changedAt < receiptLife.count()) {
        outcome = co_await askForReceipt(*record);
        if (!outcome)
            m_untilRecovery.start();
    }
    const Result<slurm::GroupId> result = outcome.value_or(unknownOutcome({}));
    const auto state = isUnknown(result) ? SubmissionRecord::State::Unknown : SubmissionRecord::State::Unsent;
    if (result)
        co_await recordSuccess(*record, *result);
    else
        std::ignore = co_await guard(this, m_ledger.mark(tag, state));
    if ((result || state != record->state) && record->submission.purpose.kind != slurm::Purpose::Kind::GpuCheck)
        emit recovered(record->submission, result);
}

Task<> Submitter::dismiss(QString tag)
{
    std::ignore = co_await guard(this, m_ledger.remove(tag));
    co_await reloadUnsettled();
}

Task<> Submitter::reloadUnsettled()
{
    const auto records = co_await guard(this, m_ledger.unsettled());
    const bool wasEmpty = m_unsettled.isEmpty();
    m_unsettled = records.valueOr({});
    m_unsettled.removeIf([](const SubmissionRecord& record) {
        return record.state == SubmissionRecord::State::Sending
               || record.submission.purpose.kind == slurm::Purpose::Kind::GpuCheck;
    });
    if (!wasEmpty || !m_unsettled.isEmpty())
        emit unsettledChanged();
}

} // namespace outrigger::cluster
