// Writes the JSON lines that docs/probe-records.md describes.
#pragma once

#include "attribution.h"
#include "host.h"
#include "json.h"

namespace probe {

class RecordWriter
{
public:
    RecordWriter(bool emulated, bool injected)
        : m_emulated(emulated)
        , m_injected(injected)
    {
    }

    [[nodiscard]] bool isInjected() const { return m_injected; }

    [[nodiscard]] Json record(const char* type) const
    {
        Json json;
        json.number("v", 1).text("type", type).text("node", m_node);
        return json.flag("emulated", m_emulated).flag("injected", m_injected);
    }

    [[nodiscard]] Json record(const char* type, const GpuResults& gpu) const
    {
        Json json = record(type).number("gpu", gpu.index);
        if (gpu.info)
            json.text("uuid", gpu.info->uuid.str()).text("pci", gpu.info->pci.str());
        return json;
    }

    [[nodiscard]] std::string labelled(const std::string& detail) const
    {
        return std::string(m_emulated ? "[emulated] " : "") + (m_injected ? "[injected] " : "") + detail;
    }

    void printGpu(const GpuResults& gpu, const GpuInfo& info, size_t gpuCount) const
    {
        Json json = record("gpu", gpu);
        json.text("name", info.name.str()).text("vendor", info.vendor.str()).text("arch", info.arch.str());
        json.number("units", info.units).number("memoryBytes", info.memoryBytes);
        const std::string step = variable("SLURM_STEP_GPUS");
        const std::vector<std::string> granted = split(step.empty() ? variable("SLURM_JOB_GPUS") : step, ',');
        if (granted.size() == gpuCount) {
            if (const std::optional<u64> place = toNumber(granted[gpu.index]))
                json.number("slurmIndex", *place);
        }
        json.print();
    }

    void printFinding(const GpuResults& gpu, const CheckResult& finding) const
    {
        Json json = record("check", gpu);
        json.text("check", nameOf(finding.check)).text("outcome", nameOf(finding.outcome));
        json.text("cause", textOf(finding.cause).name).text("detail", labelled(describe(finding)));
        if (finding.canaryCaught) {
            json.number("compared", finding.evidence.compared).number("wrong", finding.evidence.wrong);
            json.text("canary", *finding.canaryCaught ? "caught" : "missed").number("seconds", finding.seconds);
        }
        if (finding.evidence.reached.any())
            json.number("unitsReached", finding.evidence.reached.count());
        if (finding.repeated)
            json.flag("repeated", *finding.repeated);
        if (finding.hadFullMantissas)
            json.flag("fullMantissas", *finding.hadFullMantissas);
        if (finding.peer)
            json.number("peer", *finding.peer);
        if (finding.evidence.wrong > 0)
            addMismatch(json, finding);
        addMeasures(json, finding);
        addStatus(json, finding);
        json.print();
    }

    void printVerdict(const GpuResults& gpu, Verdict verdict) const
    {
        Json json = record("gpu-verdict", gpu).text("verdict", nameOf(verdict));
        std::optional<UnitSet> reached;
        UnitSet faulty;
        for (const auto& [check, finding] : gpu.findings) {
            if (finding.outcome <= Outcome::Quirk && finding.evidence.reached.any())
                reached = reached.value_or(finding.evidence.reached) & finding.evidence.reached;
            if (finding.cause == Cause::Unit && verdict == Verdict::Fault)
                faulty |= finding.evidence.faulty;
        }
        if (gpu.info)
            json.number("units", gpu.info->units);
        json.number("unitsReached", reached.value_or(UnitSet()).count()).members("faultyUnits", faulty).print();
    }

private:
    static std::string describe(const CheckResult& finding)
    {
        const Evidence& evidence = finding.evidence;
        std::string detail = textOf(finding.cause).detail;
        if (evidence.wrong > 0)
            detail += " Wrong values: " + std::to_string(evidence.wrong) + (finding.nan ? ", with NaN." : ".");
        if (finding.cause == Cause::Unit)
            detail += " Unit: " + Json::listOf(evidence.faulty) + ".";
        if (finding.cause == Cause::Address)
            detail += " Offset: " + Json::toHex(evidence.lowestAddress) + ".";
        if (finding.aliasOf)
            detail += " It held the data of " + Json::toHex(*finding.aliasOf) + ".";
        if (finding.slowRate > 0) {
            detail += " It reached " + std::to_string(static_cast<int>(100 * finding.slowRate / finding.peerRate))
                      + "% of that in the check " + nameOf(finding.slowCheck) + ".";
        }
        detail += describe(finding.cause, finding.status);
        const std::string note = finding.note.str();
        return note.empty() ? detail : detail + ' ' + note;
    }

    static std::string sizeInWords(u64 bytes)
    {
        return bytes >= 10ULL << 30U ? std::to_string(bytes >> 30U) + " GiB" : std::to_string(bytes >> 20U) + " MiB";
    }

    static const char* nameOfThrottle(Throttle throttle)
    {
        return std::array{"none", "heat", "power-brake", "hardware"}.at(static_cast<size_t>(throttle));
    }

    static std::string describe(Cause cause, const GpuStatus& status)
    {
        if (cause == Cause::Throttled)
            return std::string(" Reason: ") + nameOfThrottle(*status.throttle) + ".";
        if (cause == Cause::Hot)
            return " Degrees Celsius: " + std::to_string(*status.temperature) + ".";
        if (cause == Cause::NarrowLink)
            return " Lanes: " + std::to_string(*status.linkWidth) + " of " + std::to_string(*status.fullLinkWidth)
                   + ".";
        if (cause != Cause::Occupied && cause != Cause::Busy)
            return {};
        std::string text = cause == Cause::Busy ? " Load: " + std::to_string(*status.busyPercent) + "%."
                                                : " In use: " + sizeInWords(*status.usedBytes) + ".";
        for (int index = 0; index < status.processCount; ++index) {
            const Process& process = status.processes.at(index);
            text += " Process " + std::to_string(process.id);
            if (!process.owner.str().empty())
                text += " (" + process.name.str() + ", of user " + process.owner.str() + ")";
            text += process.bytes > 0 ? " has " + sizeInWords(process.bytes) + "." : " has it open.";
        }
        return status.processCount > 0 ? text : text + " The process is hidden from you.";
    }

    static void addStatus(Json& json, const CheckResult& finding)
    {
        const GpuStatus& status = finding.status;
        if (finding.check == Check::Condition) {
            json.known("temperature", status.temperature).known("slowdownTemperature", status.slowdownTemperature);
            json.known("linkWidth", status.linkWidth).known("fullLinkWidth", status.fullLinkWidth);
            json.known("retiredPages", status.retiredPages);
            json.text("throttle", status.throttle ? nameOfThrottle(*status.throttle) : "");
        }
        if (finding.check != Check::Neighbours || finding.outcome == Outcome::Skipped)
            return;
        std::string processes;
        for (int index = 0; index < status.processCount; ++index) {
            const Process& process = status.processes.at(index);
            Json entry;
            entry.number("id", process.id).text("name", process.name.str()).text("owner", process.owner.str());
            processes +=
                (index > 0 ? "," : "") + (process.bytes > 0 ? entry.number("bytes", process.bytes) : entry).str();
        }
        json.known("usedBytes", status.usedBytes).known("busyPercent", status.busyPercent);
        json.raw("processes", '[' + processes + ']');
    }

    static void addMismatch(Json& json, const CheckResult& finding)
    {
        const Evidence& evidence = finding.evidence;
        const bool inMemory = finding.check == Check::Memory || isCopy(finding.check);
        // The units that happened to read a bad address are not at fault.
        if (finding.cause != Cause::Address && evidence.faulty.any())
            json.members("faultyUnits", evidence.faulty).members("lanes", std::bitset<64>(evidence.lanes));
        json.members("bits", std::bitset<64>(evidence.bits)).flag("nan", finding.nan);
        if (inMemory)
            json.hex("address", evidence.lowestAddress);
        if (finding.aliasOf)
            json.hex("aliasOf", *finding.aliasOf);
        std::string samples;
        for (int index = 0; index < evidence.sampleCount; ++index) {
            const Sample& sample = evidence.samples.at(index);
            Json entry;
            if (sample.unit != unknownUnit)
                entry.number("unit", sample.unit).hex("hardwareId", sample.hardwareId).number("lane", sample.lane);
            if (inMemory)
                entry.hex("address", sample.address);
            entry.hex("expected", sample.expected).hex("actual", sample.actual);
            samples += (index > 0 ? "," : "") + entry.str();
        }
        json.raw("samples", '[' + samples + ']');
    }

    static void addMeasures(Json& json, const CheckResult& finding)
    {
        const auto unitOf = [](Check check) { return usesMatrixUnits(check) ? "op/s" : "B/s"; };
        if (finding.evidence.rate() > 0)
            json.number("rate", finding.evidence.rate()).text("rateUnit", unitOf(finding.check));
        if (finding.bytes > 0)
            json.number("bytes", finding.bytes).number("freeBytes", finding.freeBytes);
        if (finding.slowRate > 0) {
            json.text("slowCheck", nameOf(finding.slowCheck)).number("rate", finding.slowRate);
            json.number("peerRate", finding.peerRate).text("rateUnit", unitOf(finding.slowCheck));
        }
        if (finding.eccBefore) {
            const EccCounts& now = *finding.status.ecc;
            json.number("corrected", now.corrected).number("uncorrected", now.uncorrected);
            json.number("newCorrected", now.corrected - std::min(now.corrected, finding.eccBefore->corrected));
            json.number("newUncorrected", now.uncorrected - std::min(now.uncorrected, finding.eccBefore->uncorrected));
        }
    }

    std::string m_node = nodeName();
    bool m_emulated;
    bool m_injected;
};

} // namespace probe
