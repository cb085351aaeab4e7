#pragma once

#include "cluster/cluster.h"

namespace outrigger::environment {

/// What a script printed with `fact` (resources/remote/environment/facts.sh).
class Facts
{
public:
    using Values = std::array<QByteArray, 4>;

    Facts() = default;
    explicit Facts(const QByteArray& output);

    bool has(const QByteArray& name) const { return m_facts.contains(name); }
    QList<Values> all(const QByteArray& name) const { return m_facts.value(name); }
    /// Returns the first fact with this name, or empty values if there is none.
    Values first(const QByteArray& name) const { return all(name).value(0); }

private:
    QHash<QByteArray, QList<Values>> m_facts;
};

/// Returns resources/remote/environment/NAME, together with the definition of `fact`.
QByteArray factScript(const QString& name);
Task<Result<Facts>> askForFacts(cluster::ClusterPtr cluster, QString name, QByteArrayList arguments,
                                ssh::Command::Lane lane = ssh::Command::Lane::Slow);

} // namespace outrigger::environment
