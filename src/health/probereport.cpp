#include "health/probereport.h"

#include "core/tr.h"
#include "slurm/gres.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrigger::health {
namespace {

constexpr int mostGpusInReport = 256;
constexpr int mostUnitsInGpu = 1024;

const QStringList& verdictNames()
{
    static const QStringList names{"no-fault-found", "incomplete", "suspect", "fault"};
    return names;
}

const QStringList& outcomeNames()
{
    static const QStringList names{"skipped",  "pass", "quirk",   "warning", "could-not-run",
                                   "software", "void", "suspect", "fail"};
    return names;
}

const QStringList& environmentChecks()
{
    static const QStringList names{"miopen", "temp-space", "device-access", "visibility"};
    return names;
}

Check checkFrom(const QJsonObject& record)
{
    const QString name = record["check"].toString();
    if (record["type"] == u"begin"_s)
        return {name, Outcome::CouldNotRun, "interrupted", Tr::tr("The job ended during this check."), record};
    const qsizetype outcome = outcomeNames().indexOf(record["outcome"].toString());
    return {name, outcome < 0 ? Outcome::CouldNotRun : Outcome(outcome), record["cause"].toString(),
            record["detail"].toString(), record};
}

void addCheck(QList<Check>& checks, const QJsonObject& record)
{
    const Check check = checkFrom(record);
    const auto earlier = std::ranges::find(checks, check.name, &Check::name);
    if (earlier == checks.end())
        checks.append(check);
    else if (record["type"] == u"check"_s)
        *earlier = check;
}

/// PyTorch may number the GPUs differently from the probe, so a match by UUID or PCI address comes first.
GpuReport& gpuFor(QList<GpuReport>& gpus, const QJsonObject& record)
{
    const int number = record["gpu"].toInt();
    const QString uuid = record["uuid"].toString();
    const QString pci = record["pci"].toString();
    const auto likeness = [&](const GpuReport& gpu) {
        const bool sameUuid = !uuid.isEmpty() && gpu.uuid.compare(uuid, Qt::CaseInsensitive) == 0;
        const bool samePci = !pci.isEmpty() && gpu.pci.compare(pci, Qt::CaseInsensitive) == 0;
        return 2 * int(sameUuid) + 2 * int(samePci) + int(gpu.number == number);
    };
    const bool isOwnNumber = !record["check"].toString().startsWith("torch");
    const auto found = isOwnNumber ? std::ranges::find(gpus, number, &GpuReport::number)
                                   : std::ranges::max_element(gpus, {}, likeness);
    GpuReport& gpu = found != gpus.end() && likeness(*found) > 0 ? *found : gpus.emplaceBack(GpuReport{number});
    if (!gpu.hasIdentity()) {
        gpu.uuid = uuid;
        gpu.pci = pci;
    }
    return gpu;
}

void readGpuRecord(GpuReport& gpu, const QString& type, const QJsonObject& record)
{
    if (type == u"gpu") {
        gpu.model = record["name"].toString();
        gpu.units = std::clamp(record["units"].toInt(), 0, mostUnitsInGpu);
        if (const int place = record["slurmIndex"].toInt(-1); place >= 0)
            gpu.place = place;
    } else if (type == u"gpu-verdict") {
        gpu.verdict = verdictNamed(record["verdict"].toString());
        gpu.unitsReached = std::clamp(record["unitsReached"].toInt(), 0, gpu.units);
        for (const QJsonValue unit : record["faultyUnits"].toArray())
            gpu.faultyUnits.append(unit.toInt());
    } else {
        addCheck(gpu.checks, record);
    }
}

void readRecord(ProbeReport& report, const QJsonObject& record)
{
    const QString type = record["type"].toString();
    const bool isCheck = type == u"begin" || type == u"check";
    report.isEmulated |= record["emulated"].toBool();
    report.isInjected |= record["injected"].toBool();
    if (record.contains("gpu") && (isCheck || type == u"gpu" || type == u"gpu-verdict")) {
        if (const int number = record["gpu"].toInt(-1); number >= 0 && number < mostGpusInReport)
            readGpuRecord(gpuFor(report.gpus, record), type, record);
    } else if (isCheck) {
        addCheck(report.checks, record);
    } else if (type == u"start") {
        report.level = record["level"].toString();
        report.seed = record["seed"].toInteger();
        if (const qint64 time = record["time"].toInteger(); time > 0)
            report.startTime = time;
        report.user = record["user"].toString();
    } else if (type == u"node") {
        for (const slurm::GpuCount& some : slurm::parseGpus(record["gres"].toString()))
            report.nodeGpus += std::clamp(some.count, 0, mostGpusInReport);
    } else if (type == u"verdict") {
        report.isFinished = true;
        report.verdict = verdictNamed(record["verdict"].toString());
        report.frameworkVerdict = verdictNamed(record["framework"].toString());
        report.detail = record["detail"].toString();
    }
}

} // namespace

QString nameOf(Verdict verdict)
{
    return verdictNames()[int(verdict)];
}

QString nameOf(Outcome outcome)
{
    return outcomeNames()[int(outcome)];
}

Verdict verdictNamed(const QString& name)
{
    const qsizetype index = verdictNames().indexOf(name);
    return index < 0 ? Verdict::Incomplete : Verdict(index);
}

bool Check::isEnvironment() const
{
    return environmentChecks().contains(name);
}

bool Check::isFramework() const
{
    return name.startsWith("torch") || name == u"tensorflow";
}

ProbeReport ProbeReport::parse(const QByteArray& lines)
{
    ProbeReport report;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        if (record["v"] == 1)
            readRecord(report, record);
    }
    std::ranges::sort(report.gpus, {}, &GpuReport::number);
    const auto isVoid = [](const GpuReport& gpu) {
        return std::ranges::count(gpu.checks, Outcome::Void, &Check::outcome) > 0;
    };
    if (std::ranges::any_of(report.gpus, isVoid)) {
        report.frameworkVerdict = Verdict::Incomplete;
        for (GpuReport& gpu : report.gpus) {
            gpu.verdict = Verdict::Incomplete;
            gpu.faultyUnits.clear();
        }
    }
    return report;
}

int ProbeReport::gpusChecked() const
{
    return int(gpus.size() - std::ranges::count(gpus, Verdict::Incomplete, &GpuReport::verdict));
}

int ProbeReport::gpusGranted() const
{
    const auto count = std::ranges::find(checks, u"gpu-count"_s, &Check::name);
    return count == checks.end() ? 0 : count->record["expected"].toInt(int(gpus.size()));
}

QMap<QString, Verdict> ProbeReport::conclusions() const
{
    QMap<QString, Verdict> settled;
    const auto settle = [&](const QString& subject, Verdict found) {
        if (found != Verdict::Incomplete)
            settled[subject] = std::max(settled.value(subject), found);
    };
    int environmentPasses = 0;
    for (const Check& check : checks) {
        if (check.isEnvironment() && check.outcome == Outcome::Fail)
            settle(subjects::environment, Verdict::Fault);
        else if (check.isEnvironment() && check.outcome <= Outcome::Warning)
            ++environmentPasses;
        else if (check.name == u"gpu-count" && check.outcome == Outcome::Pass)
            settle(subjects::gpus, Verdict::NoFaultFound);
        else if (check.name == u"gpu-count" && check.outcome >= Outcome::Suspect)
            settle(subjects::gpus, Verdict::Suspect);
    }
    if (environmentPasses == environmentChecks().size())
        settle(subjects::environment, Verdict::NoFaultFound);
    for (const GpuReport& gpu : gpus)
        settle(gpu.subject(), gpu.verdict);
    settle(subjects::framework, frameworkVerdict);
    return settled;
}

} // namespace outrigger::health
