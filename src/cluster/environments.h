#pragma once

#include "core/task.h"

#include <QByteArrayList>

namespace outrigger::cluster {

class Cluster;

/// What a job could run in, as absolute paths.
struct Environments
{
    QByteArrayList python; ///< Folders of venvs and conda environments.
    QByteArrayList images;
};

/// Those made here, and what a shallow look in the home folder and the site's folders finds. It is for suggestions,
/// so a failure finds nothing.
Task<Environments> findEnvironments(std::shared_ptr<Cluster> cluster);

} // namespace outrigger::cluster
