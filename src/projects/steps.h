#pragma once

#include "projects/stretches.h"

namespace outrigger::projects {

/// One step of a pipeline, as outrigger.toml or the user describes it.
struct Step
{
    static constexpr qsizetype most = 30;

    QString name;
    QByteArray script; ///< From the project's folder.
    QByteArrayList arguments;
    QStringList after;
    QByteArrayList grid; ///< See `Sweep::ofGrid()`.
    Stretches stretches;
};

/// Checks the steps, and puts each after those that it waits for. Otherwise they keep their order.
Result<QList<Step>> inRunningOrder(QList<Step> steps);

} // namespace outrigger::projects
