#pragma once

#include "experiments/metricskeeper.h"

namespace outrigger::experiments {

/// A run with all that is known of it at one moment. Any thread may read it.
struct RunState
{
    static RunState of(const projects::Run& run, cluster::Cluster& cluster, const MetricsKeeper& metrics);

    /// A task that is being run again has none of its last try's.
    TaskCurves curvesOf(const projects::RunTask& task) const;

    projects::Run run;
    QString clusterName;
    cluster::SnapshotPtr queue;
    RunCurves curves;
};

/// A table with a row for each task of some runs: the parameters that differ, and each metric's last and best value.
struct Comparison
{
    struct Row
    {
        qint64 cluster = 0;
        QString run;
        QString title;
        projects::RunTask task;
        QHash<QString, QString> parameters;
        QHash<QString, TaskCurves::Metric> metrics;
        QString remark;
        bool isAlarming = false; ///< Its loss has turned NaN, or its curve has started over.
    };

    struct Column
    {
        enum class Kind { Title, State, Parameter, Last, Best, Remark };

        bool operator==(const Column&) const = default;

        Kind kind = Kind::Title;
        QString name;
    };

    static constexpr qsizetype mostMetrics = 40;

    /// For the metrics in `reversed`, the best value is at the other end than their names suggest.
    static Comparison of(const QList<RunState>& runs, const QSet<QString>& reversed = {});

    QString titleOf(const Column& column) const;
    /// A number, text, or null for what is unknown. A value that is not finite is the text "NaN".
    QJsonValue valueOf(const Row& row, const Column& column) const;
    QString textOf(const Row& row, const Column& column) const;
    /// Numbers are ordered by value. Rows that lack one come last in either direction.
    void sortBy(const Column& column, Qt::SortOrder order);
    QByteArray toCsv() const;

    QList<Row> rows;
    QList<Column> columns;
    QStringList metrics; ///< Losses come first.
    QSet<QString> higherIsBetter;
};

/// Names the values among a script's arguments, as in --lr 0.1, --lr=0.1 and lr=0.1. Other words go by their position.
QList<std::pair<QString, QString>> parametersIn(const QByteArrayList& arguments);

} // namespace outrigger::experiments
