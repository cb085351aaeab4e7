#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include <cmath>
#include <optional>

namespace outrigger::diagnosis {

/// One value of a curve. A position that its line does not name is NaN.
struct CurveSample
{
    qint64 number = 0; ///< Counts the curve's values from 1.
    qint64 offset = 0; ///< Where its line starts in the file.
    double epoch = NAN;
    double step = NAN;
    double value = NAN;
};

/// A curve as it is drawn.
struct Trace
{
    enum class Axis { Step, Epoch, Count };

    /// Returns the points with a moving average in place of each value. `weight` runs from 0, for none, to below 1.
    QList<QPointF> smoothed(double weight) const;

    Axis axis = Axis::Count;
    QList<QPointF> points; ///< A y of NaN marks where the position goes back.
    std::optional<double> nanAt;
};

/// The values of one name in a log, such as "loss". The extremes and the last value are exact, and the rest is sampled.
struct Curve
{
    /// Appends what a later piece of the file holds.
    void add(const Curve& later);
    /// Keeps about `most` samples. `stretches` holds the offsets at which a run's stretches begin.
    void thinOut(qsizetype most, const QList<qint64>& stretches);
    double last() const { return samples.last().value; }
    /// False for counters, constants and names that merely occur, as in a printed configuration.
    bool isMeasurement() const;
    /// Returns true if a later stretch begins where the first did, and so has not resumed from a checkpoint.
    bool startsOver(const QList<qint64>& stretches) const;
    /// Goes by the step if that rises, or else by the epoch, or else by the count of values.
    Trace trace(const QList<qint64>& stretches) const;

    QString name;
    qint64 reports = 0;
    double lowest = NAN; ///< Of the finite values.
    double highest = NAN;
    QList<CurveSample> samples; ///< Never empty.
    std::optional<CurveSample> firstNan;
};

/// Returns true for names such as "accuracy" and "reward".
bool isHigherBetter(const QString& name);
/// Returns text such as "by step".
QString axisInWords(Trace::Axis axis);

} // namespace outrigger::diagnosis
