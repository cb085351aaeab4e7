#pragma once

#include "core/filesystem.h"
#include "core/text.h"
#include "core/tr.h"
#include "environment/doctor.h"

// The doctor's checks. Each judges an inspection, and asks the cluster nothing.

namespace outrigger::environment {

using DoctorFindings = QList<DoctorFinding>;
using Severity = DoctorFinding::Severity;

/// Whether the modules load, the container starts and the folder is an environment.
DoctorFindings checkEntering(const Inspection& inspection);
DoctorFindings checkInterpreter(const Inspection& inspection);
DoctorFindings checkScripts(const Inspection& inspection);
DoctorFindings checkPackages(const Inspection& inspection);
/// PATH, kernels, and what the site requires.
DoctorFindings checkLogin(const Inspection& inspection);
/// Quotas and caches.
DoctorFindings checkStorage(const Inspection& inspection);

/// Wraps a change as a `makeChange` function that ignores its value.
inline std::function<Result<EnvironmentChange>(const QByteArray&)> always(const EnvironmentChange& change)
{
    return [change](const QByteArray&) { return change; };
}

/// Starts the script of a fix that changes the examined environment, with a check of its imports.
inline ChangeScript checkedScript(const Inspection& inspection, const ImportCheck& imports = {})
{
    return ChangeScript().enter(inspection.choice, inspection.profile).check(imports);
}

inline QByteArray startupFile(const Inspection& inspection)
{
    return inspection.home.first("startup")[0];
}

/// Returns the first few names, joined by commas.
inline QString someOf(const QStringList& names)
{
    constexpr qsizetype mostShown = 6;
    return names.mid(0, mostShown).join(", ") + (names.size() > mostShown ? u", …"_s : QString());
}

} // namespace outrigger::environment
