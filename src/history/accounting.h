#pragma once

#include "history/record.h"
#include "slurm/table.h"

#include <QVersionNumber>

namespace outrigger::history {

/// One call of sacct, for the user's jobs and what their steps used. It returns a record for each attempt.
class AccountingQuery
{
public:
    explicit AccountingQuery(const QVersionNumber& version, QByteArray marker = {});

    /// Asks this Slurm cluster in place of the default one.
    void setCluster(const QString& cluster) { m_cluster = cluster; }

    /// The period is counted back from now, by the cluster's clock.
    QByteArrayList between(std::chrono::minutes startAgo, std::chrono::minutes endAgo) const;
    QByteArrayList ofJobs(const QList<slurm::GroupId>& groups) const;
    Result<Records> parse(const QByteArray& output, qint64 now) const;

private:
    QByteArrayList command(const QByteArrayList& selection) const;

    QVersionNumber m_version;
    QString m_cluster;
    bool m_hasSubmitLine;
    bool m_hasLogPaths;
    slurm::Table m_table;
};

/// The user's standing in one account.
struct FairShare
{
    QString account;
    std::optional<double> factor; ///< The factor runs from 0 to 1. Jobs with a higher one start sooner.
};

QByteArrayList fairShareCommand();
QList<FairShare> parseFairShares(const QByteArray& output);

} // namespace outrigger::history
