#include "health/plan.h"

#include "core/hostlist.h"
#include "core/shellwords.h"
#include "core/tr.h"
#include "health/jobscript.h"
#include "script/edits.h"
#include "script/move.h"
#include "script/siterules.h"

#include <QRegularExpression>

namespace outrigger::health {
namespace {

using std::chrono::minutes;

/// These times come from docs/probe.md. The sum covers a first build, the quick level, and two deadlines for a hang.
constexpr minutes timeForGpus{2 + 1 + 2};
constexpr minutes timeForPython{5};
constexpr minutes timeForEnvironment{2};
constexpr int cpusForEachGpu = 2;

minutes timeLimitFor(const CheckRequest& request)
{
    if (request.level == Level::Environment)
        return timeForEnvironment;
    return timeForGpus + (request.checksPython ? timeForPython : minutes())
           + (request.level == Level::Soak ? std::chrono::ceil<minutes>(request.soak) : minutes());
}

/// The GPUs that one job can check together. The type is empty where the node has only one.
slurm::GpuCount checkableGpus(const slurm::Node& node)
{
    static const QRegularExpression slice(R"(\d+g\.\d+gb)");
    slurm::GpusByType byType;
    for (const slurm::GpuCount& some : node.gpus)
        byType[some.type] += some.count;
    slurm::GpuCount best;
    for (const auto& [type, count] : byType.asKeyValueRange()) {
        // A process sees only one MIG slice, so the others would seem to be missing.
        const int reachable = type.contains(slice) ? std::min(count, 1) : count;
        if (reachable > best.count || (reachable == best.count && best.type.contains(slice)))
            best = {type, reachable};
    }
    const bool hasSlices = std::ranges::any_of(byType.keys(), [](const QString& type) { return type.contains(slice); });
    return hasSlices || byType.size() == 1 ? best : slurm::GpuCount{{}, node.gpuCount()};
}

int freeGpusOf(const slurm::Node& node)
{
    return std::max(node.gpuCount() - node.gpusUsedCount(), 0);
}

/// How the user may use one partition.
struct Route
{
    const slurm::Partition* partition = nullptr;
    QString account;
    QString qos;
    bool namesQos = false; ///< If false, Slurm's default QOS is the right one.
    bool isAllowed = true;
    slurm::JobLimits limits;
};

void tighten(slurm::JobLimits& limits, const slurm::JobLimits& other)
{
    limits.time = std::min(limits.time, other.time);
    for (const auto member : {&slurm::JobLimits::gpus, &slurm::JobLimits::cpus, &slurm::JobLimits::queuedJobs}) {
        if (other.*member && !(limits.*member && limits.*member < other.*member))
            limits.*member = other.*member;
    }
}

/// The first of the candidates that the partition takes; empty if there is none.
QString firstAllowed(const QStringList& candidates, const QStringList& allowed, const QStringList& denied)
{
    const auto found = std::ranges::find_if(candidates, [&](const QString& name) {
        return !name.isEmpty() && (allowed.isEmpty() || allowed.contains(name)) && !denied.contains(name);
    });
    return found == candidates.end() ? QString() : *found;
}

Route routeTo(const slurm::Partition& partition, const CheckRequest& request, const Site& site)
{
    const slurm::Facts& facts = *site.facts;
    Route route{&partition, request.account, request.qos, !request.qos.isEmpty()};
    if (route.account.isEmpty()) {
        const QString usual = script::usualAccount({site.profile, site.facts}, true);
        route.account =
            firstAllowed(QStringList{usual} + facts.accounts(), partition.allowedAccounts, partition.deniedAccounts);
        route.isAllowed = !route.account.isEmpty() || usual.isEmpty();
        // A partition may allow a parent of the user's account, which is not known here, so Slurm gets to decide.
        route.account = route.isAllowed ? route.account : usual;
    }
    const auto association = std::ranges::find_if(facts.associations, [&](const slurm::Association& each) {
        return each.account == route.account && (each.partition.isEmpty() || each.partition == partition.name);
    });
    const sites::GpuKind* kind = site.profile.gpuKindFor(partition.name);
    const QString siteQos = kind ? kind->qos : QString();
    if (association != facts.associations.end()) {
        route.limits = association->limits;
        const QString byDefault = association->defaultQos.isEmpty() && association->qos.contains("normal")
                                      ? u"normal"_s
                                      : association->defaultQos;
        if (route.qos.isEmpty()) {
            const QStringList candidates{association->qos.contains(siteQos) ? siteQos : QString(), byDefault};
            route.qos = firstAllowed(candidates + association->qos, partition.allowedQos, partition.deniedQos);
            route.namesQos = !route.qos.isEmpty() && route.qos != byDefault;
        }
    } else if (route.qos.isEmpty()) {
        route.qos = siteQos;
        route.namesQos = !siteQos.isEmpty();
    }
    route.limits.time = std::min(route.limits.time, partition.maxTime);
    for (const slurm::Qos& qos : facts.qos) {
        if (qos.name == route.qos || qos.name == partition.qos)
            tighten(route.limits, qos.limits);
    }
    return route;
}

class Planner
{
public:
    Planner(const CheckRequest& request, const Site& site)
        : m_request(request)
        , m_site(site)
        , m_timeLimit(timeLimitFor(request))
    {
        for (const slurm::Partition& partition : site.facts->partitions) {
            if (request.partition.isEmpty() || partition.name == request.partition)
                m_routes.append(routeTo(partition, request, site));
        }
        for (const slurm::Node& node : site.nodes)
            m_features.unite({node.features.begin(), node.features.end()});
    }

    void add(CheckPlan& plan, const slurm::Node& node)
    {
        const Route* route = routeFor(node);
        if (const QString reason = obstacle(node, route); !reason.isEmpty()) {
            plan.skipped.insert(node.name, reason);
            return;
        }
        const slurm::GpuCount checkable = checkableGpus(node);
        slurm::GpuCount gpus = checkable;
        const int wanted = m_request.gpus.value_or(m_request.level == Level::Environment ? 1 : gpus.count);
        gpus.count = int(std::min<qint64>({gpus.count, wanted, route->limits.gpus.value_or(wanted)}));
        if (m_request.onlyFreeGpus)
            gpus.count = std::min(gpus.count, freeGpusOf(node));

        const QString& partition = route->partition->name;
        QByteArray& script = m_scripts[{partition, checkable.type, checkable.count}];
        if (script.isEmpty())
            script = checkScript(m_request, m_site, partition, checkable);
        const bool isWhole = billsWholeNodes(*route);
        plan.entries.append({{node.name, node.gpuCount(), optionsFor(node, *route, gpus), script},
                             partition,
                             route->account,
                             m_request.level == Level::Environment ? 0 : gpus.count,
                             isWhole ? node.gpuCount() : gpus.count,
                             isWhole,
                             freeGpusOf(node) < (isWhole ? node.gpuCount() : gpus.count),
                             m_timeLimit});
        if (const auto most = route->limits.queuedJobs; most && *most < plan.mostQueued) {
            plan.mostQueued = int(std::max<qint64>(*most, 1));
            plan.isPacedByLimit = true;
        }
    }

private:
    bool billsWholeNodes(const Route& route) const
    {
        return route.partition->isExclusive || m_site.profile.billsWholeNodes(route.partition->name);
    }

    const Route* routeFor(const slurm::Node& node) const
    {
        const auto rank = [&](const Route& route) {
            const slurm::Partition& partition = *route.partition;
            const sites::GpuKind* kind = m_site.profile.gpuKindFor(partition.name);
            const qsizetype listed = kind ? kind->partitions.indexOf(partition.name) : -1;
            return std::tuple(node.partitions.contains(partition.name), partition.state == u"UP", route.isAllowed,
                              route.limits.time >= m_timeLimit, !partition.isHidden, !billsWholeNodes(route),
                              listed >= 0, -listed, partition.isDefault);
        };
        const auto best = std::ranges::max_element(m_routes, {}, rank);
        return best != m_routes.end() && node.partitions.contains(best->partition->name) ? &*best : nullptr;
    }

    /// Returns a feature of the constraint that the node lacks. A constraint with alternatives is left to Slurm, as is
    /// a name that no node has, which a site's plugin may know.
    QString missingFeature(const slurm::Node& node) const
    {
        if (m_request.constraint.contains(u'|'))
            return {};
        for (const QString& feature : m_request.constraint.split(u'&')) {
            if (m_features.contains(feature) && !node.features.contains(feature))
                return feature;
        }
        return {};
    }

    QString obstacle(const slurm::Node& node, const Route* route) const
    {
        if (!node.acceptsJobs())
            return node.reason.isEmpty() ? Tr::tr("Slurm starts no jobs there (%1).").arg(node.state + node.stateFlags)
                                         : Tr::tr("Slurm starts no jobs there (%1: %2).").arg(node.state, node.reason);
        if (!route)
            return m_request.partition.isEmpty() ? Tr::tr("None of your partitions has it.")
                                                 : Tr::tr("It is not in the partition %1.").arg(m_request.partition);
        if (const QString feature = missingFeature(node); !feature.isEmpty())
            return Tr::tr("It lacks the feature %1.").arg(feature);
        if (m_request.onlyFreeGpus && node.gpuCount() > 0 && freeGpusOf(node) == 0)
            return Tr::tr("No GPU is free there.");
        if (route->partition->state != u"UP")
            return Tr::tr("The partition %1 is not up.").arg(route->partition->name);
        if (route->limits.time < m_timeLimit)
            return Tr::tr("The check needs %1, but your time limit there is %2.")
                .arg(formatDuration(m_timeLimit), formatDuration(route->limits.time));
        return {};
    }

    QByteArrayList optionsFor(const slurm::Node& node, const Route& route, const slurm::GpuCount& gpus) const
    {
        const qint64 deadline = (std::chrono::ceil<minutes>(m_request.wait) + m_timeLimit).count();
        QByteArrayList options{"--job-name=outrigger-check-" + node.name.toUtf8(),
                               "--nodelist=" + node.name.toUtf8(),
                               "--nodes=1",
                               "--partition=" + route.partition->name.toUtf8(),
                               "--time=" + toSlurmDuration(m_timeLimit),
                               "--deadline=now+" + QByteArray::number(deadline) + "minutes",
                               "--no-requeue"};
        if (!route.account.isEmpty())
            options << "--account=" + route.account.toUtf8();
        if (route.namesQos)
            options << "--qos=" + route.qos.toUtf8();
        if (!m_request.constraint.isEmpty())
            options << "--constraint=" + m_request.constraint.toUtf8();
        if (gpus.count > 0)
            options << gpuOption(node, route, gpus);
        if (m_request.level == Level::Environment)
            return options;

        // Never more than these GPUs' share of the node, which would be billed as more GPUs.
        const auto share = [&](qint64 all) { return all * std::max(gpus.count, 1) / std::max(node.gpuCount(), 1); };
        const qint64 wanted = qint64(cpusForEachGpu) * std::max(gpus.count, 1);
        const qint64 cpus =
            std::max<qint64>(std::min({wanted, share(node.cpus), route.limits.cpus.value_or(wanted)}), 1);
        const qint64 memory = std::min((m_request.checksPython ? 4 : 2) * GiB * wanted, share(node.memory)) / cpus;
        if (siteAllows(u"cpus-per-task"))
            options << "--cpus-per-task=" + QByteArray::number(cpus);
        if (siteAllows(u"mem-per-cpu") && memory >= 256 * MiB)
            options << "--mem-per-cpu=" + QByteArray::number(memory / MiB) + 'M';
        return options;
    }

    QByteArray gpuOption(const slurm::Node& node, const Route& route, const slurm::GpuCount& gpus) const
    {
        const sites::GpuKind* kind = m_site.profile.gpuKindFor(route.partition->name, gpus.type);
        const bool namesType = !gpus.type.isEmpty() && (node.gpus.size() > 1 || (kind && !kind->types.isEmpty()));
        const QByteArray value = (namesType ? gpus.type.toUtf8() + ':' : QByteArray()) + QByteArray::number(gpus.count);
        const QByteArray name = script::gpuOptionName(m_site.profile.gpuOption);
        return "--" + name + (name == "gres" ? "=gpu:" : "=") + value;
    }

    bool siteAllows(QStringView option) const
    {
        return std::ranges::none_of(m_rules, [&](const sites::Rule& rule) {
            return rule.option == option && rule.must == sites::Rule::Must::BeAbsent;
        });
    }

    const CheckRequest& m_request;
    const Site& m_site;
    minutes m_timeLimit;
    QList<sites::Rule> m_rules = script::rulesOf(m_site.profile);
    QList<Route> m_routes;
    QSet<QString> m_features;
    QMap<std::tuple<QString, QString, int>, QByteArray> m_scripts;
};

QString shortHostList(const QStringList& names)
{
    constexpr qsizetype longest = 70;
    const QString list = compressHostList(names);
    return list.size() > longest ? list.left(longest) + u'…' : list;
}

QString costInWords(const CheckPlan& plan)
{
    QStringList accounts;
    QStringList wholeNodes;
    for (const CheckPlan::Entry& entry : plan.entries) {
        if (!entry.account.isEmpty() && !accounts.contains(entry.account))
            accounts.append(entry.account);
        if (entry.billsWholeNode && !wholeNodes.contains(entry.partition))
            wholeNodes.append(entry.partition);
    }
    const QString hours = QLocale().toString(plan.worstGpuHours(), 'f', plan.worstGpuHours() < 1 ? 2 : 1);
    const QString limit = formatDuration(plan.entries.first().timeLimit);
    QString text = plan.entries.size() == 1
                       ? Tr::tr("At worst %1 GPU-hours: 1 job of up to %2.").arg(hours, limit)
                       : Tr::tr("At worst %1 GPU-hours: %n jobs of up to %2.", nullptr, int(plan.entries.size()))
                             .arg(hours, limit);
    if (!accounts.isEmpty())
        text += u' ' + Tr::tr("Account: %1.").arg(accounts.join(", "));
    if (!wholeNodes.isEmpty())
        text += u' ' + Tr::tr("Whole nodes are billed in %1.").arg(wholeNodes.join(", "));
    return text;
}

QStringList reachInWords(const CheckPlan& plan)
{
    if (plan.level == Level::Environment)
        return {Tr::tr("Only your environment is checked, and no GPU.")};
    QMap<std::pair<int, int>, QStringList> byReach;
    for (const CheckPlan::Entry& entry : plan.entries)
        byReach[{entry.gpusReached, entry.job.nodeGpus}].append(entry.job.node);
    QStringList lines;
    for (const auto& [reach, nodes] : byReach.asKeyValueRange()) {
        lines << (reach.second == 0 ? Tr::tr("Slurm lists no GPUs on %1.").arg(shortHostList(nodes))
                                    : Tr::tr("Checks %1 of %2 GPUs on each of these nodes: %3.")
                                          .arg(reach.first)
                                          .arg(reach.second)
                                          .arg(shortHostList(nodes)));
    }
    return lines;
}

} // namespace

Result<> CheckRequest::addShape(QString shape)
{
    static const QRegularExpression pattern(R"(\A([1-9][0-9]{0,8},){2}[1-9][0-9]{0,8}\z)");
    if (!shape.remove(u' ').contains(pattern))
        return Error(Tr::tr("A shape is BATCH,IN,OUT, such as 8,768,3072."));
    probeOptions << "--shape" << shape.toLatin1();
    return success();
}

QByteArray CheckJob::command() const
{
    return shellJoin(QByteArrayList{"sbatch"} + options) + " <<'END_OF_CHECK'\n" + script + "END_OF_CHECK";
}

double CheckPlan::worstGpuHours() const
{
    double seconds = 0;
    for (const Entry& entry : entries)
        seconds += double(entry.gpusBilled * entry.timeLimit.count());
    return seconds / 3600;
}

QStringList CheckPlan::summary() const
{
    constexpr qsizetype mostReasons = 4;
    QStringList lines;
    if (!entries.isEmpty()) {
        lines << costInWords(*this) << reachInWords(*this);
        QString pace = Tr::tr("A job that cannot start within %1 is dropped.").arg(formatDuration(wait));
        QStringList busy;
        for (const Entry& entry : entries) {
            if (entry.mustWait)
                busy.append(entry.job.node);
        }
        if (!busy.isEmpty())
            pace.prepend(Tr::tr("Must wait for other jobs: %1.").arg(shortHostList(busy)) + u' ');
        if (entries.size() > mostQueued)
            pace += u' '
                    + (isPacedByLimit ? Tr::tr("Your limits allow %1 in the queue at a time.")
                                      : Tr::tr("The queue holds at most %1 at a time."))
                          .arg(mostQueued);
        lines << pace;
    }
    QMap<QString, QStringList> byReason;
    for (const auto& [node, reason] : skipped.asKeyValueRange())
        byReason[reason].append(node);
    if (byReason.size() > mostReasons)
        return lines << Tr::tr("Left out, as they are unknown or cannot run the check: %1")
                            .arg(shortHostList(skipped.keys()));
    for (const auto& [reason, nodes] : byReason.asKeyValueRange())
        lines << Tr::tr("Left out: %1. %2").arg(shortHostList(nodes), reason);
    return lines;
}

Result<CheckPlan> planChecks(const CheckRequest& request, const Site& site)
{
    if (request.nodes.size() > CheckRequest::mostNodes)
        return Error(Error::Kind::Refused,
                     Tr::tr("At most %1 nodes can be checked at once.").arg(CheckRequest::mostNodes));
    if (!request.partition.isEmpty() && !site.facts->partition(request.partition))
        return Error(Error::Kind::NotFound, Tr::tr("The cluster has no partition “%1”.").arg(request.partition));

    CheckPlan plan{.level = request.level, .mostQueued = request.mostQueued, .wait = request.wait};
    QHash<QString, const slurm::Node*> byName;
    for (const slurm::Node& node : site.nodes)
        byName.insert(node.name, &node);
    QList<const slurm::Node*> chosen;
    for (const QString& name : request.nodes) {
        if (const slurm::Node* node = byName.value(name))
            chosen.append(node);
        else
            plan.skipped.insert(name, Tr::tr("The cluster has no such node."));
    }
    // A job that waits for a busy node would hold up those that can start.
    std::ranges::stable_sort(chosen, {}, &slurm::Node::gpusUsedCount);
    Planner planner(request, site);
    for (const slurm::Node* node : std::as_const(chosen))
        planner.add(plan, *node);
    return plan;
}

} // namespace outrigger::health
