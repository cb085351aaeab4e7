#include "health/nodefindings.h"

#include "core/tr.h"
#include "health/jobscript.h"
#include "script/miopen.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace outrigger::health {
namespace {

using Remedy = NodeFinding::Remedy;

struct Advice
{
    QString title;
    QString text;
    Remedy remedy = Remedy::AvoidNode;
    QByteArrayList scriptLines;
};

/// Removes the labels from a detail, since the title already shows them.
QString withoutLabels(QString detail)
{
    return detail.remove("[emulated] ").remove("[injected] ");
}

Advice environmentAdvice(const Check& check)
{
    const QString& cause = check.cause;
    if (cause == u"miopen-unwritable") {
        const QJsonArray files = check.record["files"].toArray();
        const auto isLockFolder = [](const QJsonValue& file) {
            return file[u"path"].toString().endsWith("miopen-lockfiles");
        };
        const bool hasLocks = std::any_of(files.begin(), files.end(), isLockFolder);
        const QByteArrayList lines =
            script::miopenCacheLines(hasLocks ? script::MiopenFiles::CacheAndLocks : script::MiopenFiles::Cache);
        return {Tr::tr("MIOpen cannot write its database here"),
                Tr::tr("Your models would stop with “attempt to write a readonly database”. The GPUs are not at fault. "
                       "A private cache folder fixes it; avoiding the node helps only for a while."),
                Remedy::ChangeScript, lines};
    }
    if (cause.startsWith("temp-"))
        return {cause == u"temp-unwritable" ? Tr::tr("The temporary folder cannot be written")
                                            : Tr::tr("The temporary folder is short of space"),
                Tr::tr("Give your jobs a folder of their own, and tell the cluster's support."),
                Remedy::ChangeScript,
                {"export TMPDIR=\"$SLURM_SUBMIT_DIR/tmp-$SLURM_JOB_ID\"", "mkdir -p \"$TMPDIR\""}};
    if (cause == u"masks-conflict")
        return {Tr::tr("Two visibility variables hide GPUs"),
                Tr::tr("ROCm applies one after the other. Keep only ROCR_VISIBLE_DEVICES."),
                Remedy::ChangeScript,
                {"unset CUDA_VISIBLE_DEVICES HIP_VISIBLE_DEVICES"}};
    if (cause == u"masks-empty")
        return {Tr::tr("An empty variable hides the GPUs"),
                Tr::tr("Remove it from your shell's start-up files, then check again."), Remedy::CheckAgain};
    return {Tr::tr("You cannot open the GPU driver here"), Tr::tr("Only the cluster's support can change that.")};
}

Advice inconclusiveAdvice(const Check& check)
{
    if (check.outcome == Outcome::Void)
        return {Tr::tr("This check's result cannot be trusted"),
                Tr::tr("The probe tests itself with a deliberate error, and did not detect it. Check again with "
                       "another compiler."),
                Remedy::CheckAgain};
    if (check.outcome == Outcome::Software)
        return {Tr::tr("Several GPUs gave the same wrong results"),
                Tr::tr("That points to software, not to the node. Try another version of ROCm, CUDA or PyTorch."),
                Remedy::CheckAgain};
    if (check.name == u"setup")
        return {Tr::tr("The set-up failed, so nothing was checked"),
                Tr::tr("Correct the set-up command, the prefix or the site profile's modules, and check again."),
                Remedy::CheckAgain};
    if (check.name == u"device-access" && check.cause != u"interrupted")
        return {Tr::tr("A GPU's device is missing"), Tr::tr("Jobs cannot use that GPU. Keep your jobs off the node, "
                                                            "and send the report to the cluster's support.")};
    const QString text = check.cause == u"no-compiler"
                             ? Tr::tr("Check again with a set-up command such as “module load rocm”.")
                             : Tr::tr("So it is not known whether there is a fault.");
    return {check.isFramework() ? Tr::tr("The Python check could not run") : Tr::tr("The GPU check could not run"),
            text, Remedy::CheckAgain};
}

Advice hardwareAdvice(const Check& check)
{
    const QString& cause = check.cause;
    const bool isCertain = check.outcome == Outcome::Fail;
    const QString report = Tr::tr("Keep your jobs off the node, and send the report to the cluster's support.");
    const QString soak = Tr::tr("A stress test shows whether it happens again.");
    if (cause == u"shape")
        return {
            Tr::tr("PyTorch gives wrong results for some shapes"),
            Tr::tr(
                "If another node does the same, it is the software: try a newer PyTorch, or run such layers in fp32."),
            Remedy::AvoidNode};
    if (cause == u"no-gpu" || (check.isFramework() && check.outcome == Outcome::Warning))
        return {Tr::tr("TensorFlow cannot use the GPUs"), Tr::tr("Install a build of it for this kind of GPU."),
                Remedy::CheckAgain};

    const QString tell = Tr::tr("Keep your jobs off the node for now, and send the report to the cluster's support.");
    const QMap<QString, QString> conditions{
        {"occupied", Tr::tr("Another process holds its memory")},
        {"busy", Tr::tr("Another process keeps it busy")},
        {"throttled", Tr::tr("The GPU has slowed itself down (throttling)")},
        {"hot", Tr::tr("It runs very hot")},
        {"narrow-link", Tr::tr("The GPU's PCIe link has fewer lanes than it should")},
        {"retirement-pending", Tr::tr("Bad memory is still in use")},
        {"retirement-failed", Tr::tr("Bad memory could not be taken out of use")},
        {"slower-than-earlier", Tr::tr("Far slower than this model was in earlier checks")},
        {"slow-link", Tr::tr("Copies to another GPU are slow")}};
    if (conditions.contains(cause))
        return {conditions[cause], tell};
    if (cause == u"stopped-with-peer")
        return {Tr::tr("It stopped together with a faulty GPU"), Tr::tr("It passed the same check when it ran alone."),
                Remedy::CheckAgain};

    const qsizetype units = check.record["faultyUnits"].toArray().size();
    const QMap<QString, QString> titles{
        {"unit", units == 1 ? Tr::tr("One compute unit gives wrong results")
                            : Tr::tr("%n compute units give wrong results", nullptr, int(units))},
        {"address", Tr::tr("Memory holds wrong data")},
        {"not-repeated", Tr::tr("Results were wrong once")},
        {"hang", Tr::tr("A check hung")},
        {"crash", Tr::tr("A check crashed")},
        {"runtime-error", Tr::tr("The driver gave an error")},
        {"link", Tr::tr("Copies to another GPU go wrong")},
        {"ecc-uncorrected", Tr::tr("Memory had an error that ECC could not correct")},
        {"ecc-corrected", Tr::tr("ECC corrected memory errors")},
        {"ecc-earlier", Tr::tr("Memory had uncorrected errors earlier")},
        {"slow", Tr::tr("Far slower than identical GPUs")},
        {"gpus-missing", Tr::tr("GPUs are missing")}};
    const bool needsReport = isCertain || cause == u"gpus-missing";
    return {titles.value(cause, Tr::tr("Wrong results from an unknown part of the GPU")), needsReport ? report : soak,
            needsReport ? Remedy::AvoidNode : Remedy::Soak};
}

QString evidenceOf(const Check& check)
{
    const QJsonValue file = check.record["files"][0];
    if (!file.isObject())
        return withoutLabels(check.detail);
    return Tr::tr("%1 belongs to %2, with mode %3.")
        .arg(file[u"path"].toString(), file[u"owner"].toString(), file[u"mode"].toString());
}

NodeFinding findingFor(const NodeCheck& run, const Check& check, const GpuReport* gpu)
{
    const bool isOpen = check.outcome >= Outcome::CouldNotRun && check.outcome <= Outcome::Void;
    const Advice advice = isOpen                  ? inconclusiveAdvice(check)
                          : check.isEnvironment() ? environmentAdvice(check)
                                                  : hardwareAdvice(check);
    NodeFinding finding{check.outcome,
                        subjects::gpus,
                        advice.title,
                        advice.text,
                        evidenceOf(check),
                        advice.remedy,
                        advice.scriptLines,
                        run.report.isEmulated && !check.isEnvironment(),
                        run.id};
    if (isOpen)
        finding.subject = subjects::latest;
    else if (check.isEnvironment())
        finding.subject = subjects::environment;
    else if (check.isFramework())
        finding.subject = subjects::framework;
    else if (gpu)
        finding.subject = gpu->subject();

    if (gpu && !isOpen)
        finding.title = Tr::tr("%1: %2").arg(gpuInWords(*gpu), finding.title);
    const auto sound = std::ranges::count(run.report.gpus, Verdict::NoFaultFound, &GpuReport::verdict);
    if (gpu && check.outcome == Outcome::Fail && sound > 0)
        finding.text.prepend((sound == 1 ? Tr::tr("Another GPU passed the same checks.")
                                         : Tr::tr("%n other GPUs passed the same checks.", nullptr, int(sound)))
                             + u' ');
    if (check.cause == u"build-failed" || check.cause == u"no-result" || check.cause == u"no-python"
        || check.name == u"setup")
        finding.evidence = (finding.evidence + u'\n' + run.messages.section(u'\n', -4)).trimmed();
    if (finding.isEmulated)
        finding.title = Tr::tr("%1 (emulated)").arg(finding.title);
    return finding;
}

QString resultInWords(const Check& check)
{
    const qint64 wrong = check.record["wrong"].toInteger();
    switch (check.outcome) {
    case Outcome::Skipped:
        return Tr::tr("Not run");
    case Outcome::Pass:
        return Tr::tr("No fault found");
    case Outcome::Quirk:
        return check.cause == u"shared" ? Tr::tr("Shared (normal here)") : Tr::tr("Rounded to 0 (normal)");
    case Outcome::Warning:
        return Tr::tr("Warning");
    case Outcome::CouldNotRun:
        return Tr::tr("Could not run");
    case Outcome::Software:
        return Tr::tr("Software problem");
    case Outcome::Void:
        return Tr::tr("Result not valid");
    case Outcome::Suspect:
        return Tr::tr("Suspect");
    case Outcome::Fail:
        break;
    }
    if (wrong > 0)
        return wrong == 1 ? Tr::tr("1 wrong value") : Tr::tr("%1 wrong values").arg(QLocale().toString(wrong));
    return check.isEnvironment() ? Tr::tr("Fails for your account") : Tr::tr("Fault");
}

QString compactJson(QJsonObject record)
{
    for (const char* repeated : {"v", "type", "node", "detail", "emulated", "injected"})
        record.remove(QLatin1String(repeated));
    return QString::fromUtf8(QJsonDocument(record).toJson(QJsonDocument::Compact));
}

} // namespace

QList<NodeFinding> findingsOf(const NodeCheck& check)
{
    QList<NodeFinding> findings;
    const bool isVoid = std::ranges::any_of(check.report.gpus, [](const GpuReport& gpu) {
        return std::ranges::count(gpu.checks, Outcome::Void, &Check::outcome) > 0;
    });
    const auto add = [&](const QList<Check>& checks, const GpuReport* gpu) {
        for (const Check& each : checks) {
            const bool isMoot = each.cause == u"not-reached" || each.cause == u"interrupted"
                                || (isVoid && gpu && each.outcome != Outcome::Void);
            if (each.outcome < Outcome::Warning || isMoot)
                continue;
            const NodeFinding finding = findingFor(check, each, gpu);
            if (std::ranges::count(findings, finding.title, &NodeFinding::title) == 0)
                findings.append(finding);
        }
    };
    add(check.report.checks, nullptr);
    for (const GpuReport& gpu : check.report.gpus)
        add(gpu.checks, &gpu);
    if (!check.report.isFinished) {
        findings.append({.subject = subjects::latest,
                         .title = Tr::tr("The check did not finish"),
                         .text = Tr::tr("So it is not known whether there is a fault."),
                         .evidence = (check.problem + u'\n' + check.messages.section(u'\n', -4)).trimmed(),
                         .check = check.id});
    }
    std::ranges::stable_sort(findings, std::greater(), &NodeFinding::outcome);
    return findings;
}

QList<NodeFinding> standingFindings(const NodeHealth& health, const QList<NodeCheck>& history)
{
    QList<NodeFinding> standing;
    for (const NodeCheck& check : history) {
        for (const NodeFinding& finding : findingsOf(check)) {
            const bool isLatest = health.answers.value(subjects::latest).check == check.id;
            if (isLatest || health.answers.value(finding.subject).check == check.id)
                standing.append(finding);
        }
    }
    std::ranges::stable_sort(standing, std::greater(), &NodeFinding::outcome);
    return standing;
}

QList<NodeCheck> standingChecks(const NodeHealth& health, const QList<NodeCheck>& history)
{
    // A faulty GPU comes before a broken environment.
    QHash<qint64, std::pair<Verdict, bool>> weights;
    for (const auto& [subject, answer] : health.answers.asKeyValueRange()) {
        if (answer.verdict >= Verdict::Suspect || subject == subjects::latest) {
            const bool isHardware = subject != subjects::latest && subject != subjects::environment;
            weights[answer.check] = std::max(weights.value(answer.check), std::pair(answer.verdict, isHardware));
        }
    }
    QList<NodeCheck> checks;
    for (const NodeCheck& check : history) {
        if (weights.contains(check.id))
            checks.emplaceBack(check).report.verdict = weights[check.id].first;
    }
    std::ranges::stable_sort(checks, std::greater(), [&](const NodeCheck& check) { return weights.value(check.id); });
    if (checks.size() > 1 && checks.last().report.verdict == Verdict::NoFaultFound)
        checks.removeLast();
    return checks;
}

QList<CheckRow> rowsOf(const ProbeReport& report, const GpuReport* gpu)
{
    const QList<std::pair<QString, QString>> families{
        {Tr::tr("Environment"), "setup|miopen|temp-space|device-access|visibility"},
        {Tr::tr("Model and ECC errors"), "gpu-count|identity|ecc"},
        {Tr::tr("Other processes"), "neighbours"},
        {Tr::tr("Heat and PCIe link"), "condition"},
        {Tr::tr("Data transfers"), "copy|peer-copy"},
        {Tr::tr("Memory"), "memory"},
        {Tr::tr("Arithmetic"), "integer|fp32|fp64|shared-memory|shuffle|atomics"},
        {Tr::tr("Matrix maths"), "matrix-.*"},
        {Tr::tr("Very small numbers"), "tiny-.*"},
        {Tr::tr("Speed"), "speed"},
        {Tr::tr("PyTorch"), "torch.*"},
        {Tr::tr("TensorFlow"), "tensorflow"}};
    QList<Check> checks = report.checks;
    for (const GpuReport& each : report.gpus) {
        if (!gpu || gpu == &each)
            checks += each.checks;
    }
    QList<CheckRow> rows;
    for (const auto& [title, names] : families) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(names));
        Check worst{.outcome = Outcome::Skipped};
        for (const Check& check : std::as_const(checks)) {
            if (check.name.contains(pattern) && (check.outcome > worst.outcome || worst.name.isEmpty()))
                worst = check;
        }
        if (names == u"tensorflow" && worst.outcome == Outcome::Skipped)
            continue;
        const bool isWorthNaming = worst.outcome > Outcome::Pass;
        rows.append({title, worst.outcome, resultInWords(worst),
                     isWorthNaming ? worst.name + ": " + worst.detail : worst.detail});
    }
    return rows;
}

QString verdictInWords(Verdict verdict)
{
    return QStringList{Tr::tr("No fault found"), Tr::tr("Could not run"), Tr::tr("Suspect"),
                       Tr::tr("Fault")}[int(verdict)];
}

QString verdictInWords(const ProbeReport& report)
{
    const bool isPartial = report.verdict == Verdict::Incomplete && report.gpusChecked() > 0;
    return isPartial ? Tr::tr("Partly checked") : verdictInWords(report.verdict);
}

QString gpuInWords(const GpuReport& gpu)
{
    return gpu.place ? Tr::tr("GPU %1").arg(*gpu.place) : Tr::tr("GPU %1 of the job").arg(gpu.number);
}

QString coverageInWords(const NodeCheck& check)
{
    const ProbeReport& report = check.report;
    if (report.level == u"environment")
        return Tr::tr("Environment only");
    if (report.isByGuard()) {
        const QString text = Tr::tr("Checked by a job's guard: %1 of the node's GPUs").arg(report.gpusChecked());
        return report.isEmulated ? Tr::tr("%1 (emulated)").arg(text) : text;
    }
    const int all = std::max(check.job.nodeGpus, int(report.gpus.size()));
    return (report.isEmulated ? Tr::tr("%1 of %2 emulated GPUs checked") : Tr::tr("%1 of %2 GPUs checked"))
        .arg(report.gpusChecked())
        .arg(all);
}

QString supportReport(const QString& clusterName, const NodeCheck& check, const QList<GpuFault>& standing)
{
    const ProbeReport& report = check.report;
    QStringList lines{u"GPU check of node %1 on %2: %3"_s.arg(check.job.node, clusterName, nameOf(report.verdict))};
    if (report.isEmulated)
        lines << "EMULATED: the GPU checks ran on the CPU, and say nothing about any hardware.";
    if (report.isInjected)
        lines << "INJECTED: a fault was planted on purpose.";
    lines << (report.isFinished ? withoutLabels(report.detail) : check.problem);
    for (const GpuFault& fault : standing)
        lines << u"STILL FAULTY: %1, found at %2. No later check has cleared it."_s.arg(
            fault.place ? u"the GPU with Slurm index %1"_s.arg(*fault.place) : u"a GPU of this node"_s,
            isoMoment(fault.foundAt));
    lines << QString();
    lines << "Collected: " + isoMoment(check.changedAt);
    if (check.jobId)
        lines << u"Slurm job: %1"_s.arg(*check.jobId);
    if (!report.user.isEmpty())
        lines << "User: " + report.user << "Level: " + report.level;
    lines << u"GPUs checked: %1"_s.arg(report.gpusChecked())
                 + (report.isByGuard() ? QString() : u" of %1"_s.arg(check.job.nodeGpus));

    const auto addEvidence = [&](const QList<Check>& checks) {
        for (const Check& each : checks) {
            if (each.outcome >= Outcome::Warning && each.cause != u"not-reached")
                lines << u"  %1, %2: %3"_s.arg(each.name, nameOf(each.outcome), each.detail)
                      << "    " + compactJson(each.record);
        }
    };
    addEvidence(report.checks);
    for (const GpuReport& gpu : report.gpus) {
        QStringList identity{gpu.place ? u"Slurm index %1"_s.arg(*gpu.place) : QString(), gpu.model,
                             gpu.pci.isEmpty() ? QString() : "PCI " + gpu.pci, gpu.uuid};
        identity.removeAll(QString());
        lines << u"GPU (%1): %2, %3 of %4 compute units reached"_s.arg(
            identity.join(", "), nameOf(gpu.verdict), QString::number(gpu.unitsReached), QString::number(gpu.units));
        addEvidence(gpu.checks);
    }
    if (report.verdict != Verdict::NoFaultFound && !check.messages.isEmpty())
        lines << QString() << "The job's standard error ended with:" << check.messages;

    if (report.isByGuard())
        return lines.join(u'\n')
               + u"\n\nThis check ran inside the job. In a job on this node, the probe repeats it with:\n"
                 "bash run.sh --seed %1\n\nMade by Outrigger " OUTRIGGER_VERSION ".\n"_s.arg(report.seed.value_or(0));
    CheckJob again = check.job;
    if (report.seed)
        again.script = withSeed(again.script, *report.seed);
    lines << QString() << "This runs the same check with the same data. The probe's source is in the folder of run.sh."
          << QString() << QString::fromUtf8(again.command()) << QString() << "Made by Outrigger " OUTRIGGER_VERSION ".";
    return lines.join(u'\n') + u'\n';
}

} // namespace outrigger::health
