#pragma once

#include "history/record.h"

#include <QDate>
#include <QJsonObject>
#include <QMap>

namespace outrigger::history {

struct Week
{
    QDate monday;
    QMap<QString, double> gpuHoursByCluster;
    QMap<slurm::Phase, int> outcomes;
};

/// Returns every week from the first job's to the last's, by this computer's calendar. A job's hours are spread over
/// the weeks in which it ran, and its outcome counts in the week in which it ended.
QList<Week> byWeek(const Records& records);

/// The places of the records, with those of one array's tasks together, where the first of them is.
QList<QList<int>> placesByArray(const Records& records);

/// Returns RFC 4180 CSV in UTF-8. Unknown values are empty, and no cell can be taken for a formula.
QByteArray toCsv(const Records& records);

/// The usage fields of `outrigger-cli history`. Unknown values are null.
QJsonObject usageToJson(const Record& record);

} // namespace outrigger::history
