#pragma once

#include "script/lint.h"

#include <QJsonObject>

namespace outrigger::projects {

/// How a run goes on past its time limit. Each stretch is one start of its script.
struct Stretches
{
    static constexpr int mostMore = 100;

    static QByteArrayList signalNames() { return {"USR1", "USR2", "TERM", "INT", "HUP"}; }
    /// What a script needs whose time limit is more than it may have. Empty for any other.
    static std::optional<Stretches> neededBy(const script::Script& script, const script::Target& target);
    static Stretches fromJson(const QJsonObject& object);

    QJsonObject toJson() const;
    Result<> check() const;
    /// Fills in the signal and the notice where they are empty: from the script's --signal, or else as is usual.
    Stretches settledFor(const script::Script& script, const script::Target& target) const;
    /// The time limit of one stretch: the script's, or the most that it may have. Empty if it is not known.
    static std::optional<Seconds> lengthFor(const script::Script& script, const script::Target& target);

    int more = 0; ///< How many may follow the first.
    QByteArray signal;
    Seconds notice{0}; ///< How long before the limit the signal is sent.
};

} // namespace outrigger::projects
