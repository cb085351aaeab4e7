#pragma once

#include "services/clusterservices.h"

namespace outrigger::services {

struct SearchHit
{
    enum class Kind { Job, Run, Node };

    Kind kind = Kind::Job;
    QString id;
    QString title;
    QString state;
    bool isExact = false; ///< Its whole name or id was typed.
};

/// Finds the user's jobs and runs, newest first, and the GPU nodes, in what is known already. Each word must occur in
/// the name, the id, a run's arguments or the cluster's name. It gives at most `most` of each kind, and as many exact
/// ones.
QList<SearchHit> search(ClusterServices& services, const QStringList& words, qsizetype most);

} // namespace outrigger::services
