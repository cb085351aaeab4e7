#include "slurm/factsquery.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "slurm/errors.h"

#include <QCollator>
#include <QRegularExpression>

namespace outrigger::slurm {
namespace {

/// One of scontrol's records of `Key=value`. Only administrators choose these values.
class KeyValues
{
public:
    KeyValues(const QString& text, const QRegularExpression& pair)
    {
        for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
            if (!m_values.contains(match.captured(1)))
                m_values.insert(match.captured(1), match.captured(2));
        }
    }

    static QList<KeyValues> lines(const QByteArray& output, const QByteArray& firstKey)
    {
        static const QRegularExpression pair("(\\w+)=(\\S*)");
        QList<KeyValues> records;
        for (const QByteArray& line : output.split('\n')) {
            if (line.startsWith(firstKey))
                records.append({QString::fromUtf8(line), pair});
        }
        return records;
    }

    QString text(const QString& key) const
    {
        const QString value = m_values.value(key);
        return value == u"(null)" || value == u"N/A" ? QString() : value;
    }
    QStringList list(const QString& key) const
    {
        return text(key) == u"ALL" ? QStringList() : text(key).split(u',', Qt::SkipEmptyParts);
    }
    std::optional<Seconds> duration(const QString& key) const { return parseSlurmDuration(text(key).toLatin1()); }
    QSet<QString> hosts(const QString& key) const
    {
        const QStringList names = expandHostList(text(key)).valueOr({});
        return {names.begin(), names.end()};
    }

private:
    QHash<QString, QString> m_values;
};

std::optional<qint64> wholeNumber(QStringView text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

JobLimits jobLimitsOf(const Table::Row& row, int wallColumn, int tresColumn, int queuedColumn)
{
    const QString tres = row.text(tresColumn);
    return {row.duration(wallColumn).value_or(unlimitedTime), wholeNumber(tresValue(tres, u"gres/gpu")),
            wholeNumber(tresValue(tres, u"cpu")), wholeNumber(tresValue(tres, u"node")), row.number(queuedColumn)};
}

GpusByType byType(const QList<GpuCount>& counts)
{
    GpusByType gpus;
    for (const GpuCount& some : counts) {
        if (some.count > 0)
            gpus[some.type] += some.count;
    }
    return gpus;
}

void addNode(Partition& partition, const Node& node)
{
    const GpusByType gpus = byType(node.gpus);
    const GpusByType used = byType(node.gpusUsed);
    const auto alike = std::ranges::find_if(partition.nodeKinds, [&](const NodeKind& kind) {
        return kind.cpus == node.cpus && kind.memory == node.memory && kind.gpus == gpus;
    });
    if (alike == partition.nodeKinds.end())
        partition.nodeKinds.append({node.cpus, node.memory, gpus, 1});
    else
        ++alike->count;
    for (const auto& [type, count] : gpus.asKeyValueRange()) {
        partition.gpus[type] += count;
        // A GPU is of no use on a node that has no CPU left. Slurm may count use without naming the type.
        if (node.acceptsJobs() && node.cpusUsed < node.cpus)
            partition.freeGpus[type] += std::max(0, count - (gpus.size() == 1 ? countGpus(used) : used.value(type)));
    }
}

} // namespace

// sacctmgr has no choice of delimiter, and none of these fields is free text.
FactsQuery::FactsQuery()
    : m_associations({"Account", "DefaultAccount", "Partition", "QOS", "DefaultQOS", "MaxWall", "MaxTRES", "MaxSubmit"},
                     "|")
    , m_qos({"Name", "MaxWall", "MaxTRES", "MaxTRESPU", "Flags", "MaxSubmitJobsPerUser"}, "|")
{
}

QByteArrayList FactsQuery::associationsCommand(const QByteArray& user, const QByteArray& clusterName) const
{
    return QByteArrayList{"sacctmgr",
                          "--noheader",
                          "--parsable",
                          "show",
                          "user",
                          "names=" + user,
                          "withassoc",
                          "cluster=" + clusterName,
                          "format=" + m_associations.columnList()};
}

QByteArrayList FactsQuery::qosCommand() const
{
    return QByteArrayList{"sacctmgr", "--noheader", "--parsable", "show", "qos", "format=" + m_qos.columnList()};
}

FactsQuery::Accounting FactsQuery::readConfig(const QByteArray& output, Facts& facts)
{
    static const QRegularExpression pair("^(\\w+) *= *(\\S*)", QRegularExpression::MultilineOption);
    const KeyValues config(QString::fromUtf8(output), pair);
    const QStringList enforced = config.list("AccountingStorageEnforce");
    facts.enforcesAccounts = enforced.contains(u"associations");
    facts.enforcesLimits = enforced.contains(u"limits");
    facts.enforcesQos = enforced.contains(u"qos");
    facts.refusesOverPartitionLimits = QStringList{"ALL", "ANY", "YES"}.contains(config.text("EnforcePartLimits"));
    facts.rewritesJobs = !(config.text("JobSubmitPlugins") + config.text("CliFilterPlugins")).isEmpty();
    facts.hidesOthersJobs = config.list("PrivateData").contains(u"jobs");
    facts.maxArraySize = wholeNumber(config.text("MaxArraySize"));
    static const QRegularExpression arrayTasks("max_array_tasks=(\\d+)");
    facts.maxArrayTasks = wholeNumber(arrayTasks.match(config.text("SchedulerParameters")).captured(1));
    facts.requeuesJobs = config.text("JobRequeue") != u"0";
    facts.resourceNames = config.list("GresTypes");
    return {config.text("AccountingStorageType").endsWith(u"slurmdbd"), config.text("ClusterName").toUtf8()};
}

void FactsQuery::readPartitions(const QByteArray& output, Facts& facts)
{
    facts.partitions.clear();
    for (const KeyValues& record : KeyValues::lines(output, "PartitionName=")) {
        facts.partitions.append(
            {.name = record.text("PartitionName"),
             .isDefault = record.text("Default") == u"YES",
             .isHidden = record.text("Hidden") == u"YES",
             .state = record.text("State"),
             .maxTime = record.duration("MaxTime").value_or(unlimitedTime),
             .defaultTime = record.duration("DefaultTime"),
             .maxNodes = wholeNumber(record.text("MaxNodes")),
             .allowedAccounts = record.list("AllowAccounts"),
             .deniedAccounts = record.list("DenyAccounts"),
             .allowedQos = record.list("AllowQos"),
             .deniedQos = record.list("DenyQos"),
             .qos = record.text("QoS"),
             .isExclusive = record.text("OverSubscribe") == u"EXCLUSIVE" || record.text("Exclusive") == u"NODE",
             .nodes = record.hosts("Nodes")});
    }
}

void FactsQuery::readReservations(const QByteArray& output, Facts& facts)
{
    facts.maintenance.clear();
    for (const KeyValues& record : KeyValues::lines(output, "ReservationName=")) {
        const auto start = wholeNumber(record.text("StartTime"));
        const auto end = wholeNumber(record.text("EndTime"));
        const QStringList flags = record.list("Flags");
        if (start && end && (flags.contains(u"MAINT") || flags.contains(u"ALL_NODES"))) {
            facts.maintenance.append({record.text("ReservationName"), QDateTime::fromSecsSinceEpoch(*start),
                                      QDateTime::fromSecsSinceEpoch(*end), record.hosts("Nodes")});
        }
    }
}

void FactsQuery::readNodes(const QList<Node>& nodes, Facts& facts)
{
    for (Partition& partition : facts.partitions) {
        partition.nodeKinds.clear();
        partition.gpus.clear();
        partition.freeGpus.clear();
        for (const Node& node : nodes) {
            if (node.partitions.contains(partition.name))
                addNode(partition, node);
        }
    }
}

Result<> FactsQuery::readAssociations(const QByteArray& output, Facts& facts) const
{
    facts.associations.clear();
    const Result<> read = m_associations.read(output, [&](const Table::Row& row) {
        if (!row.text(0).isEmpty()) {
            facts.associations.append({row.text(0), row.text(2), row.text(0) == row.text(1),
                                       row.text(3).split(u',', Qt::SkipEmptyParts), row.text(4),
                                       jobLimitsOf(row, 5, 6, 7)});
        }
    });
    // Where accounts are optional, a user may have none.
    const bool isOtherText = !output.trimmed().isEmpty() && !output.contains('|');
    if (read && facts.associations.isEmpty() && (facts.enforcesAccounts || isOtherText))
        return Error(Tr::tr("Slurm's sacctmgr listed no account of yours."),
                     Tr::tr("Try again in a while. If it stays so, ask the site for an account."),
                     QString::fromUtf8(output.left(500)).trimmed());
    return read;
}

Result<> FactsQuery::readQos(const QByteArray& output, Facts& facts) const
{
    facts.qos.clear();
    const Result<> read = m_qos.read(output, [&](const Table::Row& row) {
        // A limit on all of a user's jobs together also limits each single job.
        JobLimits limits = jobLimitsOf(row, 1, 2, 5);
        const JobLimits perUser = jobLimitsOf(row, 1, 3, 5);
        for (const auto member : {&JobLimits::gpus, &JobLimits::cpus, &JobLimits::nodes}) {
            if (perUser.*member && !(limits.*member && limits.*member < perUser.*member))
                limits.*member = perUser.*member;
        }
        facts.qos.append(
            {row.text(0), limits, row.text(4).contains(u"DenyOnLimit"), row.text(4).contains(u"PartitionTimeLimit")});
    });
    if (read && facts.qos.isEmpty())
        return Error(Tr::tr("Slurm's sacctmgr listed no QOS."), Tr::tr("Try again in a while."),
                     QString::fromUtf8(output.left(500)).trimmed());
    return read;
}

void FactsQuery::readModules(const QByteArray& output, Facts& facts)
{
    // Headings end in a colon and folders in a slash. Marks such as (default), <L> and (@alias) follow a name.
    static const QRegularExpression name("^[ \\t]*(\\w(?:[\\w.+:/-]*[\\w+])?)(?: ?(?:\\([^)\\n]*\\)|<[^>\\n]*>))* *$",
                                         QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(output);
    facts.modules.clear();
    for (const QRegularExpressionMatch& match : name.globalMatch(text))
        facts.modules.append(match.captured(1));
    facts.modules.removeDuplicates();
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(facts.modules, collator);
    facts.modulesAreComplete = text.contains(u"\n# complete\n");
}

Result<StartEstimate> readStartEstimate(const Output& output)
{
    static const QRegularExpression estimate("to start at (\\d+) .*?on nodes (\\S+)(?: in partition (\\S+))?");
    const QRegularExpressionMatch match = estimate.match(QString::fromUtf8(output.err + output.out));
    if (output.exitCode == 0 && match.hasMatch())
        return StartEstimate{QDateTime::fromSecsSinceEpoch(match.captured(1).toLongLong()), match.captured(3),
                             match.captured(2)};
    if (output.exitCode == 0)
        return Error(Tr::tr("Slurm would take the job, but gave no estimate."), {}, output.complaint());
    Error error = explainFailure("sbatch", output);
    if (error.kind == Error::Kind::Refused)
        error.cause = Tr::tr("Slurm would refuse the job.");
    return error;
}

} // namespace outrigger::slurm
