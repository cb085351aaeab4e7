#include "cli/checkoutput.h"

#include "cli/output.h"
#include "health/nodefindings.h"

namespace outrigger::cli {
namespace {

QJsonObject gpuIdentityToJson(const health::GpuReport& gpu)
{
    const auto known = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"uuid", known(gpu.uuid)},
            {"pci", known(gpu.pci)},
            {"slurmIndex", gpu.place ? QJsonValue(*gpu.place) : QJsonValue()}};
}

QJsonObject probeCheckToJson(const health::Check& check, QJsonObject json = {})
{
    static const QStringList notEvidence{"v", "type", "node", "check", "gpu", "uuid", "pci"};
    for (auto field = check.record.begin(); field != check.record.end(); ++field) {
        if (!notEvidence.contains(field.key()))
            json.insert(field.key(), field.value());
    }
    json.insert("name", check.name);
    json.insert("outcome", nameOf(check.outcome));
    json.insert("detail", check.detail);
    return json;
}

QJsonValue checkTimeToJson(qint64 time)
{
    return time > 0 ? isoMoment(time) : QJsonValue();
}

QJsonObject nodeCheckToJson(const health::NodeCheck& run, const QList<health::GpuFault>& standing)
{
    QJsonArray faults;
    for (const health::GpuFault& fault : standing)
        faults.append(QJsonObject{{"slurmIndex", fault.place ? QJsonValue(*fault.place) : QJsonValue()},
                                  {"found", checkTimeToJson(fault.foundAt)}});
    const health::ProbeReport& report = run.report;
    QJsonArray checks;
    QJsonArray gpus;
    if (!report.isFinished)
        checks.append(probeCheckToJson({"job", health::Outcome::CouldNotRun, {}, run.problem}));
    for (const health::Check& check : report.checks)
        checks.append(probeCheckToJson(check));
    for (const health::GpuReport& gpu : report.gpus) {
        QJsonObject json = gpuIdentityToJson(gpu);
        for (const health::Check& check : gpu.checks)
            checks.append(probeCheckToJson(check, json));
        QJsonArray faulty;
        for (const int unit : gpu.faultyUnits)
            faulty.append(unit);
        json.insert("model", gpu.model);
        json.insert("verdict", nameOf(gpu.verdict));
        json.insert("units", gpu.units);
        json.insert("unitsReached", gpu.unitsReached);
        json.insert("faultyUnits", faulty);
        gpus.append(json);
    }
    return {{"node", run.job.node},
            {"verdict", nameOf(report.verdict)},
            {"detail", report.isFinished ? report.detail : run.problem},
            {"emulated", report.isEmulated},
            {"injected", report.isInjected},
            {"job", run.jobId ? QString::number(*run.jobId) : QJsonValue()},
            {"seed", report.seed ? QJsonValue(*report.seed) : QJsonValue()},
            {"checked", checkTimeToJson(run.ranAt())},
            {"standingFaults", faults},
            {"gpus", run.job.nodeGpus},
            {"gpusChecked", report.gpusChecked()},
            {"gpuResults", gpus},
            {"messages", run.messages},
            {"checks", checks}};
}

void printNodeCheck(const health::NodeCheck& run, bool withTime)
{
    const health::ProbeReport& report = run.report;
    QStringList facts{health::verdictInWords(report)};
    if (!report.level.isEmpty())
        facts << health::coverageInWords(run);
    int units = 0;
    int reached = 0;
    for (const health::GpuReport& gpu : report.gpus) {
        units += gpu.units;
        reached += gpu.unitsReached;
    }
    if (units > 0)
        facts << Tr::tr("%1 of %2 compute units tested").arg(reached).arg(units);
    if (report.isInjected)
        facts << Tr::tr("A fault was simulated");
    if (withTime && run.ranAt() > 0)
        facts << Tr::tr("Checked on %1").arg(localMoment(run.ranAt()));
    printLine(run.job.node + ": " + facts.join(". ") + u'.');
    for (const health::NodeFinding& finding : health::findingsOf(run)) {
        QStringList lines = finding.evidence.split(u'\n', Qt::SkipEmptyParts) << finding.text;
        for (const QByteArray& line : finding.scriptLines)
            lines << "  " + QString::fromUtf8(line);
        printLine("  " + finding.title + "\n    " + lines.join("\n    "));
    }
}

} // namespace

int printChecks(const Invocation& invocation, const cluster::ClusterPtr& cluster, QList<health::NodeCheck> checks)
{
    std::ranges::stable_sort(checks, {}, [](const health::NodeCheck& check) { return check.job.node; });
    health::Verdict worst = health::Verdict::NoFaultFound;
    QJsonArray list;
    const bool isLast = invocation.options().isSet("last");
    QString nodeBefore;
    for (const health::NodeCheck& check : std::as_const(checks)) {
        worst = std::max(worst, check.report.verdict);
        const bool isFirst = std::exchange(nodeBefore, check.job.node) != check.job.node;
        const QList<health::GpuFault> standing =
            invocation.servicesOf(cluster).faults().known().standingOn(check.job.node);
        if (invocation.wantsJson()) {
            if (isFirst || !isLast)
                list.append(nodeCheckToJson(check, standing));
        } else if (invocation.options().isSet("report") && (!check.job.script.isEmpty() || check.report.isByGuard())) {
            printLine(health::supportReport(invocation.operands().first(), check, standing));
        } else {
            printNodeCheck(check, isLast);
            for (const health::GpuFault& fault : standing) {
                if (isFirst && (isLast || fault.foundAt != check.ranAt()))
                    printLine("  " + fault.describe());
            }
        }
    }
    if (invocation.wantsJson())
        printJson(list);
    if (worst == health::Verdict::Incomplete)
        return CouldNotDo;
    return worst == health::Verdict::NoFaultFound ? Done : FoundProblem;
}

} // namespace outrigger::cli
