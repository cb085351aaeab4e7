#include "environment/doctor.h"
#include "environment/quota.h"
#include "fuzz/targets/targets.h"
#include "gpuuse/usage.h"
#include "health/nodefindings.h"

namespace outrigger::fuzz {

/// What programs on a cluster report: the probe, the GPU tools, quota commands and the doctor's scripts.
void reports(const QByteArray& input)
{
    health::NodeCheck check{.state = health::NodeCheck::State::Done, .report = health::ProbeReport::parse(input)};
    require(check.report.isFinished || check.report.verdict != health::Verdict::NoFaultFound);
    check.report.conclusions();
    health::findingsOf(check);
    health::rowsOf(check.report);
    health::supportReport("cluster", check, {});

    for (const char* tool : {"nvidia-smi", "rocm-smi", "amd-smi"}) {
        const Result<QList<gpuuse::Reading>> readings = gpuuse::readToolOutput(tool, input);
        if (!readings)
            continue;
        require(!readings->isEmpty());
        gpuuse::Usage usage;
        usage.add("node", 1, *readings);
        usage.add("node", 6, *readings);
        require(std::isfinite(usage.utilisation().value_or(0)));
        usage.summary();
    }

    environment::Inspection inspection;
    inspection.choice.folder = "/home/me/venv";
    inspection.places = {"/home/me", "/scratch/me"};
    for (const environment::Quota& quota : environment::parseQuotas(input))
        inspection.quotas.append({inspection.places.home, quota});
    inspection.home = inspection.python = environment::Facts(input);
    inspection.reference = environment::Interpreter::from(inspection.python.first("reference"));
    inspection.own = environment::Interpreter::from(inspection.python.first("python"));
    for (const environment::DoctorFinding& finding : environment::examine(inspection))
        require(!finding.message.isEmpty());
}

} // namespace outrigger::fuzz
