#include "cluster/jobnames.h"

#include "core/tr.h"
#include "slurm/factsquery.h"

#include <QRegularExpression>

namespace outrigger::cluster {

Error notAJobId(const QString& text)
{
    return Error(Error::Kind::Refused, Tr::tr("“%1” is not a job id.").arg(text),
                 Tr::tr("Ids look like 1234, 1234_5 or 1234+1."));
}

Task<Result<QString>> defaultClusterName(Connection& connection)
{
    const Result<QByteArray> config = co_await connection.slurm(slurm::FactsQuery::configCommand());
    if (!config && config.error().kind != Error::Kind::Refused)
        co_return config.error();
    static const QRegularExpression name(R"(^ClusterName *= *(\S+))", QRegularExpression::MultilineOption);
    co_return name.match(QString::fromUtf8(config.valueOr({}))).captured(1).toLower();
}

Task<Result<slurm::GroupId>> withoutDefaultCluster(Connection& connection, slurm::GroupId group)
{
    if (group.cluster.isEmpty())
        co_return group;
    const Result<QString> name = co_await defaultClusterName(connection);
    if (!name)
        co_return name.error();
    if (*name == group.cluster)
        group.cluster.clear();
    co_return group;
}

QStringList idsMeantBy(const slurm::TypedId& typed, bool isClusterNamed, const QList<JobGroup>& groups)
{
    const slurm::GroupId& wanted = typed.key.group;
    QList<std::pair<const JobGroup*, QString>> found;
    for (const JobGroup& group : groups) {
        if (isClusterNamed && group.id.cluster != wanted.cluster)
            continue;
        if (group.id.number == wanted.number) {
            if (typed.key.kind == slurm::JobId::Kind::Plain || typed.key.isArray() == group.isArray())
                found.append({&group, slurm::idOn(group.id.cluster, typed.id)});
        } else if (typed.key.kind == slurm::JobId::Kind::Plain) {
            const auto member = std::ranges::find(group.members, wanted.number, &slurm::Job::rawId);
            if (member != group.members.end())
                found.append({&group, member->id});
        }
    }

    QStringList ids;
    for (const auto& [group, id] : std::as_const(found)) {
        qint64 end = group->isActive() ? std::numeric_limits<qint64>::max() : 0;
        for (const slurm::Job& job : group->members)
            end = std::max(end, job.endTime.value_or(job.seenAt));
        const bool isPast = std::ranges::any_of(found, [end, own = group](const auto& other) {
            const qint64 submitted = other.first->identity().firstSubmitTime;
            // One Slurm cluster gives a number out again only once it is free.
            const bool isSameCluster = other.first->id.cluster == own->id.cluster;
            return submitted > own->identity().firstSubmitTime && (isSameCluster || submitted > end);
        });
        if (!isPast)
            ids.append(id);
    }
    return ids;
}

} // namespace outrigger::cluster
