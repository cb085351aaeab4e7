#pragma once

#include "core/filesystem.h"
#include "core/text.h"
#include "core/tr.h"
#include "environment/doctor.h"

// The doctor's checks. Each judges an inspection, and asks the cluster nothing.

namespace outrigger::environment {

using Findings = QList<Finding>;
using Severity = Finding::Severity;

/// Whether the modules load, the container starts and the folder is an environment.
Findings checkEntering(const Inspection& inspection);
Findings checkInterpreter(const Inspection& inspection);
Findings checkScripts(const Inspection& inspection);
Findings checkPackages(const Inspection& inspection);
/// PATH, kernels, and what the site requires.
Findings checkLogin(const Inspection& inspection);
/// Quotas and caches.
Findings checkStorage(const Inspection& inspection);

/// For a fix that takes no value.
inline std::function<Result<Chore>(const QByteArray&)> always(const Chore& chore)
{
    return [chore](const QByteArray&) { return chore; };
}

/// The start of a fix that touches the examined environment.
inline ChoreScript checkedScript(const Inspection& inspection, const ImportCheck& imports = {})
{
    return ChoreScript().enter(inspection.choice, inspection.profile).check(imports);
}

inline QByteArray startupFile(const Inspection& inspection)
{
    return inspection.home.first("startup")[0];
}

/// The first few, joined by commas.
inline QString someOf(const QStringList& names)
{
    constexpr qsizetype mostShown = 6;
    return names.mid(0, mostShown).join(", ") + (names.size() > mostShown ? u", …"_s : QString());
}

} // namespace outrigger::environment
