#include "cluster/jobcolumns.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::cluster {
namespace {

template <typename AttemptType, typename Visit>
void forEachField(AttemptType& attempt, Visit visit)
{
    visit(u"state", attempt.state);
    visit(u"submit_time", attempt.submitTime);
    visit(u"start_time", attempt.startTime);
    visit(u"end_time", attempt.endTime);
    visit(u"time_used", attempt.timeUsed);
    visit(u"node_list", attempt.nodeList);
    visit(u"gpus", attempt.gpus);
}

const QStringList& jobKindNames()
{
    static const QStringList names{"script", "notebook", "gpu-check", "environment-change", "run", "editor"};
    return names;
}

} // namespace

QVariant toColumn(slurm::Purpose::Kind kind)
{
    return jobKindNames()[int(kind)];
}

void fromColumn(const QVariant& column, slurm::Purpose::Kind& kind)
{
    kind = slurm::Purpose::Kind(std::max<qsizetype>(jobKindNames().indexOf(column.toString()), 0));
}

QVariant toColumn(const QList<slurm::Attempt>& attempts)
{
    if (attempts.isEmpty())
        return {};
    QJsonArray list;
    for (const slurm::Attempt& attempt : attempts) {
        QJsonObject object;
        forEachField(attempt, [&](QStringView name, const auto& value) {
            object.insert(name, QJsonValue::fromVariant(toColumn(value)));
        });
        list.append(object);
    }
    return QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

void fromColumn(const QVariant& column, QList<slurm::Attempt>& attempts)
{
    if (column.isNull())
        return;
    const QJsonArray list = QJsonDocument::fromJson(column.toString().toUtf8()).array();
    for (const QJsonValue item : list) {
        forEachField(attempts.emplaceBack(),
                     [&](QStringView name, auto& value) { fromColumn(item[name].toVariant(), value); });
    }
}

} // namespace outrigger::cluster
