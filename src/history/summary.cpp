#include "history/summary.h"
#include "core/csv.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace outrigger::history {
namespace {

constexpr int daysInWeek = 7;

QDate mondayOf(qint64 time)
{
    const QDate date = QDateTime::fromSecsSinceEpoch(time).date();
    return date.addDays(1 - date.dayOfWeek());
}

template <typename T>
QJsonValue orNull(const std::optional<T>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue orNull(const std::optional<Seconds>& value)
{
    return value && *value != unlimitedTime ? QJsonValue(qint64(value->count())) : QJsonValue();
}

QJsonValue timeOrNull(const std::optional<qint64>& time)
{
    return time ? QJsonValue(isoMoment(*time)) : QJsonValue();
}

QJsonArray attemptsToJson(const slurm::Job& job)
{
    QJsonArray list;
    for (const slurm::Attempt& attempt : job.attempts()) {
        list.append(QJsonObject{{"state", attempt.state},
                                {"nodeList", attempt.nodeList.isEmpty() ? QJsonValue() : attempt.nodeList},
                                {"submitted", timeOrNull(attempt.submitTime)},
                                {"started", timeOrNull(attempt.startTime)},
                                {"ended", timeOrNull(attempt.endTime)},
                                {"secondsUsed", orNull(attempt.timeUsed)},
                                {"gpuHours", orNull(attempt.gpuHours())}});
    }
    return list;
}

} // namespace

QList<Week> byWeek(const Records& records)
{
    QMap<QDate, Week> weeks;
    for (const Record& record : records) {
        weeks[mondayOf(record.date())].outcomes[record.job.phase()] += record.job.key.count;
        for (const slurm::Attempt& attempt : record.job.attempts()) {
            if (attempt.gpuHours() <= 0.0)
                continue;
            const qint64 end = attempt.endTime.value_or(record.date());
            const qint64 start = end - attempt.timeUsed->count();
            for (qint64 from = start; from < end;) {
                const QDate monday = mondayOf(from);
                const qint64 to = std::min(end, monday.addDays(daysInWeek).startOfDay().toSecsSinceEpoch());
                weeks[monday].gpuHoursByCluster[record.cluster] +=
                    *attempt.gpuHours() * double(to - from) / double(end - start);
                from = to;
            }
        }
    }
    QList<Week> all;
    if (weeks.isEmpty())
        return all;
    for (QDate monday = weeks.firstKey(); monday <= weeks.lastKey(); monday = monday.addDays(daysInWeek)) {
        all.append(weeks.value(monday));
        all.last().monday = monday;
    }
    return all;
}

QJsonObject usageToJson(const Record& record)
{
    const slurm::Job& job = record.job;
    return {{"account", job.account},
            {"nodeList", job.nodeList},
            {"submitted", timeOrNull(job.attempts().constFirst().submitTime)},
            {"started", timeOrNull(job.startTime)},
            {"ended", timeOrNull(job.endTime)},
            {"exitCode", orNull(job.exitCode)},
            {"otherExitCode", orNull(job.otherExitCode)},
            {"exitSignal", orNull(job.exitSignal)},
            {"secondsUsed", orNull(job.totalTimeUsed())},
            {"secondsRequested", orNull(job.timeLimit)},
            {"cpus", orNull(job.cpus)},
            {"cpuSeconds", orNull(record.usage.cpuTime)},
            {"memoryBytesUsed", orNull(record.usage.peakMemory)},
            {"memoryBytesRequested", orNull(record.memoryPerNode())},
            {"gpuHours", orNull(record.gpuHours())},
            {"gpuBusy", orNull(record.usage.gpuBusy)},
            {"attempts", attemptsToJson(job)},
            {"cause", record.cause.isEmpty() ? QJsonValue() : record.cause}};
}

QList<QList<int>> placesByArray(const Records& records)
{
    QList<QList<int>> groups;
    QHash<std::pair<qint64, slurm::Identity>, qsizetype> arrays;
    for (int place = 0; place < records.size(); ++place) {
        const Record& record = records[place];
        const std::pair array(record.clusterId, record.job.identity());
        if (record.job.key.isArray() && arrays.contains(array)) {
            groups[arrays[array]].append(place);
            continue;
        }
        if (record.job.key.isArray())
            arrays.insert(array, groups.size());
        groups.append(QList{place});
    }
    return groups;
}

QByteArray toCsv(const Records& records)
{
    static const QStringList columns =
        QStringLiteral("cluster id name state account partition nodeList submitted started ended exitCode exitSignal "
                       "secondsUsed secondsRequested cpus cpuSeconds memoryBytesUsed memoryBytesRequested gpus "
                       "gpuHours gpuBusy cause")
            .split(u' ');
    QByteArray csv = csvLine(QJsonArray::fromStringList(columns));
    for (const Record& record : records) {
        QJsonObject row = usageToJson(record);
        row["cluster"] = record.cluster;
        row["id"] = record.job.id;
        row["name"] = QString::fromUtf8(record.job.name);
        row["state"] = record.job.state;
        row["partition"] = record.job.partition;
        row["gpus"] = orNull(record.job.gpus);
        QJsonArray cells;
        for (const QString& column : columns)
            cells.append(row.contains(column) ? row.value(column) : QJsonValue());
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace outrigger::history
