#include "diagnosis/clues.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "history/rerun.h"
#include "script/diff.h"
#include "script/overrides.h"

namespace outrigger::diagnosis {
namespace {

using slurm::Job;
using slurm::Phase;

struct Submitted
{
    QByteArray script;
    std::optional<QByteArrayList> options; ///< Empty if the command line is not known.
    QByteArrayList arguments;
};

/// Slurm is asked only for the script of a failure that it still remembers.
Task<Submitted> submittedAs(history::JobHistoryPtr jobHistory, Job job)
{
    constexpr qint64 rememberedSeconds = 300;
    const cluster::ClusterPtr cluster = jobHistory->cluster();
    const auto own = co_await cluster->submitter().ledger().find(job.identity());
    if (own && *own)
        co_return Submitted{(*own)->script, (*own)->options + (*own)->launcherOptions, (*own)->arguments};
    const auto stored = co_await cluster->jobs().archive().script(job.identity());
    Submitted submitted{stored.valueOr({}).value_or(QByteArray())};
    if (submitted.script.isEmpty() && job.phase() == Phase::Failed
        && job.endTime > QDateTime::currentSecsSinceEpoch() - rememberedSeconds) {
        const Result<QByteArray> kept = co_await cluster->jobs().script(job.identity());
        submitted.script = kept.valueOr({});
    }
    if (const auto line = history::SubmitLine::parse(jobHistory->submitLineOf(job), job))
        submitted = {submitted.script, line->options, line->arguments};
    co_return submitted;
}

QList<script::LintFinding> predictionsFor(const Submitted& submitted, const Job& job, const script::Target& target)
{
    static const QStringList ofBody{"conda-hook",          "plain-sh",           "no-wait",      "script-location",
                                    "broken-continuation", "container-gpu-flag", "log-is-folder"};
    static const QStringList ofRequest{
        "no-srun",        "launcher-per-task", "launcher-size", "task-count",     "rank-in-batch-shell",
        "fixed-rank",     "rendezvous",        "no-gpu",        "mig-slices",     "array-and-list",
        "slurm-variable", "unset-variable",    "gpu-vendor",    "unknown-module", "ignored-directive",
        "log-folder"};
    if (submitted.script.isEmpty())
        return {};
    // The options decide what is wrong, and the script alone on which line.
    const QList<script::LintFinding> withOptions =
        script::lint(script::withOverrides(submitted.script, submitted.options.value_or(QByteArrayList())), target);
    QList<script::LintFinding> findings = script::lintText(submitted.script, target);
    findings.removeIf([&](const script::LintFinding& finding) {
        // A sweep sets variables of its own.
        const bool mayBeSet = finding.rule == u"unset-variable" && job.purpose.kind == slurm::Purpose::Kind::Run;
        const bool holds =
            ofBody.contains(finding.rule) || (submitted.options && ofRequest.contains(finding.rule) && !mayBeSet);
        return finding.severity != script::Severity::Warning || !holds
               || (job.phase() == Phase::Done && finding.rule != u"no-wait")
               || std::ranges::count(withOptions, finding.message, &script::LintFinding::message) == 0;
    });
    return findings;
}

std::optional<Job> lastSuccessBefore(const Job& job, const cluster::QueueSnapshot& queue)
{
    std::optional<Job> last;
    for (const cluster::JobGroup& group : queue.mine) {
        const Job& other = group.first();
        const bool isLater = !last || other.firstSubmitTime > last->firstSubmitTime;
        if (other.name == job.name && other.key.group != job.key.group && other.firstSubmitTime <= job.firstSubmitTime
            && isLater
            && std::ranges::all_of(group.members, [](const Job& each) { return each.phase() == Phase::Done; }))
            last = other;
    }
    return last;
}

QString describeChanges(const Job& good, const Submitted& before, const Job& failed, const Submitted& after,
                        bool hasOtherCode)
{
    constexpr qsizetype mostLines = 3;
    constexpr qsizetype longestLine = 80;
    QStringList changes;
    QStringList lines;
    const bool knowsScripts = !before.script.isEmpty() && !after.script.isEmpty();
    const QList<script::DiffLine> diff =
        knowsScripts ? script::diffLines(before.script, after.script) : QList<script::DiffLine>();
    for (const script::DiffLine& line : diff) {
        if (line.kind != script::DiffLine::Kind::Same && !line.text.trimmed().isEmpty())
            lines.append((line.kind == script::DiffLine::Kind::Added ? u"+ "_s : u"− "_s)
                         + displayText(line.text.trimmed().left(longestLine)));
    }
    if (hasOtherCode)
        changes.append(Tr::tr("the project's files"));
    if (!lines.isEmpty())
        changes.append(
            Tr::tr("the script (%1)")
                .arg(lines.mid(0, mostLines).join("; ") + (lines.size() > mostLines ? u"; …"_s : QString())));
    if (before.options && after.options && before.arguments != after.arguments)
        changes.append(Tr::tr("the arguments"));
    if (good.partition != failed.partition)
        changes.append(Tr::tr("the partition (it was %1)").arg(good.partition));
    if (good.gpus != failed.gpus || good.nodes != failed.nodes || good.memory != failed.memory)
        changes.append(Tr::tr("the amount of GPUs, nodes or memory"));
    if (good.nodeList != failed.nodeList && !failed.nodeList.isEmpty())
        changes.append(Tr::tr("the nodes (it ran on %1)").arg(good.nodeList));
    const QString id = good.key.group.text();
    if (!changes.isEmpty())
        return Tr::tr("Changed since job %1, the last of this name that succeeded: %2.").arg(id, changes.join(", "));
    return knowsScripts ? Tr::tr("Job %1 succeeded with the same script on the same nodes.").arg(id) : QString();
}

Task<JobFinding> findCanceller(history::JobHistoryPtr jobHistory, Job job)
{
    const QByteArrayList words =
        slurm::onCluster(job.key.group.cluster, {"sacct", "--allocations", "--noheader", "--parsable2",
                                                 "--format=State", "--jobs=" + slurm::addressOf(job.id)});
    // Accounting hears of an end some seconds late.
    const bool isNew = job.endTime > QDateTime::currentSecsSinceEpoch() - 30;
    QByteArray row;
    for (int tries = 0;
         tries < (isNew ? 3 : 1) && !row.contains("CANCELLED") && !jobHistory->lacksAccounting() && !job.isIdReused;
         ++tries) {
        if (tries > 0)
            co_await delay(1s * (1 << tries));
        const Result<QByteArray> output =
            co_await jobHistory->cluster()->connection().slurm(words, ssh::Command::Lane::Slow);
        if (!output)
            break;
        row = *output;
    }
    // sacct's own UID column can be 0 for a job that never started.
    const QByteArrayList whoAmI{"id", "-u"};
    const Result<Output> user = co_await jobHistory->cluster()->connection().run(ssh::Command::program(whoAmI));
    co_return cancellationFrom(row.trimmed() + '|' + user.valueOr({}).out);
}

JobFinding findingOf(const script::LintFinding& prediction)
{
    return {.rule = u"lint:"_s + prediction.rule,
            .category = u"request"_s,
            .title = Tr::tr("Line %1 of the job script has a mistake").arg(prediction.line),
            .explanation = prediction.message,
            .fix = prediction.fixes.isEmpty() ? Tr::tr("Open the script in the editor, which marks the line.")
                                              : Tr::tr("Open the script in the editor, which offers a fix.")};
}

} // namespace

JobFinding cancellationFrom(const QByteArray& row)
{
    static const QRegularExpression by(R"(CANCELLED by (\d+)\|(\d+))");
    const QRegularExpressionMatch match = by.match(QString::fromLatin1(row));
    JobFinding finding{
        .rule = u"cancelled-by"_s, .category = u"cancelled"_s, .severity = JobFinding::Severity::Warning};
    if (!match.hasMatch()) {
        finding.severity = JobFinding::Severity::Note;
        finding.title = Tr::tr("The job was cancelled");
        finding.explanation =
            Tr::tr("Accounting does not say by whom. Slurm itself cancels a job whose dependency has failed.");
    } else if (match.captured(1) == match.captured(2)) {
        finding.severity = JobFinding::Severity::Note;
        finding.title = Tr::tr("You cancelled this job");
        finding.explanation = Tr::tr("The request came from your account: from you, or from one of your scripts.");
    } else {
        finding.title = match.captured(1) == u"0"
                            ? Tr::tr("An administrator or the system cancelled this job")
                            : Tr::tr("Another user, with the id %1, cancelled this job").arg(match.captured(1));
        finding.explanation =
            Tr::tr("Sites do that before maintenance, and for jobs that leave GPUs idle or harm a file system.");
        finding.fix = Tr::tr("Look for a mail from the site, or ask it why, before you submit the job again.");
    }
    return finding;
}

Task<Clues> gatherClues(history::JobHistoryPtr jobHistory, Job job, CodeComparer hasOtherCode)
{
    const cluster::ClusterPtr cluster = jobHistory->cluster();
    Clues clues;
    if (job.phase() == Phase::Cancelled)
        clues.cancellation = co_await findCanceller(jobHistory, job);
    if (!job.isBatch || job.isNotebook() || job.isForEditor() || job.isGpuCheck()
        || (job.phase() != Phase::Failed && job.phase() != Phase::Done))
        co_return clues;
    std::optional<Job> good;
    if (job.phase() == Phase::Failed)
        good = lastSuccessBefore(job, *cluster->jobs().snapshot());
    const bool isOtherCode = good && hasOtherCode && hasOtherCode(*good, job);
    const Submitted submitted = co_await submittedAs(jobHistory, job);
    Submitted before;
    if (good)
        before = co_await submittedAs(jobHistory, *good);
    const auto work = [=, target = script::Target{cluster->profile(), cluster->facts().current()}] {
        return Clues{predictionsFor(submitted, job, target),
                     good ? describeChanges(*good, before, job, submitted, isOtherCode) : QString()};
    };
    co_return co_await inBackground(work);
}

JobFindings withClues(JobFindings findings, const Clues& clues)
{
    constexpr qsizetype mostPredictions = 2;
    if (clues.cancellation) {
        const auto said = std::ranges::find(findings, u"cancelled"_s, &JobFinding::category);
        JobFinding& cancellation = said == findings.end() ? findings.emplace_back() : *said;
        const Evidence evidence = cancellation.evidence;
        cancellation = *clues.cancellation;
        cancellation.evidence = evidence;
        // What went wrong before the cancellation is the greater news.
        std::ranges::stable_partition(
            findings, [](const JobFinding& each) { return each.severity != JobFinding::Severity::Note; });
    }
    // Ranks that never meet cannot be why a program raised an error of its own.
    static const QStringList ofMeeting{"rendezvous", "fixed-rank", "rank-in-batch-shell"};
    static const QStringList unrelated{"program", "gpu-not-visible", "gpu-memory", "python-environment",
                                       "module",  "storage",         "numerics"};
    QList<script::LintFinding> predictions = clues.predictions;
    if (!findings.isEmpty() && findings.first().evidence.exists() && unrelated.contains(findings.first().category))
        predictions.removeIf([](const script::LintFinding& each) { return ofMeeting.contains(each.rule); });
    predictions = predictions.mid(0, mostPredictions);
    if (!predictions.isEmpty() && findings.isEmpty()) {
        findings.append(findingOf(predictions.takeFirst()));
        findings.first().severity = JobFinding::Severity::Warning;
    } else if (!predictions.isEmpty() && !findings.first().isRecognised()) {
        const JobFinding ending = std::exchange(findings.first(), findingOf(predictions.takeFirst()));
        findings.first().consequences.append({.category = ending.category, .title = ending.title});
    }
    if (findings.isEmpty())
        return findings;
    for (const script::LintFinding& prediction : std::as_const(predictions))
        findings.first().notes.append(Tr::tr("Line %1 of the job script may be why: %2")
                                          .arg(QString::number(prediction.line), prediction.message));
    if (!clues.changes.isEmpty())
        findings.first().notes.append(clues.changes);
    return findings;
}

} // namespace outrigger::diagnosis
