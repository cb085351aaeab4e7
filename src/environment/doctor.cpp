#include "environment/doctor.h"

#include "environment/checks.h"

namespace outrigger::environment {

Result<Chore> Finding::choreFor(const QByteArray& value) const
{
    Result<Chore> chore = makeChore(value);
    if (chore)
        chore->finding = key();
    return chore;
}

QString severityName(Finding::Severity severity)
{
    return QStringList{"error", "warning", "hint"}[int(severity)];
}

QList<Finding> examine(const Inspection& inspection)
{
    QList<Finding> findings = checkEntering(inspection);
    if (findings.isEmpty())
        findings = checkInterpreter(inspection);
    // Whatever else Python says would be about the wrong one.
    if (findings.isEmpty())
        findings = checkScripts(inspection) + checkPackages(inspection);
    findings += checkLogin(inspection) + checkStorage(inspection);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace outrigger::environment
