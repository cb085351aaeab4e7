#include "cluster/review.h"

#include "cluster/textfiles.h"
#include "core/hostlist.h"
#include "core/tr.h"
#include "script/failures.h"
#include "script/secrets.h"

#include <QSettings>

namespace outrigger::cluster {
namespace {

/// Reading all of a cluster's facts takes six queries and a list of its modules, which is too much for each call of
/// `submit`. What cannot be read stays empty, and the cost is then unknown.
Task<script::Target> targetForReview(ClusterPtr cluster, script::Script request)
{
    script::Target target{cluster->profile(), cluster->facts().current()};
    if (target.facts)
        co_return target;
    Connection& connection = cluster->connection();
    const auto facts = std::make_shared<slurm::Facts>();
    facts->version = connection.facts().slurmVersion.valueOr({});
    target.facts = facts;
    const Result<QByteArray> partitions = co_await connection.slurm(slurm::FactsQuery::partitionsCommand());
    slurm::FactsQuery::readPartitions(partitions.valueOr({}), *facts);
    if (!partitions || script::gpuHoursOf(request, target))
        co_return target;

    const slurm::NodeQuery query;
    const Result<QByteArray> listed = co_await connection.slurm(query.command());
    const auto parse = [query, text = listed.valueOr({})] { return query.parse(text); };
    const Result<QList<slurm::Node>> nodes = co_await inBackground(parse);
    slurm::FactsQuery::readNodes(nodes.valueOr({}), *facts);
    co_return target;
}

Task<Result<Review>> reviewSubmission(ClusterPtr cluster, Submission submission, script::Launcher launcher)
{
    const Result<QByteArrayList> variables = co_await readRequestVariables(cluster);
    // Nothing has been sent, so this must not pass for a submission whose outcome is unknown.
    if (!variables)
        co_return Error(Error::Kind::Disconnected, variables.error().cause, variables.error().advice,
                        variables.error().detail);
    const auto read = [submission, variables = *variables, launcher] {
        return script::withOverrides(submission.script, submission.options, variables, launcher);
    };
    const script::Script request = co_await inBackground(read);
    script::Target target = co_await targetForReview(cluster, request);
    const Result<QByteArrayList> missing =
        co_await missingFolders(cluster, submission.workDir, script::logFolders(request));
    for (const QByteArray& folder : missing.valueOr({}))
        target.missingFolders.insert(folder);

    std::ignore = co_await cluster->avoided().load();
    const QStringList named = cluster->avoided().preview(submission).requested;

    const auto judge = [submission, request, target, named] {
        Review review{script::gpuHoursOf(request, target), script::certainFailures(request, target)};
        review.warnings.append(script::warningAboutSecrets(submission.arguments, submission.options));
        if (!named.isEmpty())
            review.warnings.append(
                Tr::tr("You avoid %1, but the job's --nodelist asks for it.").arg(compressHostList(named)));
        review.warnings.removeAll(QString());
        const QList<script::LintFinding> findings =
            review.cost ? QList<script::LintFinding>() : script::lint(request, target);
        review.willBeRefused =
            std::ranges::count(findings, script::Severity::Error, &script::LintFinding::severity) > 0;
        return review;
    };
    co_return co_await inBackground(judge);
}

} // namespace

int costThreshold(const QSettings& settings)
{
    constexpr int usual = 1000;
    bool isNumber = false;
    const int hours = settings.value(costThresholdKey).toInt(&isNumber);
    return isNumber && hours >= 0 ? hours : usual;
}

Task<Result<>> approve(ClusterPtr cluster, Submission submission, script::Launcher launcher)
{
    const Result<> usable = cluster->checkProfile();
    const Reviewer reviewer = cluster->reviewer();
    if (!usable || !reviewer)
        co_return usable;
    const Result<Review> review = co_await reviewSubmission(cluster, submission, launcher);
    if (!review)
        co_return review.error();
    const bool agrees = co_await reviewer(*review);
    if (!agrees)
        co_return Error(Error::Kind::Cancelled, Tr::tr("The job was not submitted."));
    co_return success();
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
