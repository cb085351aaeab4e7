// Writes the JSON lines that docs/probe.md describes.
#pragma once

#include "attribution.h"
#include "options.h"

#include <cstdio>
#include <type_traits>
#include <unistd.h>

namespace probe {

class Json
{
public:
    Json& raw(const char* key, const std::string& json)
    {
        m_fields += (m_fields.empty() ? "\"" : ",\"") + std::string(key) + "\":" + json;
        return *this;
    }

    // Empty text is unknown, and left out.
    Json& text(const char* key, const std::string& value)
    {
        std::string quoted = "\"";
        for (const char character : value) {
            if (character == '"' || character == '\\')
                quoted += '\\';
            quoted += character >= ' ' && character <= '~' ? character : '?';
        }
        return value.empty() ? *this : raw(key, quoted + '"');
    }

    template <typename Number>
    Json& number(const char* key, Number value)
    {
        std::ostringstream stream;
        stream.precision(4);
        stream << value;
        return raw(key, stream.str());
    }

    Json& flag(const char* key, bool value) { return raw(key, value ? "true" : "false"); }
    Json& hex(const char* key, u64 value) { return text(key, toHex(value)); }

    template <size_t size>
    Json& members(const char* key, const std::bitset<size>& set)
    {
        return raw(key, '[' + listOf(set) + ']');
    }

    [[nodiscard]] std::string str() const { return '{' + m_fields + '}'; }

    void print() const
    {
        const std::string line = str() + '\n';
        if (std::fputs(line.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
            throw std::runtime_error("the output cannot be written");
    }

    static std::string toHex(u64 value)
    {
        std::ostringstream stream;
        stream << "0x" << std::hex << value;
        return stream.str();
    }

    template <size_t size>
    static std::string listOf(const std::bitset<size>& set)
    {
        std::string list;
        for (size_t member = 0; member < size; ++member) {
            if (set[member])
                list += (list.empty() ? "" : ",") + std::to_string(member);
        }
        return list;
    }

private:
    std::string m_fields;
};

inline std::string nodeName()
{
    std::string name = variable("SLURMD_NODENAME");
    std::array<char, 256> host{};
    if (name.empty() && gethostname(host.data(), host.size() - 1) == 0)
        name = host.data();
    return name;
}

class RecordWriter
{
public:
    RecordWriter(bool emulated, bool injected)
        : m_emulated(emulated)
        , m_injected(injected)
    {
    }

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
        if (finding.peer)
            json.number("peer", *finding.peer);
        if (finding.evidence.wrong > 0)
            addMismatch(json, finding);
        addMeasures(json, finding);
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
        const std::string note = finding.note.str();
        return note.empty() ? detail : detail + ' ' + note;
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
        if (finding.cause == Cause::Slow) {
            json.text("slowCheck", nameOf(finding.slowCheck)).number("rate", finding.slowRate);
            json.number("peerRate", finding.peerRate).text("rateUnit", unitOf(finding.slowCheck));
        }
        if (finding.eccBefore) {
            const EccCounts& now = finding.eccAfter;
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
