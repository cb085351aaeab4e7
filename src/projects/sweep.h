#pragma once

#include "core/result.h"
#include "script/script.h"

namespace outrigger::projects {

/// Sets of parameters, with a task for each. Values are text, and are never read as numbers.
struct Sweep
{
    static constexpr qsizetype mostPoints = 10'000;

    /// Gives every combination. Each line is NAME=A,B, where a value may be a range: 1..5, 0..1:0.25 or 1e-5..1e-2*10.
    static Result<Sweep> ofGrid(const QByteArrayList& lines);
    /// Gives every combination of these values, which are taken as they are.
    static Result<Sweep> ofLists(const QList<std::pair<QByteArray, QByteArrayList>>& lists);
    /// Reads rows with tabs, commas or semicolons between their cells. The first row holds the names.
    static Result<Sweep> ofRows(QByteArray text);

    bool isEmpty() const { return points.isEmpty(); }
    /// Lists each parameter's values on a line, as `ofGrid()` reads them.
    QString asGrid() const;
    /// Combines each of these points with each of the other's.
    Result<Sweep> crossedWith(const Sweep& other) const;
    /// Appends those of the other's points that are new. It must have the same names, in any order.
    Result<Sweep> extendedBy(const Sweep& other) const;
    /// Puts the point's values in place of {NAME}, as the job does.
    QByteArrayList argumentsFor(qsizetype point, QByteArrayList arguments) const;
    /// A sentence for each parameter that the script would overwrite.
    QStringList warningsFor(const script::Script& script) const;

    QByteArrayList names;
    QList<QByteArrayList> points;
    int atOnce = 0; ///< The most tasks that run at a time, or 0 for no limit.
};

} // namespace outrigger::projects
