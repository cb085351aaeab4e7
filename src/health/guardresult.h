#pragma once

#include "health/probereport.h"

#include <QMap>

namespace outrigger::health {

/// What the guard found and did before one attempt of a job. See docs/guard.md.
struct GuardResult
{
    /// `Asked` is a check of a running job's GPUs, which changes nothing.
    enum class Action { Passed, Unchecked, Warned, Moved, Stopped, Asked };

    bool operator==(const GuardResult&) const = default;

    /// Reads what the name of its file says. Nothing if that is no such name.
    static std::optional<GuardResult> named(const QString& name);
    /// Accepts any bytes, and returns the probe's records by node.
    QMap<QString, QByteArray> read(const QByteArray& lines);

    bool keptScriptFromStarting() const { return action == Action::Moved || action == Action::Stopped; }
    QString actionName() const;
    /// Returns text such as "Moved from nid002002: GPU 5 gave wrong results".
    QString inWords() const;

    QString name;
    qint64 time = 0; ///< Seconds since 1970, by the node's clock.
    QString job;
    int restarts = 0;
    Action action = Action::Unchecked;

    QString badNodes; ///< A host list.
    QString cause;    ///< The probe's name for the first finding there. Empty if an earlier job had found the fault.
    std::optional<int> place;
    QString detail;
    int gpusChecked = 0;
    QString gpus; ///< As `HeldGpus::text`.
    bool isEmulated = false;
    bool isMended = false;
};

} // namespace outrigger::health
