#include "experiments/comparison.h"

#include "core/csv.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/plainwords.h"

#include <QCollator>

#include <numeric>

namespace outrigger::experiments {

namespace {

using Kind = Comparison::Column::Kind;
using NamedValues = QList<std::pair<QString, QString>>;

NamedValues parametersOfTask(const RunState& state, const projects::RunTask& task)
{
    const projects::Run& run = state.run;
    const projects::Call call = run.batches[task.batch].repair.value_or(run.call());
    NamedValues values;
    for (qsizetype at = 0; at < run.sweep.names.size(); ++at)
        values.append({displayText(run.sweep.names[at]), displayText(run.sweep.points.value(task.number).value(at))});
    for (const auto& [name, value] : parametersIn(call.arguments)) {
        const auto fillsIn = [text = value](const QByteArray& parameter) {
            return text.contains(u'{' + QString::fromLatin1(parameter) + u'}');
        };
        if (!run.sweep.names.contains(name.toUtf8()) && std::ranges::none_of(run.sweep.names, fillsIn))
            values.append({name, value});
    }
    values.append({Tr::tr("Script"), displayText(run.scriptPath)});
    // Two runs with "main + 1 change" need not have had the same change.
    values.append({Tr::tr("Code"), u"%1 (%2)"_s.arg(run.revisionInWords(), QString::fromLatin1(run.snapshot.left(4)))});
    values.append({Tr::tr("Cluster"), state.clusterName});
    return values;
}

void addRemarks(Comparison::Row& row, const projects::Run& run, const TaskCurves& curves)
{
    QStringList remarks;
    for (const TaskCurves::Metric& metric : curves.metrics()) {
        const diagnosis::Curve& curve = metric.curve;
        // With mixed precision, a gradient's norm is infinite now and then by design.
        if (!curve.firstNan || row.isAlarming
            || (std::isfinite(curve.last()) && !curve.name.contains(u"loss", Qt::CaseInsensitive)))
            continue;
        row.isAlarming = true;
        remarks.append(
            std::isfinite(curve.firstNan->step)
                ? Tr::tr("%1 turned NaN at step %2").arg(curve.name, QString::number(curve.firstNan->step, 'f', 0))
                : Tr::tr("%1 turned NaN").arg(curve.name));
    }
    if (curves.startsOver()) {
        row.isAlarming = true;
        remarks.append(Tr::tr("Training seems to have started over"));
    }
    if (row.task.job.phase() == slurm::Phase::Failed && row.task.notes.verdict.isEmpty())
        remarks.append(slurm::outcomeInWords(row.task.job));
    remarks.append(row.task.stretchInWords(run));
    if (const projects::Batch& batch = run.batches[row.task.batch]; batch.repair && batch.repair->script != run.script)
        remarks.append(Tr::tr("Run with a changed script"));
    remarks.removeAll(QString());
    row.remark = remarks.join(u" · "_s);
}

} // namespace

RunState RunState::of(const projects::Run& run, cluster::Cluster& cluster, const MetricsKeeper& metrics)
{
    return {run, cluster.name(), cluster.jobs().snapshot(), metrics.of(run.id)};
}

TaskCurves RunState::curvesOf(const projects::RunTask& task) const
{
    const TaskCurves stored = curves.value(task.number);
    return stored.batch == run.batches[task.batch].key ? stored : TaskCurves();
}

NamedValues parametersIn(const QByteArrayList& arguments)
{
    static const QRegularExpression option(R"(\A--?[A-Za-z][\w.-]*\z)");
    static const QRegularExpression setting(R"(\A[-+]{0,2}([A-Za-z_][\w./-]*)=(.*)\z)");
    NamedValues values;
    const auto add = [&](const QString& name, const QString& value) {
        const auto known = std::ranges::find(values, name, &NamedValues::value_type::first);
        known == values.end() ? values.append({name, value}) : void(known->second += u' ' + value);
    };
    int position = 0;
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        QString word = displayText(arguments[at]);
        const QString next = displayText(arguments.value(at + 1));
        if (const QRegularExpressionMatch match = setting.match(word); match.hasMatch()) {
            add(match.captured(1), match.captured(2));
        } else if (word.contains(option)) {
            const bool hasValue = at + 1 < arguments.size() && !next.contains(option) && !next.startsWith(u"--");
            add(word.mid(word.startsWith(u"--") ? 2 : 1), hasValue ? next : Tr::tr("yes"));
            at += hasValue ? 1 : 0;
        } else {
            add(u'$' + QString::number(++position), word);
        }
    }
    return values;
}

Comparison Comparison::of(const QList<RunState>& runs, const QSet<QString>& reversed)
{
    Comparison table;
    QStringList parameters;
    for (const RunState& state : runs) {
        const projects::Run& run = state.run;
        for (const projects::RunTask& task : run.tasksIn(*state.queue)) {
            Row& row = table.rows.emplaceBack(Row{run.cluster, run.id, run.title(), task});
            if (task.number >= 0)
                row.title =
                    (runs.size() > 1 ? QString(run.title() + u" · "_s) : QString()) + QString::number(task.number);
            for (const auto& [name, value] : parametersOfTask(state, task)) {
                row.parameters.insert(name, value);
                if (!parameters.contains(name))
                    parameters.append(name);
            }
            const TaskCurves curves = state.curvesOf(task);
            for (const TaskCurves::Metric& metric : curves.metrics()) {
                row.metrics.insert(metric.curve.name, metric);
                if (table.metrics.size() < mostMetrics && !table.metrics.contains(metric.curve.name))
                    table.metrics.append(metric.curve.name);
            }
            addRemarks(row, run, curves);
        }
    }

    table.columns << Column{Kind::Title} << Column{Kind::State};
    // These are wide, and would push the metrics out of view.
    const QStringList lateNames{Tr::tr("Script"), Tr::tr("Code"), Tr::tr("Cluster")};
    QList<Column> late;
    for (const QString& name : std::as_const(parameters)) {
        const auto differs = [&](const Row& row) {
            return row.parameters.value(name) != table.rows.first().parameters.value(name);
        };
        if (std::ranges::any_of(table.rows, differs))
            (lateNames.contains(name) ? late : table.columns).append({Kind::Parameter, name});
    }
    std::ranges::stable_partition(table.metrics,
                                  [](const QString& name) { return name.contains(u"loss", Qt::CaseInsensitive); });
    for (const QString& name : std::as_const(table.metrics)) {
        if (diagnosis::isHigherBetter(name) != reversed.contains(name))
            table.higherIsBetter.insert(name);
        table.columns.append({Kind::Last, name});
        if (std::ranges::any_of(table.rows, [&](const Row& row) { return row.metrics.value(name).curve.reports > 1; }))
            table.columns.append({Kind::Best, name});
    }
    table.columns << late << Column{Kind::Remark};
    return table;
}

QString Comparison::titleOf(const Column& column) const
{
    switch (column.kind) {
    case Kind::Title:
        return std::ranges::all_of(
                   rows, [this](const Row& row) { return row.run == rows.first().run && row.task.number >= 0; })
                   ? Tr::tr("Task")
                   : Tr::tr("Run name");
    case Kind::State:
        return Tr::tr("State");
    case Kind::Parameter:
        return column.name;
    case Kind::Last:
        return Tr::tr("last %1").arg(column.name);
    case Kind::Best:
        return (higherIsBetter.contains(column.name) ? Tr::tr("highest %1") : Tr::tr("lowest %1")).arg(column.name);
    case Kind::Remark:
        break;
    }
    return Tr::tr("Details");
}

QJsonValue Comparison::valueOf(const Row& row, const Column& column) const
{
    if (column.kind == Kind::Title)
        return row.title;
    if (column.kind == Kind::State)
        return row.task.stateInWords();
    if (column.kind == Kind::Remark)
        return row.remark;
    if (column.kind == Kind::Parameter)
        return row.parameters.contains(column.name) ? row.parameters.value(column.name) : QJsonValue();
    const auto metric = row.metrics.constFind(column.name);
    if (metric == row.metrics.cend())
        return {};
    const diagnosis::Curve& curve = metric->curve;
    const double best = higherIsBetter.contains(column.name) ? curve.highest : curve.lowest;
    const double value = column.kind == Kind::Last ? curve.last() : best;
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue(u"NaN"_s);
}

QString Comparison::textOf(const Row& row, const Column& column) const
{
    const QJsonValue value = valueOf(row, column);
    if (value.isNull())
        return u"–"_s;
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 6) : value.toString();
}

void Comparison::sortBy(const Column& column, Qt::SortOrder order)
{
    struct Key
    {
        int rank = 0; ///< Numbers, text, NaN, and then the unknown.
        double number = 0;
        QString text;
        qsizetype row = 0;
    };
    QList<Key> keys;
    for (const Row& row : std::as_const(rows)) {
        const QJsonValue value = valueOf(row, column);
        bool isNumber = value.isDouble();
        const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
        const bool isMissing = value.isNull() || (value.isString() && value.toString().isEmpty());
        const int rank = isMissing ? 3 : !isNumber ? 1 : std::isfinite(number) ? 0 : 2;
        keys.append({rank, number, value.toString(), keys.size()});
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(keys, [&](const Key& one, const Key& other) {
        if (one.rank != other.rank || one.rank > 1)
            return one.rank < other.rank;
        const Key& first = order == Qt::AscendingOrder ? one : other;
        const Key& second = order == Qt::AscendingOrder ? other : one;
        return one.rank == 0 ? first.number < second.number : collator.compare(first.text, second.text) < 0;
    });
    QList<Row> sorted;
    sorted.reserve(rows.size());
    for (const Key& key : std::as_const(keys))
        sorted.append(std::move(rows[key.row]));
    rows = sorted;
}

QByteArray Comparison::toCsv() const
{
    QJsonArray heading{"run", "job"};
    for (const Column& column : columns)
        heading.append(titleOf(column));
    QByteArray csv = csvLine(heading);
    for (const Row& row : rows) {
        QJsonArray cells{row.run, row.task.job.id};
        for (const Column& column : columns)
            cells.append(valueOf(row, column));
        csv += csvLine(cells);
    }
    return csv;
}

} // namespace outrigger::experiments
