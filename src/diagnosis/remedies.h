#pragma once

#include "diagnosis/repair.h"

// The single fixes behind repair(). Each changes `rerun` and says what it did, or says why it cannot help.

namespace outrigger::diagnosis::remedies {

using history::Rerun;
using Outcome = Result<QString>;

Outcome moreTime(Rerun& rerun, const RepairInputs& inputs);
Outcome allowedTime(Rerun& rerun, const RepairInputs& inputs);
Outcome moreMemory(Rerun& rerun, const RepairInputs& inputs);
Outcome gpu(Rerun& rerun, const RepairInputs& inputs);
Outcome otherNode(Rerun& rerun, const QString& node);
Outcome requeue(Rerun& rerun);
Outcome siteRules(Rerun& rerun, const RepairInputs& inputs);

Outcome lines(Rerun& rerun, const QStringList& lines);
Outcome miopenCache(Rerun& rerun, const RepairInputs& inputs);
Outcome ownPort(Rerun& rerun);
Outcome loadModule(Rerun& rerun, const QString& wanted, const RepairInputs& inputs);
Outcome moduleVersion(Rerun& rerun, const QString& module, const RepairInputs& inputs);
Outcome loginShell(Rerun& rerun);
Outcome condaHook(Rerun& rerun);
Outcome noUserSite(Rerun& rerun);
Outcome noMixedPrecision(Rerun& rerun);
Outcome rocmAsCuda(Rerun& rerun, const RepairInputs& inputs);
/// Replaces a flag of each Apptainer or Singularity command. An empty `flag` adds the replacement.
Outcome containerFlag(Rerun& rerun, const QByteArray& flag, const QByteArray& replacement);
Outcome toScratch(Rerun& rerun, const QMap<QByteArray, QByteArray>& folders, const sites::Profile& site);

} // namespace outrigger::diagnosis::remedies
