#pragma once

#include "files/batches.h"

namespace outrigger::files {

/// Copies new small files many at a time, as tar archives, since SFTP takes several round trips for each file. An
/// archive is unpacked into a hidden folder, and its entries get their names only once all are whole.
///
/// What has arrived is taken out of `files` and `plan->folders`. Whatever meets any trouble stays there, so that the
/// usual way can copy it or say why not. It fails only if it is stopped or the cluster does not answer.
Task<Result<>> copyInBundles(Route route, CopyPlan* plan, QList<FileCopy>* files, std::shared_ptr<Parts> parts,
                             std::shared_ptr<CopyProgress> progress);

} // namespace outrigger::files
