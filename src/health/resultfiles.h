#pragma once

#include "cluster/connection.h"
#include "health/ledger.h"

// What check jobs write to the state folder.

namespace outrigger::health {

/// Moves the results of those that have ended to the ledger. One with a `problem` is taken as it is, ended or not.
Task<Result<>> collectResults(QPointer<cluster::Connection> connection, CheckLedger ledger, QList<NodeCheck> checks,
                              CheckLedger::Shown shown);
Task<> removeResults(cluster::Connection* connection, QByteArrayList tags);
/// Removes what was left behind by checks that the ledger knows to be over. No other file is provably ours.
Task<> removeLeftResults(QPointer<cluster::Connection> connection, CheckLedger ledger);

} // namespace outrigger::health
