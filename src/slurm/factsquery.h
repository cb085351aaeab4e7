#pragma once

#include "core/process.h"
#include "slurm/facts.h"
#include "slurm/nodes.h"

namespace outrigger::slurm {

/// The commands whose answers make up `Facts`, and their readers. Each reader replaces its own part.
class FactsQuery
{
public:
    FactsQuery();

    static QByteArrayList configCommand() { return {"scontrol", "show", "config"}; }
    static QByteArrayList partitionsCommand() { return {"scontrol", "--all", "--oneliner", "show", "partition"}; }
    static QByteArrayList reservationsCommand() { return {"scontrol", "--oneliner", "show", "reservation"}; }
    QByteArrayList associationsCommand(const QByteArray& user, const QByteArray& clusterName) const;
    QByteArrayList qosCommand() const;

    struct Accounting
    {
        bool exists = false;
        QByteArray clusterName;
    };
    static Accounting readConfig(const QByteArray& output, Facts& facts);
    static void readPartitions(const QByteArray& output, Facts& facts);
    static void readReservations(const QByteArray& output, Facts& facts);
    static void readNodes(const QList<Node>& nodes, Facts& facts);
    Result<> readAssociations(const QByteArray& output, Facts& facts) const;
    Result<> readQos(const QByteArray& output, Facts& facts) const;
    /// Parses the output of resources/remote/cluster/modules.sh.
    static void readModules(const QByteArray& output, Facts& facts);

private:
    Table m_associations;
    Table m_qos;
};

/// The start that `sbatch --test-only` predicts.
struct StartEstimate
{
    QDateTime start;
    QString partition;
    QString nodes;
};
/// Fails with `Refused` if sbatch would not take the job.
Result<StartEstimate> readStartEstimate(const Output& output);

} // namespace outrigger::slurm
