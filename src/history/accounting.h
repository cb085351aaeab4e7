#pragma once

#include "history/record.h"
#include "slurm/table.h"

#include <QVersionNumber>

namespace outrigger::history {

/// One call of sacct, for the user's jobs and what their steps used.
class AccountingQuery
{
public:
    explicit AccountingQuery(const QVersionNumber& version, QByteArray marker = {});

    QByteArrayList lastDays(int days) const;
    QByteArrayList ofJobs(const QStringList& ids) const;
    Result<Records> parse(const QByteArray& output, qint64 now) const;

private:
    QByteArrayList command(const QByteArrayList& selection) const;

    bool m_hasSubmitLine;
    bool m_hasLogPaths;
    slurm::Table m_table;
};

/// The user's standing in one account.
struct FairShare
{
    QString account;
    std::optional<double> factor; ///< From 0 to 1. Higher starts sooner.
};

QByteArrayList fairShareCommand();
QList<FairShare> parseFairShares(const QByteArray& output);

} // namespace outrigger::history
