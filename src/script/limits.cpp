#include "script/limits.h"

#include "core/tr.h"

namespace outrigger::script {

namespace {

const slurm::Qos* qosWithName(const QString& name, const slurm::Facts& facts)
{
    const auto found = std::ranges::find(facts.qos, name.toLower(), &slurm::Qos::name);
    return found == facts.qos.end() ? nullptr : &*found;
}

const slurm::Partition* firstPartitionOf(const Request& request, const slurm::Facts& facts)
{
    return facts.partition(QString::fromUtf8(request.partitions.value(0)));
}

} // namespace

const slurm::Association* associationFor(const Request& request, const slurm::Partition* partition,
                                         const slurm::Facts& facts)
{
    const QString account = QString::fromUtf8(request.account);
    const slurm::Association* found = nullptr;
    for (const slurm::Association& each : facts.associations) {
        const bool fits = each.partition.isEmpty() || !partition || each.partition == partition->name;
        if (fits && (account.isEmpty() ? each.isDefault : each.account.compare(account, Qt::CaseInsensitive) == 0))
            found = &each;
    }
    return found;
}

const slurm::Qos* qosFor(const Request& request, const slurm::Association* association, const slurm::Facts& facts)
{
    if (!request.qos.isEmpty() || !association)
        return qosWithName(QString::fromUtf8(request.qos), facts);
    // Without a default, Slurm takes the account's only QOS, or else "normal".
    const QString fallback = association->qos.size() == 1 ? association->qos.first() : u"normal"_s;
    return qosWithName(association->defaultQos.isEmpty() ? fallback : association->defaultQos, facts);
}

QList<LimitSource> limitSourcesFor(const Request& request, const slurm::Facts& facts)
{
    using Kind = LimitSource::Kind;
    QList<LimitSource> sources;
    if (!facts.enforcesLimits)
        return sources;
    const slurm::Partition* partition = firstPartitionOf(request, facts);
    const slurm::Association* association = associationFor(request, partition, facts);
    if (const slurm::Qos* qos =
            partition && request.partitions.size() <= 1 ? qosWithName(partition->qos, facts) : nullptr)
        sources.append({Tr::tr("The QOS %1").arg(qos->name), qos->limits, qos->refusesOverLimit, Kind::Partition,
                        partition->name});
    if (const slurm::Qos* qos = qosFor(request, association, facts))
        sources.append({Tr::tr("The QOS %1").arg(qos->name), qos->limits, qos->refusesOverLimit, Kind::Qos, qos->name});
    if (association)
        sources.append({Tr::tr("The account %1").arg(association->account), association->limits, false, Kind::Account,
                        association->account});
    return sources;
}

Seconds longestTimeFor(const Request& request, const Target& target)
{
    if (!target.facts)
        return unlimitedTime;
    const slurm::Facts& facts = *target.facts;
    Seconds longest(0);
    for (const QByteArray& name : request.partitions.isEmpty() ? QByteArrayList{{}} : request.partitions.mid(0, 100)) {
        const slurm::Partition* partition = facts.partition(QString::fromUtf8(name));
        longest = std::max(longest, partition ? partition->maxTime : unlimitedTime);
    }
    const slurm::Qos* qos = qosFor(request, associationFor(request, firstPartitionOf(request, facts), facts), facts);
    if (qos && qos->liftsPartitionTime)
        longest = unlimitedTime;
    for (const LimitSource& source : limitSourcesFor(request, facts)) {
        if (source.limits.time != unlimitedTime)
            return std::min(longest, source.limits.time);
    }
    return longest;
}

QList<slurm::Allowance> allowancesFor(const Request& request, const slurm::Facts& facts, QList<slurm::Allowance> all)
{
    const slurm::Partition* partition = firstPartitionOf(request, facts);
    const slurm::Association* association = associationFor(request, partition, facts);
    const slurm::Qos* qos = qosFor(request, association, facts);
    all.removeIf([&](const slurm::Allowance& each) {
        if (each.resource.startsWith(u"gres/") && request.gpus.count == 0)
            return true;
        if (each.holder == slurm::Allowance::Holder::Qos)
            return !(qos && qos->name == each.name) && !(partition && partition->qos == each.name);
        return !association || !each.accounts.contains(association->account);
    });
    std::ranges::stable_sort(all, {}, [](const slurm::Allowance& each) {
        return std::tuple(each.hoursLeft() > 0, each.resource != u"gres/gpu", each.hoursLeft());
    });
    return all;
}

} // namespace outrigger::script
