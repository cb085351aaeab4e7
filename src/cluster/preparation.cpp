#include "cluster/preparation.h"

#include "cluster/textfiles.h"
#include "core/hostlist.h"
#include "core/tr.h"
#include "script/edits.h"
#include "script/failures.h"
#include "script/guardline.h"
#include "script/limits.h"
#include "script/secrets.h"

namespace outrigger::cluster {
namespace {

QList<script::LintFinding> errorsAmong(QList<script::LintFinding> findings)
{
    findings.removeIf([](const script::LintFinding& each) { return each.severity != script::Severity::Error; });
    return findings;
}

Task<Result<>> checkSiteProfile(ClusterPtr cluster, Preparation* job)
{
    const Result<> usable = cluster->checkProfile();
    job->target = {cluster->profile(), cluster->facts().current()};
    co_return usable;
}

/// It asks the cluster nothing, so it finds the errors that the editor shows.
Task<Result<>> stopAtLintErrors(ClusterPtr /*cluster*/, Preparation* job)
{
    if (!job->sent.stopsAtLintErrors)
        co_return success();
    const auto lint = [sent = job->sent, target = job->target] {
        const QByteArray text = script::withCommandLine(sent.script, sent.options).value_or(sent.script);
        return errorsAmong(script::lintText(text, target));
    };
    const QList<script::LintFinding> errors = co_await inBackground(lint);
    if (errors.isEmpty())
        co_return success();
    const QString cause =
        errors.size() == 1 ? Tr::tr("Not submitted: sbatch would refuse it for 1 error")
                           : Tr::tr("Not submitted: sbatch would refuse it for %n errors", nullptr, int(errors.size()));
    co_return Error(Error::Kind::NeedsUser, cause, errors.first().message);
}

/// Reading all of a cluster's facts takes six queries and a list of its modules, which is too much for each job. So
/// where they are not at hand, this reads only the partitions. If that fails, the cost is unknown.
Task<Result<>> readRequest(ClusterPtr cluster, Preparation* job)
{
    if (!job->isReviewed)
        co_return success();
    const Result<QByteArrayList> variables = co_await readRequestVariables(cluster);
    if (!variables)
        co_return Error(Error::Kind::Disconnected, variables.error().cause, variables.error().advice,
                        variables.error().detail);
    const auto read = [sent = job->sent, variables = *variables, launcher = job->launcher] {
        return script::withOverrides(sent.script, sent.options, variables, launcher);
    };
    job->request = co_await inBackground(read);
    if (job->target.facts)
        co_return success();
    Connection& connection = cluster->connection();
    const auto facts = std::make_shared<slurm::Facts>();
    facts->version = connection.facts().slurmVersion.valueOr({});
    const Result<QByteArray> partitions = co_await connection.slurm(slurm::FactsQuery::partitionsCommand());
    slurm::FactsQuery::readPartitions(partitions.valueOr({}), *facts);
    job->target.facts = facts;
    co_return success();
}

Task<Result<>> warnOfFailures(ClusterPtr cluster, Preparation* job)
{
    if (!job->isReviewed)
        co_return success();
    const Result<QByteArrayList> missing =
        co_await missingPaths(cluster, job->sent.workDir, script::logFolders(job->request));
    for (const QByteArray& folder : missing.valueOr({}))
        job->target.missingPaths.insert(folder);
    const auto find = [request = job->request, target = job->target] {
        return script::certainFailures(request, target);
    };
    const QStringList failures = co_await inBackground(find);
    job->review.warnings += failures;
    const QByteArrayList shownToAll{job->request.value("job-name"), job->request.value("comment")};
    if (const QString secrets = script::warningAboutSecrets(job->sent.arguments, job->sent.options + shownToAll);
        !secrets.isEmpty())
        job->review.warnings.append(secrets);
    co_return success();
}

Task<Result<>> keepOffAvoidedNodes(ClusterPtr cluster, Preparation* job)
{
    const slurm::Partition* usual = job->target.facts ? job->target.facts->partition(QString()) : nullptr;
    const QString defaultPartition = usual ? usual->name : QString();
    const Result<Avoidance> plan = co_await cluster->avoided().planFor(job->sent, defaultPartition);
    if (!plan)
        co_return plan.error();
    if (!plan->requested.isEmpty())
        job->review.warnings.append(
            Tr::tr("You avoid %1, but the job's --nodelist asks for it.").arg(compressHostList(plan->requested)));
    if (!plan->leavesTooFew) {
        job->avoidance = *plan;
        job->sent = plan->sent;
        co_return success();
    }
    job->avoidance.nodes = plan->nodes;
    const QString problem = Tr::tr("Without %1, too few nodes are left for this job.").arg(plan->excluded);
    if (const Submitter::Asker ask = cluster->submitter().asker()) {
        job->usesAvoidedNodes = co_await ask(problem);
        if (job->usesAvoidedNodes)
            co_return success();
    }
    co_return Error(Error::Kind::Refused, problem,
                    Tr::tr("It was not submitted. Stop avoiding some of them, or choose another partition."));
}

Task<Result<>> countCost(ClusterPtr cluster, Preparation* job)
{
    if (!job->isReviewed)
        co_return success();
    const bool lacksNodes = !job->target.facts->partitions.isEmpty() && job->target.facts != cluster->facts().current();
    if (lacksNodes && !script::gpuHoursOf(job->request, job->target)) {
        QList<slurm::Node> nodes = job->avoidance.nodes;
        if (nodes.isEmpty()) {
            const slurm::NodeQuery query;
            const Result<QByteArray> listed = co_await cluster->connection().slurm(query.command());
            const auto parse = [query, text = listed.valueOr({})] { return query.parse(text).valueOr({}); };
            nodes = co_await inBackground(parse);
        }
        const auto facts = std::make_shared<slurm::Facts>(*job->target.facts);
        slurm::FactsQuery::readNodes(nodes, *facts);
        job->target.facts = facts;
    }
    const auto count = [review = job->review, request = job->request, target = job->target,
                        repeats = job->sent.repeats]() mutable {
        review.cost = script::gpuHoursOf(request, target);
        if (review.cost)
            review.cost->hours *= repeats;
        review.willBeRefused = !review.cost && !errorsAmong(script::lint(request, target)).isEmpty();
        return review;
    };
    job->review = co_await inBackground(count);
    co_return success();
}

Task<Result<>> askReviewer(ClusterPtr cluster, Preparation* job)
{
    if (!job->isReviewed)
        co_return success();
    // Reading the allocation takes three queries, so it counts only if it is at hand.
    const slurm::Allowance left =
        script::allowancesFor(script::Request::of(job->request), *job->target.facts, cluster->facts().allowances())
            .value(0);
    if (left.resource == u"gres/gpu" && job->review.cost && job->review.cost->hours > left.hoursLeft())
        job->review.warnings.append(Tr::tr("It may need more than is left of the allocation.") + u' '
                                    + left.inWords(QDate::currentDate()));
    const Reviewer reviewer = cluster->reviewer();
    const bool agrees = co_await reviewer(job->review);
    if (!agrees)
        co_return Error(Error::Kind::Cancelled, Tr::tr("The job was not submitted."));
    co_return success();
}

Task<Result<>> decideOnGuard(ClusterPtr cluster, Preparation* job)
{
    using Kind = slurm::Purpose::Kind;
    Submission& sent = job->sent;
    const bool mayHaveOne = job->launcher == script::Launcher::Sbatch && cluster->guardInstaller()
                            && sent.purpose.kind != Kind::GpuCheck && sent.purpose.kind != Kind::EnvironmentChange;
    if (!mayHaveOne || !sent.isGuarded.value_or(cluster->settings().guardsJobs)) {
        sent.isGuarded = false;
        co_return success();
    }
    const auto decide = [job = *job] {
        const script::Script own = script::withOverrides(job.sent.script, job.sent.options);
        return !script::hasGuardLine(own)
               && (job.sent.isGuarded.has_value() || usesGpus(job.isReviewed ? job.request : own, job.target));
    };
    sent.isGuarded = co_await inBackground(decide);
    co_return success();
}

/// This and the next come last, so that every other step sees the user's own commands.
Task<Result<>> putInLauncher(ClusterPtr /*cluster*/, Preparation* job)
{
    Submission& sent = job->sent;
    if (sent.launcher.isEmpty())
        co_return success();
    const auto rewrite = [sent] { return script::Script(sent.script).withBashBody(sent.launcher); };
    sent.script = co_await inBackground(rewrite);
    co_return success();
}

Task<Result<>> putInGuard(ClusterPtr cluster, Preparation* job)
{
    const Cluster::GuardInstaller install = cluster->guardInstaller();
    if (job->sent.isGuarded != true || !install)
        co_return success();
    const QByteArray path = co_await install();
    // A user who has agreed to use the avoided nodes would not want the job moved off them.
    const bool ignoresAvoided = job->sent.ignoresAvoided || job->usesAvoidedNodes;
    const auto rewrite = [text = job->sent.script, path, ignoresAvoided] {
        return script::withGuard(text, path, ignoresAvoided);
    };
    job->sent.script = co_await inBackground(rewrite);
    co_return success();
}

constexpr std::array preparationSteps{&checkSiteProfile,    &stopAtLintErrors, &readRequest, &warnOfFailures,
                                      &keepOffAvoidedNodes, &countCost,        &askReviewer, &decideOnGuard,
                                      &putInLauncher,       &putInGuard};

} // namespace

bool usesGpus(const script::Script& request, const script::Target& target)
{
    for (int part = 0; part < request.partCount(); ++part) {
        if (script::Request::of(request, part).gpus.count > 0)
            return true;
    }
    return script::gpuHoursOf(request, target).valueOr({}).hours > 0;
}

Task<Result<Preparation>> prepare(ClusterPtr cluster, Submission submission, script::Launcher launcher)
{
    Preparation job{submission, launcher, cluster->reviewer() && !submission.isAgreed && !submission.isReviewed};
    job.sent.options += submission.launcherOptions;
    for (const auto step : preparationSteps) {
        const Result<> passed = co_await step(cluster, &job);
        if (passed)
            continue;
        Error error = passed.error();
        // Nothing has been sent, so this must not pass for a submission whose outcome is unknown.
        if (error.kind == Error::Kind::TimedOut)
            error.kind = Error::Kind::Disconnected;
        co_return error;
    }
    co_return job;
}

Task<Result<>> reviewTogether(ClusterPtr cluster, QList<Submission> submissions)
{
    constexpr std::array steps{&checkSiteProfile, &readRequest, &warnOfFailures, &countCost};
    if (!cluster->reviewer())
        co_return success();
    Preparation job;
    Review whole;
    for (const Submission& submission : std::as_const(submissions)) {
        job = {.sent = submission, .isReviewed = true};
        job.sent.options += submission.launcherOptions;
        for (const auto step : steps) {
            const Result<> passed = co_await step(cluster, &job);
            if (!passed)
                co_return passed;
        }
        whole.warnings += job.review.warnings;
        whole.willBeRefused = whole.willBeRefused || job.review.willBeRefused;
        if (!job.review.cost)
            whole.cost = job.review.cost;
        else if (whole.cost)
            whole.cost = script::GpuHours{whole.cost->hours + job.review.cost->hours,
                                          whole.cost->wholeNodes || job.review.cost->wholeNodes};
    }
    whole.warnings.removeDuplicates();
    job.review = whole;
    co_return co_await askReviewer(cluster, &job);
}

Task<Result<>> checkForLintErrors(ClusterPtr cluster, Submission submission)
{
    Preparation job{.sent = submission, .target = {cluster->profile(), cluster->facts().current()}};
    job.sent.stopsAtLintErrors = true;
    co_return co_await stopAtLintErrors(cluster, &job);
}

Task<Result<QByteArrayList>> readRequestVariables(ClusterPtr cluster)
{
    const auto command = ssh::Command::script("cluster/variables.sh", {});
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    co_return ScriptReply(output->out).fields;
}

} // namespace outrigger::cluster
