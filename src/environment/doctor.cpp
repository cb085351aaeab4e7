#include "environment/doctor.h"

#include "environment/checks.h"

namespace outrigger::environment {

Result<EnvironmentChange> DoctorFinding::changeFor(const QByteArray& value) const
{
    Result<EnvironmentChange> change = makeChange(value);
    if (change)
        change->finding = key();
    return change;
}

QString severityName(DoctorFinding::Severity severity)
{
    return QStringList{"error", "warning", "hint"}[int(severity)];
}

QList<DoctorFinding> examine(const Inspection& inspection)
{
    QList<DoctorFinding> findings = checkEntering(inspection);
    if (findings.isEmpty())
        findings = checkInterpreter(inspection);
    // If the Python itself has a problem, findings about its scripts and packages would be misleading.
    if (findings.isEmpty())
        findings = checkScripts(inspection) + checkPackages(inspection);
    findings += checkLogin(inspection) + checkStorage(inspection);
    std::ranges::stable_sort(findings, {}, &DoctorFinding::severity);
    return findings;
}

bool isFixed(const QString& key, const Inspection& inspection)
{
    static const QStringList ofAccount{"user-bin", "kernel", "cache", "cache-link", "site-group", "site-variable"};
    const QString check = key.section(u' ', 0, 0);
    const bool pythonRuns = checkEntering(inspection).isEmpty() && checkInterpreter(inspection).isEmpty();
    // A fix that installs another unsuitable build of PyTorch has not cured the problem.
    const auto remains = [&](const DoctorFinding& finding) {
        return finding.key() == key
               || (check.startsWith(u"torch-") && finding.check.startsWith(u"torch-")
                   && finding.severity == DoctorFinding::Severity::Error);
    };
    return (pythonRuns || ofAccount.contains(check)) && std::ranges::none_of(examine(inspection), remains);
}

} // namespace outrigger::environment
