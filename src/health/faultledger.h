#pragma once

#include "health/faults.h"
#include "health/ledger.h"

// The faulty GPUs in the store. These run on its thread, inside the transactions of CheckLedger.

namespace outrigger::health {

/// Opens, renews and clears the faults of the check's node. `history` is that node's.
void noteFaults(store::Database& database, qint64 cluster, const NodeCheck& check, const QList<NodeCheck>& history);
/// Returns false if it is known already.
bool addGuardResult(store::Database& database, qint64 cluster, const GuardResult& result);
/// The guard's results are many and never change, so only those that `earlier` lacks are read.
KnownFaults readFaults(store::Database& database, qint64 cluster, const KnownFaults& earlier);

} // namespace outrigger::health
