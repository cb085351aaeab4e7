#include "slurm/errors.h"

#include "core/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace outrigger::slurm {
namespace {

constexpr int commandNotFound = 127;
constexpr int killedBySignal = 128;

bool mentions(const QString& text, std::initializer_list<QStringView> fragments)
{
    return std::ranges::any_of(fragments, [&](QStringView part) { return text.contains(part, Qt::CaseInsensitive); });
}

bool lostTheAnswer(const QString& said)
{
    return mentions(said, {u"Socket timed out", u"Zero Bytes were transmitted", u"(receive failure)",
                           u"Connection reset by peer", u"Unexpected message received"});
}

} // namespace

Error explainFailure(const QByteArray& program, const Output& output)
{
    const QString name = QString::fromUtf8(program);
    const QString said = output.complaint();
    if (output.exitCode == commandNotFound)
        return Error(Tr::tr("Slurm's %1 was not found on the cluster.").arg(name),
                     Tr::tr("If the site needs it, add a set-up command such as “module load slurm”."), said);
    if (mentions(said, {u"SLURM_CONF names a file"}))
        return Error(
            Tr::tr("The slurm.conf that SLURM_CONF names cannot be read."),
            Tr::tr("Correct its path in the cluster's set-up commands, its site profile or your login profile."), said);
    if (mentions(said,
                 {u"configuration source", u"Unable to process configuration file", u"resolve_ctls_from_dns_srv"}))
        return Error(Tr::tr("Slurm cannot find its configuration."),
                     Tr::tr("Add a set-up command such as “export SLURM_CONF=/path/to/slurm.conf”."), said);
    if (mentions(said, {u"accounting storage is disabled", u"not running a supported accounting_storage"}))
        return Error(Error::Kind::NotFound, Tr::tr("This cluster keeps no accounting records."));
    if (mentions(said, {u"invalid entry for --cluster"}))
        return Error(Tr::tr("That Slurm cluster cannot be reached from this login, or does not exist."),
                     Tr::tr("“sacctmgr list clusters” lists those that there are."), said);
    if (lostTheAnswer(said))
        return Error(Error::Kind::TimedOut, Tr::tr("Slurm's controller did not answer in time."),
                     Tr::tr("It is probably overloaded. Try again in a while."), said);
    if (mentions(said, {u"Unable to contact slurm controller"}))
        return Error(Tr::tr("Slurm's controller cannot be reached."),
                     Tr::tr("Running jobs go on without it. See the site's status page."), said);
    if (mentions(said, {u"persistent connection", u"talking to the database"}))
        return Error(Tr::tr("Slurm's accounting database cannot be reached."), Tr::tr("Try again in a while."), said);
    if (program == "sinfo" && mentions(said, {u"Access/permission denied"}))
        return Error(Error::Kind::Refused, Tr::tr("This site hides its nodes or partitions from users."),
                     Tr::tr("Only its administrators can change that, with Slurm's PrivateData setting."), said);
    if (mentions(said, {u"Access/permission denied"}))
        return Error(Error::Kind::Refused, Tr::tr("Slurm does not allow you to do that."),
                     Tr::tr("Only administrators can raise a time limit, or act on others' jobs and their own holds."),
                     said);
    if (mentions(said, {u"Invalid job id", u"already completing or completed", u"already finished"}))
        return Error(Error::Kind::Refused, Tr::tr("The job has already ended, or Slurm does not know it."), {}, said);
    return Error(Error::Kind::Refused, Tr::tr("Slurm refused the request."), {},
                 said.isEmpty() ? Tr::tr("%1 ended with exit code %2.").arg(name).arg(output.exitCode) : said);
}

bool isPeriodTooLong(const Error& error)
{
    return mentions(error.detail, {u"Too wide of a date range", u"exceeds size limit"});
}

Result<GroupId> readSubmission(const Output& output)
{
    static const QRegularExpression answer(
        R"(^(?:Submitted batch job )?(\d{1,10})(?:(?:;| on cluster )([\w.-]+))?\s*$)",
        QRegularExpression::MultilineOption);
    QSet<GroupId> ids;
    for (const QRegularExpressionMatch& match : answer.globalMatch(QString::fromUtf8(output.out)))
        ids.insert({match.captured(1).toLongLong(), match.captured(2).toLower()});
    // A wrapper may repeat the number without the cluster's name.
    if (ids.size() == 2 && ids.begin()->number == std::next(ids.begin())->number)
        ids.remove(ids.begin()->number);
    // With --wait, the exit code is the job's own.
    if (ids.size() == 1 && (output.exitCode == 0 || !output.err.contains("error")))
        return *ids.begin();

    // sbatch exits with 255 for a bad option. So does a wrapper's ssh, when it loses its connection.
    const bool isBadOption = output.exitCode == 255 && output.err.contains("sbatch: ");
    // A wrapper can fail after the job has been made.
    const bool mayHaveJob = !ids.isEmpty() && !isBadOption && !output.err.contains("Batch job submission failed");
    if (output.exitCode == 0 || mayHaveJob || (output.exitCode > killedBySignal && !isBadOption)
        || lostTheAnswer(output.complaint()))
        return Error(Error::Kind::TimedOut, Tr::tr("sbatch did not say whether it made a job."), {},
                     output.complaint());
    Error refusal = explainFailure("sbatch", output);
    if (refusal.kind == Error::Kind::Refused)
        refusal =
            Error(Tr::tr("Slurm refused the job."), Tr::tr("Correct the script and submit it again."), refusal.detail);
    refusal.kind = Error::Kind::Refused;
    return refusal;
}

} // namespace outrigger::slurm
