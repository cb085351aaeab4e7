// These rules check the request against what the cluster itself reports.

#include "core/hostlist.h"
#include "script/access.h"
#include "script/limits.h"
#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;
using slurm::Partition;

class PartCheck
{
public:
    PartCheck(LintContext& report, int part)
        : m_report(report)
        , m_facts(*report.target.facts)
        , m_request(report.requests[part])
        , m_part(part)
        , m_refusal(m_facts.rewritesJobs ? Warning : Error)
    {
    }

    void run()
    {
        findPartitions();
        checkAccount();
        checkQos();
        checkArray();
        checkHosts();
        checkAccountingLimits();
        // With no partition named, a site's plugin may pick any.
        if (m_partitions.isEmpty() || (m_facts.rewritesJobs && m_request.partitions.isEmpty()))
            return;
        checkAccess();
        checkTime();
        if (checkGpuType())
            checkFit();
    }

private:
    Span spanOf(std::initializer_list<QByteArrayView> options) const { return m_report.spanOf(options, m_part); }
    const Directive& directive(QByteArrayView name) const { return *m_report.script.find(name, m_part); }
    Span gpuSpan() const { return spanOf({m_request.gpus.option}); }

    /// Offers the closest of `known` in place of `wrong`, or all of them if there are only a few.
    void reportUnknown(Severity severity, const char* rule, const Directive& directive, const QByteArray& wrong,
                       const QString& message, const QStringList& known)
    {
        constexpr qsizetype few = 8;
        const QString closest = closestTo(QString::fromUtf8(wrong), known);
        QList<Fix> fixes;
        for (const QString& name : closest.isEmpty() ? known.mid(0, 4) : QStringList{closest}) {
            QByteArray value = *directive.value;
            const qsizetype at =
                (',' + QByteArray(value).replace(':', ',') + ',').indexOf(QByteArray(',' + wrong + ','));
            const bool onlyCase = name.compare(QString::fromUtf8(wrong), Qt::CaseInsensitive) == 0;
            fixes.append(m_report.useValue(
                directive, value.replace(std::max<qsizetype>(at, 0), wrong.size(), name.toUtf8()), onlyCase));
        }
        const QString choices = known.mid(0, few).join(", ") + (known.size() > few ? u", …"_s : QString());
        m_report.add(severity, rule, directive.span,
                     known.isEmpty() ? message : message + u' ' + Tr::tr("Choose from: %1.").arg(choices), fixes);
    }

    void findPartitions()
    {
        QStringList names;
        for (const Partition& partition : m_facts.partitions) {
            if (!partition.isHidden)
                names.append(partition.name);
        }
        for (const QByteArray& name :
             m_request.partitions.isEmpty() ? QByteArrayList{{}} : m_request.partitions.mid(0, 100)) {
            if (const Partition* partition = m_facts.partition(QString::fromUtf8(name))) {
                m_partitions.append(partition);
            } else if (!name.isEmpty() && !names.isEmpty()) {
                reportUnknown(m_refusal, "unknown-partition", directive("partition"), name,
                              Tr::tr("This cluster has no partition “%1”.").arg(shown(name)), names);
            } else if (!names.isEmpty() && !m_facts.rewritesJobs) {
                m_report.add(Error, "unknown-partition", spanOf({}),
                             Tr::tr("This cluster has no default partition. Name one."));
            }
        }
    }

    void checkAccount()
    {
        const QString account = QString::fromUtf8(m_request.account);
        m_association = associationFor(m_request, m_partitions.value(0), m_facts);
        const QStringList accounts = m_facts.accounts();
        if (!account.isEmpty() && !accounts.isEmpty() && !accounts.contains(account, Qt::CaseInsensitive)) {
            reportUnknown(m_facts.enforcesAccounts ? m_refusal : Warning, "unknown-account", directive("account"),
                          m_request.account, Tr::tr("You have no account “%1” here.").arg(shown(m_request.account)),
                          accounts);
        }
    }

    void checkQos()
    {
        QStringList allowed = m_association ? m_association->qos : QStringList();
        if (allowed.isEmpty())
            std::ranges::transform(m_facts.qos, std::back_inserter(allowed), &slurm::Qos::name);
        m_qos = qosFor(m_request, m_association, m_facts);
        const bool takesList = m_report.release >= QVersionNumber(24, 11);
        for (const QByteArray& name : takesList ? m_request.qos.split(',').mid(0, 20) : QByteArrayList{m_request.qos}) {
            const QString wanted = QString::fromUtf8(name);
            const bool exists = std::ranges::any_of(m_facts.qos, [&](const slurm::Qos& each) {
                return each.name.compare(wanted, Qt::CaseInsensitive) == 0;
            });
            if (name.isEmpty() || allowed.isEmpty() || allowed.contains(wanted, Qt::CaseInsensitive)
                || (exists && !m_facts.enforcesQos))
                continue;
            reportUnknown(m_facts.enforcesQos ? m_refusal : Warning, "unknown-qos", directive("qos"), name,
                          exists ? Tr::tr("This account may not use the QOS “%1”.").arg(shown(name))
                                 : Tr::tr("This cluster has no QOS “%1”.").arg(shown(name)),
                          allowed);
        }
    }

    QList<Fix> admittingFix() const
    {
        const QByteArray& text = m_report.script.text();
        const QByteArray fixed = withAdmittedAccess(text, m_facts, m_part);
        const Access access = Access::of(Request::of(Script(fixed), m_part));
        if (fixed == text)
            return {};
        const QString names = QString(access.account + u' ' + access.qos).trimmed().replace(u' ', u", "_s);
        return {{Tr::tr("Use %1").arg(names), {{{0, text.size()}, fixed}}, false}};
    }

    void checkAccess()
    {
        if (m_partitions.size() > 1)
            return;
        const Partition& partition = *m_partitions.first();
        const auto barred = [](const QString& name, const QStringList& allowed, const QStringList& denied) {
            return allowed.isEmpty() ? denied.contains(name) : !allowed.contains(name);
        };
        if (partition.state != u"UP") {
            m_report.add(Warning, "partition-closed", spanOf({"partition"}),
                         Tr::tr("The partition %1 is %2, and starts no new job.").arg(partition.name, partition.state));
        }
        // An allowed account also admits its sub-accounts, which only Slurm can see, so this is only a warning.
        if (m_association && barred(m_association->account, partition.allowedAccounts, partition.deniedAccounts)) {
            m_report.add(
                Warning, "partition-closed", spanOf({"account", "partition"}),
                Tr::tr("The partition %1 does not list the account %2.").arg(partition.name, m_association->account),
                admittingFix());
        } else if (m_request.qos.isEmpty() && m_association && m_association->defaultQos.isEmpty()
                   && m_facts.enforcesQos && !m_facts.rewritesJobs && m_association->qos.size() > 1
                   && !m_association->qos.contains("normal")) {
            m_report.add(Warning, "unknown-qos", spanOf({"account", "partition"}),
                         Tr::tr("Your account has no default QOS, so the script must name one."), admittingFix());
            return;
        } else if (m_request.account.isEmpty() && !m_association && m_facts.enforcesAccounts && !m_facts.rewritesJobs
                   && !m_facts.associations.isEmpty()) {
            m_report.add(Warning, "unknown-account", spanOf({"partition"}),
                         Tr::tr("You have no default account for the partition %1, so the script must name one.")
                             .arg(partition.name),
                         admittingFix());
        }
        if (m_qos && barred(m_qos->name, partition.allowedQos, partition.deniedQos)) {
            QList<Fix> fixes;
            for (const QString& qos : partition.allowedQos.mid(0, 4))
                fixes.append(
                    {Tr::tr("Use %1").arg(qos), setOption(m_report.script, "qos", qos.toUtf8(), m_part), false});
            m_report.add(Warning, "partition-closed", spanOf({"qos", "partition"}),
                         Tr::tr("The partition %1 does not take the QOS %2.").arg(partition.name, m_qos->name), fixes);
        }
    }

    void checkArray()
    {
        if (m_request.array && m_facts.maxArraySize && m_request.array->highest >= *m_facts.maxArraySize) {
            m_report.add(Error, "over-limit", spanOf({"array"}),
                         Tr::tr("The highest array index on this cluster is %1.").arg(*m_facts.maxArraySize - 1));
        }
    }

    void checkHosts()
    {
        for (const char* option : {"nodelist", "exclude"}) {
            const QString list = QString::fromUtf8(m_report.script.value(option, m_part));
            if (list.contains(u'/') || list.contains(u'{') || m_facts.partitions.isEmpty())
                continue;
            QStringList unknown = expandHostList(list).valueOr({});
            unknown.removeIf([&](const QString& host) {
                return std::ranges::any_of(m_facts.partitions,
                                           [&](const Partition& each) { return each.nodes.contains(host); });
            });
            if (!unknown.isEmpty()) {
                m_report.add(Warning, "unknown-node", spanOf({option}),
                             Tr::tr("No partition has %1, and sbatch refuses a node that it does not know.")
                                 .arg(shown(compressHostList(unknown).toUtf8())));
            }
        }
    }

    void reportOverLimit(bool refused, Span span, const QString& limit, const QList<Fix>& fixes = {})
    {
        m_report.add(refused ? m_refusal : Warning, "over-limit", span,
                     refused ? limit : limit + u' ' + Tr::tr("The job may wait for ever."), fixes);
    }

    void checkTime()
    {
        const Partition& longest = **std::ranges::max_element(m_partitions, {}, &Partition::maxTime);
        if (m_request.time > longest.maxTime && !(m_qos && m_qos->liftsPartitionTime)) {
            reportOverLimit(
                m_facts.refusesOverPartitionLimits, spanOf({"time"}),
                Tr::tr("The partition %1 allows at most %2.").arg(longest.name, formatDuration(longest.maxTime)),
                {m_report.useValue(directive("time"), toSlurmDuration(longest.maxTime), false)});
        }
        if (m_partitions.size() == 1 && longest.maxNodes && m_request.nodes > longest.maxNodes) {
            reportOverLimit(
                m_facts.refusesOverPartitionLimits, spanOf({"nodes"}),
                Tr::tr("The partition %1 allows a node count of at most %2.").arg(longest.name).arg(*longest.maxNodes));
        }
    }

    void checkAccountingLimits()
    {
        using Source = LimitSource;
        const QList<Source> sources = limitSourcesFor(m_request, m_facts);
        const bool refused = std::ranges::any_of(sources, &Source::refusesOverLimit);

        const auto timed =
            std::ranges::find_if(sources, [](const Source& each) { return each.limits.time != unlimitedTime; });
        if (timed != sources.end() && m_request.time > timed->limits.time && m_request.time != unlimitedTime) {
            reportOverLimit(refused, spanOf({"time"}),
                            Tr::tr("%1 allows at most %2.").arg(timed->inWords, formatDuration(timed->limits.time)),
                            {m_report.useValue(directive("time"), toSlurmDuration(timed->limits.time), false)});
        }
        const auto check = [&](auto member, qint64 asked, Span span, const QString& message) {
            const auto found =
                std::ranges::find_if(sources, [&](const Source& each) { return (each.limits.*member).has_value(); });
            if (found != sources.end() && asked > found->limits.*member)
                reportOverLimit(refused, span, message.arg(found->inWords).arg(*(found->limits.*member)));
        };
        const int nodes = m_request.leastNodes();
        check(&slurm::JobLimits::gpus, m_request.totalGpus(), gpuSpan(),
              Tr::tr("%1 allows a GPU count of at most %2."));
        check(&slurm::JobLimits::nodes, nodes, spanOf({"nodes"}), Tr::tr("%1 allows a node count of at most %2."));
        check(&slurm::JobLimits::cpus,
              std::min<qint64>(m_request.totalTasks(), INT_MAX) * m_request.cpusPerTask.value_or(1),
              spanOf({"cpus-per-task", "ntasks", "ntasks-per-node"}), Tr::tr("%1 allows a CPU count of at most %2."));
    }

    bool checkGpuType()
    {
        const QString type = QString::fromUtf8(m_request.gpus.type);
        const auto has = [&](const Partition& partition) { return slurm::countGpus(partition.gpus, type) > 0; };
        if (m_request.gpus.count == 0 || std::ranges::any_of(m_partitions, [&](const Partition* each) {
                return has(*each) || each->nodeKinds.isEmpty();
            }))
            return true;
        const Partition& partition = *m_partitions.first();
        QList<Fix> moves;
        for (const Partition& other : m_facts.partitions) {
            if (has(other) && !other.isHidden && moves.size() < 4)
                moves.append({Tr::tr("Use the partition %1").arg(other.name),
                              setOption(m_report.script, "partition", other.name.toUtf8(), m_part), false});
        }
        const QString message =
            type.isEmpty()
                ? Tr::tr("The partition %1 has no GPUs.").arg(partition.name)
                : Tr::tr("The partition %1 has no GPU of type “%2”.").arg(partition.name, shown(m_request.gpus.type));
        QStringList types = partition.gpus.keys();
        types.removeAll(QString());
        if (!moves.isEmpty() || types.isEmpty())
            m_report.add(m_refusal, "unknown-gpu", gpuSpan(), message, moves);
        else
            reportUnknown(m_refusal, "unknown-gpu", directive(m_request.gpus.option), m_request.gpus.type, message,
                          types);
        return false;
    }

    int gpusOf(const slurm::NodeKind& kind) const
    {
        return slurm::countGpus(kind.gpus, QString::fromUtf8(m_request.gpus.type));
    }

    /// Returns the most nodes over which the script lets Slurm spread the job.
    int widestSpread(const Partition& partition) const
    {
        const QByteArray nodes = m_report.script.value("nodes", m_part);
        if (countValue(nodes) > 0)
            return *countValue(nodes);
        const qint64 pieces = std::max<qint64>(m_request.tasks.value_or(1),
                                               m_request.gpus.per == GpuRequest::Per::Job ? m_request.gpus.count : 1);
        return int(
            std::clamp<qint64>(nodes.isEmpty() ? pieces : INT_MAX, 1, std::max<qint64>(partition.nodes.size(), 1)));
    }

    /// With nodes of several kinds, one can take more than its share, so each of the others need only hold the smallest
    /// share.
    bool fits(const Partition& partition) const
    {
        const int spread = widestSpread(partition);
        int usable = 0;
        qint64 gpus = 0;
        bool busiestFits = false;
        for (const slurm::NodeKind& kind : partition.nodeKinds) {
            const auto holds = [&](int nodes) {
                return gpusOf(kind) >= m_request.gpusOnNode(nodes) && kind.cpus >= m_request.cpusOnNode(nodes)
                       && kind.memory >= m_request.memoryOnNode(nodes);
            };
            const int nodes = holds(INT_MAX) ? kind.count : 0;
            usable += nodes;
            gpus += qint64(nodes) * gpusOf(kind);
            busiestFits = busiestFits || holds(spread);
        }
        return partition.nodeKinds.isEmpty()
               || (busiestFits && usable >= m_request.leastNodes() && gpus >= m_request.totalGpus());
    }

    void checkFit()
    {
        if (std::ranges::any_of(m_partitions, [&](const Partition* each) { return fits(*each); }))
            return;
        const Partition& partition = *m_partitions.first();
        const int spread = widestSpread(partition);
        slurm::NodeKind most;
        int mostGpus = 0;
        for (const slurm::NodeKind& kind : partition.nodeKinds) {
            if (m_request.gpus.count == 0 || gpusOf(kind) > 0) {
                most = {
                    std::max(most.cpus, kind.cpus), std::max(most.memory, kind.memory), {}, most.count + kind.count};
                mostGpus = std::max(mostGpus, gpusOf(kind));
            }
        }
        const auto report = [&](Span span, const QString& message) {
            m_report.add(m_refusal, "fits-no-node", span, message);
        };
        if (m_request.gpusOnNode(spread) > mostGpus) {
            report(gpuSpan(), Tr::tr("This needs %2 GPUs on one node, but those of %1 have at most %3.")
                                  .arg(partition.name)
                                  .arg(m_request.gpusOnNode(spread))
                                  .arg(mostGpus));
        } else if (m_request.cpusOnNode(spread) > most.cpus) {
            report(spanOf({"cpus-per-task", "cpus-per-gpu", "ntasks-per-node", "ntasks"}),
                   Tr::tr("This needs %2 CPUs on one node, but those of %1 have at most %3.")
                       .arg(partition.name)
                       .arg(m_request.cpusOnNode(spread))
                       .arg(most.cpus));
        } else if (m_request.memoryOnNode(spread) > most.memory) {
            report(spanOf({"mem", "mem-per-cpu", "mem-per-gpu"}),
                   Tr::tr("This needs %2 of memory on one node, but those of %1 have at most %3.")
                       .arg(partition.name, formatSize(m_request.memoryOnNode(spread)), formatSize(most.memory)));
        } else {
            report(spanOf({"nodes", "partition"}),
                   Tr::tr("The partition %1 has too few nodes that offer all of this at once.").arg(partition.name));
        }
    }

    LintContext& m_report;
    const slurm::Facts& m_facts;
    const Request& m_request;
    int m_part;
    Severity m_refusal;
    QList<const Partition*> m_partitions;
    const slurm::Association* m_association = nullptr;
    const slurm::Qos* m_qos = nullptr;
};

} // namespace

void checkCluster(LintContext& report)
{
    // With --clusters, the job goes to a cluster of which nothing is known.
    if (!report.target.facts || report.script.isWrapper() || report.script.find("clusters"))
        return;
    for (int part = 0; part < report.requests.size(); ++part)
        PartCheck(report, part).run();
}

} // namespace outrigger::script
