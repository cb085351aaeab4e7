#include "environment/changerecords.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "environment/facts.h"
#include "environment/formerchanges.h"
#include "script/setup.h"
#include "ssh/plainshell.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace outrigger::environment {
namespace {

using Phase = ChangeRecord::Phase;
using Stage = ChangeRecord::Stage;

/// run.sh gives a sign of life at least every half minute, and a network file system may show it a minute late.
constexpr qint64 longestSilenceInSeconds = 150;

const QByteArrayList& phaseNames()
{
    static const QByteArrayList names{"apply", "undo", "finish"};
    return names;
}

QByteArray runnerScript()
{
    return ssh::plainShellLines() + resource("remote/environment/run.sh");
}

/// Unlike `module`, VALET's commands are not inherited.
QByteArrayList changeShell(const sites::Profile& profile)
{
    return profile.moduleSystem == sites::ModuleSystem::Valet ? QByteArrayList{"bash", "-l"} : QByteArrayList{"bash"};
}

Task<Result<QByteArray>> askLedger(cluster::ClusterPtr cluster, QByteArrayList arguments, QByteArray input = {})
{
    auto command = cluster->connection().stateScript("environment/ledger.sh", arguments);
    command.text.prepend(resource("remote/environment/facts.sh"));
    command.input = input;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    const QByteArray refusal = output->exitCode == 2 ? output->err.trimmed() : QByteArray();
    if (refusal == "busy")
        co_return Error(Error::Kind::Refused, Tr::tr("This change is still running."), Tr::tr("Wait for it to end."));
    if (refusal == "gone" || refusal == "settled")
        co_return Error(Error::Kind::Refused, Tr::tr("This change has been undone, made final or forgotten meanwhile."),
                        Tr::tr("Look at it again in the Changes tab."));
    if (output->exitCode != 0)
        co_return Error(
            Tr::tr("The record of this change in %1 could not be updated.")
                .arg(displayText(cluster->connection().facts().stateFolder)),
            Tr::tr("If the quota there is full, free some space, or edit the cluster and change “Outrigger's folder”."),
            QString::fromUtf8(output->err).trimmed());
    co_return output->out;
}

template <typename... Words>
Task<Result<>> tellLedger(cluster::ClusterPtr cluster, Words... words)
{
    QByteArrayList arguments;
    (arguments << ... << words);
    const Result<QByteArray> answer = co_await askLedger(cluster, arguments);
    co_return answer ? success() : answer.error();
}

Task<Result<>> replaceFormerFunctions(cluster::ClusterPtr cluster, QByteArray id)
{
    const QByteArrayList reading{"former-script", id};
    const Result<QByteArray> script = co_await askLedger(cluster, reading);
    if (!script)
        co_return script.error();
    if (script->isEmpty())
        co_return success();
    const QByteArrayList replacing{"replace", id, runnerScript()};
    const Result<QByteArray> replaced = co_await askLedger(cluster, replacing, replacementFor(*script));
    co_return replaced ? success() : replaced.error();
}

QByteArray aboutChange(const EnvironmentChange& change)
{
    const QJsonObject about{{"format", 2},
                            {"title", change.title},
                            {"undoing", change.undoing},
                            {"finishing", change.finishing},
                            {"finding", change.finding},
                            {"disturbsJobs", change.disturbsJobs},
                            {"changesLogins", change.changesLogins},
                            {"startedAt", QDateTime::currentSecsSinceEpoch()}};
    return QJsonDocument(about).toJson(QJsonDocument::Compact);
}

slurm::Purpose purposeOfChange(const QByteArray& id)
{
    return {slurm::Purpose::Kind::EnvironmentChange, QString::fromLatin1(id)};
}

cluster::Submission jobForChange(const cluster::ClusterPtr& cluster, const QByteArray& id,
                                 const QByteArrayList& options)
{
    const QByteArray folder = cluster->connection().facts().stateFolder + "/chores/" + id;
    const QByteArrayList words = changeShell(cluster->profile()) << folder + "/run.sh" << folder << "apply";
    cluster::Submission submission{"#!/bin/bash\nexec " + shellJoin(words) + '\n', "setup.sh"};
    submission.options = QByteArrayList{"--job-name=outrigger-setup", "--open-mode=append",
                                        "--output=" + QByteArray(folder).replace('%', "%%") + "/log"}
                         + options;
    submission.purpose = purposeOfChange(id);
    return submission;
}

ChangeRecord recordOf(const Facts::Values& change, const Facts::Values& progress, const cluster::QueueSnapshot& queue)
{
    static const QByteArrayList stages{"waiting", "running", "succeeded", "failed", "cancelled", "reverted", "stopped"};
    const auto& [id, aboutText, state, silence] = change;
    const QJsonObject about = QJsonDocument::fromJson(aboutText).object();
    ChangeRecord record{id};
    record.change = {.title = about["title"].toString(),
                     .undoing = about["undoing"].toString(),
                     .finishing = about["finishing"].toString(),
                     .finding = about["finding"].toString(),
                     .disturbsJobs = about["disturbsJobs"].toBool(),
                     .changesLogins = about["changesLogins"].toBool()};
    static const QRegularExpression ofPackages("\\A(venv-pip|torch-\\w+|cuda-only) ");
    if (!about.contains("format") && record.change.finding.contains(ofPackages))
        record.change.undoing = Tr::tr("The environment's packages go back to what they were before this fix, unless "
                                       "you have changed them since.");
    record.startedAt = about["startedAt"].toInteger();
    record.phase = Phase(std::max<qsizetype>(phaseNames().indexOf(state.split(' ').first()), 0));
    const qsizetype stage = stages.indexOf(state.split(' ').last());
    record.stage = stage < 0 ? Stage::BrokenOff : Stage(stage);
    record.job = QString::fromLatin1(progress[0]);
    if (!progress[1].isEmpty())
        record.written = progress[1].toLongLong();
    record.log = QString::fromUtf8(progress[2]).replace(u'\r', u'\n').trimmed();

    // A job notes its id when it starts. Until then, only the queue knows of it.
    const bool awaitsJob = record.phase == Phase::Apply && record.stage == Stage::Waiting;
    const cluster::JobGroup* job = awaitsJob ? queue.groupFor(purposeOfChange(id)) : nullptr;
    if (job)
        record.job = job->id.text();
    if (job && job->phase() == slurm::Phase::Cancelled)
        record.stage = Stage::Cancelled;
    const bool isQueued = job && job->isActive();
    if (record.isBusy() && !isQueued && silence.toLongLong() > longestSilenceInSeconds)
        record.stage = Stage::BrokenOff;
    return record;
}

} // namespace

bool ChangeRecord::canUndo() const
{
    const bool isSettled = (stage == Stage::Succeeded && phase != Phase::Apply) || stage == Stage::RolledBack;
    return !isBusy() && !change.undoing.isEmpty() && !isSettled && (phase != Phase::Finish || stage == Stage::Stopped);
}

bool ChangeRecord::canFinish() const
{
    const bool failedToFinish = phase == Phase::Finish && !isBusy() && stage != Stage::Succeeded;
    return !change.finishing.isEmpty() && (isApplied() || failedToFinish || stage == Stage::Stopped);
}

QByteArrayList usualJobOptions()
{
    return {"--time=02:00:00", "--ntasks=1", "--cpus-per-task=4", "--mem-per-cpu=4G"};
}

Placement usualPlacement(const EnvironmentChange& change, const sites::Profile& profile)
{
    const bool needsJob =
        change.weight == EnvironmentChange::Weight::Imports
        || (change.weight == EnvironmentChange::Weight::Downloads && !profile.onlyLoginNodesReachInternet);
    return needsJob ? Placement(usualJobOptions()) : std::nullopt;
}

Task<Result<QByteArray>> startChange(cluster::ClusterPtr cluster, EnvironmentChange change, Placement placement)
{
    const sites::Profile profile = cluster->profile();
    const QByteArray id = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz-").toLatin1() + randomWord(4);
    const bool needsInternet = placement && change.weight == EnvironmentChange::Weight::Downloads;
    for (const QString& module : needsInternet ? profile.internetModules : QStringList())
        change.script.prepend(script::loadCommand(module.toUtf8(), profile.moduleSystem) + '\n');
    const QByteArrayList creating{"create", id, aboutChange(change), runnerScript()};
    const Result<QByteArray> created = co_await askLedger(cluster, creating, change.script);
    if (!created)
        co_return created;
    if (!placement) {
        const Result<> started = co_await continueChange(cluster, id, Phase::Apply);
        co_return started ? Result<QByteArray>(id) : started.error();
    }

    const Result<> queued = co_await tellLedger(cluster, "queue"_ba, id, "apply"_ba);
    if (!queued)
        co_return queued.error();
    const Result<slurm::GroupId> job = co_await cluster->submitter().submit(jobForChange(cluster, id, *placement));
    // After a time-out the job may exist.
    if (!job && job.error().kind != Error::Kind::TimedOut)
        std::ignore = co_await forgetChange(cluster, id);
    if (!job)
        co_return job.error();
    co_return id;
}

Task<Result<>> awaitChangeInJob(cluster::ClusterPtr cluster, QByteArray id, QByteArrayList options)
{
    cluster::Submission waiting = jobForChange(cluster, id, QByteArrayList{"--time=02:00:00", "--ntasks=1"} + options);
    waiting.script = "#!/bin/bash\n" + ssh::plainShellLines() + resource("remote/environment/await.sh");
    waiting.arguments.append(cluster->connection().facts().stateFolder + "/chores/" + id);
    const Result<slurm::GroupId> job = co_await cluster->submitter().submit(waiting);
    co_return job ? success() : job.error();
}

Task<Result<>> continueChange(cluster::ClusterPtr cluster, QByteArray id, Phase phase)
{
    if (phase != Phase::Apply) {
        const Result<> replaced = co_await replaceFormerFunctions(cluster, id);
        if (!replaced)
            co_return replaced;
    }
    co_return co_await tellLedger(cluster, "start"_ba, id, phaseNames()[int(phase)], changeShell(cluster->profile()));
}

Task<Result<>> cancelChange(cluster::ClusterPtr cluster, ChangeRecord record)
{
    const Result<> told = co_await tellLedger(cluster, "cancel"_ba, record.id);
    // One that has started stops by itself, and notes how far it got.
    if (!told || record.stage != Stage::Waiting)
        co_return told;
    const QList<slurm::Purpose> purposes{purposeOfChange(record.id)};
    co_return co_await cluster->jobs().cancelFor(purposes);
}

Task<Result<>> forgetChange(cluster::ClusterPtr cluster, QByteArray id)
{
    return tellLedger(cluster, "forget"_ba, id);
}

Task<Result<QList<ChangeRecord>>> listChanges(cluster::ClusterPtr cluster)
{
    const QByteArrayList listing{"list"};
    const Result<QByteArray> output = co_await askLedger(cluster, listing);
    if (!output)
        co_return output.error();
    const Facts facts(*output);
    const QList<Facts::Values> progress = facts.all("progress");
    QList<ChangeRecord> records;
    for (const Facts::Values& change : facts.all("change"))
        records.prepend(recordOf(change, progress.value(records.size()), *cluster->jobs().snapshot()));
    co_return records;
}

} // namespace outrigger::environment
