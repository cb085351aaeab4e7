#include "cli/diagnosecommand.h"

#include "cli/avoidcommand.h"
#include "cli/jobcommands.h"
#include "cli/output.h"
#include "core/text.h"
#include "history/pastsubmission.h"

namespace outrigger::cli {
namespace {

using diagnosis::JobFinding;
using diagnosis::JobFindings;

void printFinding(const JobFinding& finding)
{
    const bool isWarning = finding.severity == JobFinding::Severity::Warning;
    printLine(isWarning ? Tr::tr("Warning: %1").arg(finding.title) : finding.title);
    if (const diagnosis::Evidence& evidence = finding.evidence; evidence.exists())
        printLine(u"  %1:%2: %3"_s.arg(displayText(evidence.path), QString::number(evidence.line), evidence.text));
    if (!finding.explained().isEmpty())
        printLine("  " + finding.explained());
    if (!finding.fix.isEmpty())
        printLine("  " + Tr::tr("Fix: %1").arg(finding.fix));
    for (const QString& note : finding.notes)
        printLine("  " + note);
    for (const JobFinding& consequence : finding.consequences) {
        const qint64 line = consequence.evidence.line;
        const QString& title = consequence.title;
        printLine("  "
                  + (line > 0 ? Tr::tr("Led to: %1 (line %2)").arg(title, QString::number(line))
                              : Tr::tr("Led to: %1").arg(title)));
    }
}

int printFindings(const JobFindings& findings, bool asJson)
{
    QJsonArray recognised;
    for (const JobFinding& finding : findings) {
        if (finding.isRecognised())
            recognised.append(finding.toJson());
        if (!asJson)
            printFinding(finding);
        else if (!finding.isRecognised())
            printNote(finding.title + u'\n' + finding.explanation);
    }
    if (asJson)
        printJson(recognised);
    else if (findings.isEmpty())
        printLine(Tr::tr("No known error was found."));
    const auto isProblem = [](const JobFinding& each) {
        return each.isRecognised() && each.severity != JobFinding::Severity::Note;
    };
    return std::ranges::any_of(findings, isProblem) ? FoundProblem : Done;
}

void printRuleErrors(const diagnosis::RuleSet& rules)
{
    for (const Error& error : rules.errors())
        printError(error);
}

Task<int> diagnoseFile(Invocation* invocation)
{
    const diagnosis::RuleSet rules(invocation->folders().config);
    printRuleErrors(rules);
    const Result<diagnosis::Scan> scan = co_await diagnosis::scanFile(invocation->operands().first(), rules);
    if (!scan)
        co_return fail(scan.error());
    co_return printFindings(diagnosis::diagnose({*scan}, {}, rules), invocation->wantsJson());
}

/// An array's own number stands for its first task that failed.
Task<Result<slurm::Job>> findJob(history::JobHistoryPtr jobHistory, slurm::TypedId typed)
{
    const cluster::ClusterPtr cluster = jobHistory->cluster();
    const Result<slurm::Job> job = co_await findNamedJob(cluster, &typed);
    if (!job)
        co_return job;
    if (job->key.isArray() && typed.key.kind == slurm::JobId::Kind::Plain && typed.key.group == job->key.group) {
        const cluster::SnapshotPtr snapshot = cluster->jobs().snapshot();
        const cluster::JobGroup* group = snapshot->group(job->key.group);
        const QList<slurm::Job> tasks = group ? group->members : QList<slurm::Job>{*job};
        const auto failed = std::ranges::find(tasks, slurm::Phase::Failed, &slurm::Job::phase);
        const slurm::Job task = failed == tasks.end() ? *job : *failed;
        printNote(Tr::tr("Job %1 is an array. This is its task %2.").arg(typed.id, task.id));
        co_return co_await history::withLogPaths(jobHistory, task);
    }
    co_return co_await history::withLogPaths(jobHistory, *job);
}

Task<int> diagnoseJob(Invocation* invocation)
{
    const QString id = invocation->operands()[1];
    const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(id);
    if (!typed || typed->key.kind == slurm::JobId::Kind::TaskRange)
        co_return failUsage(Tr::tr("“%1” is not the id of one job or task.").arg(id));
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const Result<slurm::Job> job = co_await findJob(invocation->servicesOf(*cluster).history(), *typed);
    if (!job)
        co_return fail(job.error());

    diagnosis::DiagnosisStore& diagnosisStore = invocation->servicesOf(*cluster).diagnoses();
    printRuleErrors(diagnosisStore.rules());
    diagnosis::DiagnosisResult report = co_await diagnosisStore.examine(*job);
    const health::KnownFaults faults = co_await currentFaults(&invocation->servicesOf(*cluster));
    // An array's own number stands for all of its tasks.
    const cluster::SnapshotPtr queue = (*cluster)->jobs().snapshot();
    const bool isWhole =
        typed->key.kind == slurm::JobId::Kind::Plain && typed->key.group.number == job->key.group.number;
    const cluster::JobGroup* group = isWhole ? queue->group(job->key.group) : nullptr;
    if (const std::optional<health::FaultMark> mark = group ? faults.markOf(*group) : faults.markOf(*job))
        report.findings.append({"faulty-gpu", "gpu-hardware",
                                mark->isCertain ? JobFinding::Severity::Error : JobFinding::Severity::Warning,
                                mark->title(), mark->explanation(), mark->advice()});
    if (const QString guarded = faults.clearanceOf(*job);
        !guarded.isEmpty() && !report.findings.isEmpty() && report.findings.first().mayBlameHardware())
        report.findings.first().notes.append(guarded);
    if (report.logProblem && report.findings.isEmpty())
        co_return fail(*report.logProblem);
    if (report.logProblem)
        printError(*report.logProblem);
    co_return printFindings(report.findings, invocation->wantsJson());
}

Task<int> runDiagnose(Invocation* invocation)
{
    return invocation->operands().size() == 1 ? diagnoseFile(invocation) : diagnoseJob(invocation);
}

} // namespace

Command diagnoseCommand()
{
    return {"diagnose", "FILE | CLUSTER JOB", Tr::tr("Say why a job failed, from a local log or on the cluster."), 1, 2,
            {},         &runDiagnose};
}

} // namespace outrigger::cli
