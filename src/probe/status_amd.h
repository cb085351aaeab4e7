// Reads an AMD GPU's status from the driver's files, which any user may read.
#pragma once

#include "host.h"

namespace probe {

class AmdDevice
{
public:
    // `pci` is an address such as 0000:c1:00.0.
    AmdDevice(std::string sysfs, std::string pci)
        : m_sysfs(std::move(sysfs))
        , m_pci(std::move(pci))
        , m_folder(m_sysfs + "/bus/pci/devices/" + m_pci)
    {
        // The runtime gives later partitions of an MI300 function numbers that do not exist.
        const bool isInvented = access(m_folder.c_str(), F_OK) != 0;
        if (isInvented)
            m_folder.back() = '0';
        const std::string mode = read("current_compute_partition");
        m_isPartition = isInvented || !(mode.empty() || mode.rfind("SPX", 0) == 0);
    }

    // Before ROCm 6.2 the runtime does not say that an MI300A's memory is the host's.
    [[nodiscard]] bool isMi300a() const { return numberIn(read("device")).valueOr(0) == 0x74a0; }

    [[nodiscard]] GpuStatus status() const
    {
        GpuStatus status;
        readEcc(status);
        readRetiredPages(status);
        readTemperature(status);
        readProcesses(status);
        status.linkWidth = numberIn(read("current_link_width"));
        status.fullLinkWidth = numberIn(read("max_link_width"));
        // These two cover the whole card, whose other partitions belong to other jobs.
        if (!m_isPartition) {
            status.usedBytes = numberIn(read("mem_info_vram_used"));
            status.busyPercent = numberIn(read("gpu_busy_percent"));
        }
        return status;
    }

private:
    [[nodiscard]] std::string read(const std::string& name) const { return contentOf(m_folder + '/' + name); }

    // Both files hold lines such as "ue: 0". Under "de:" is memory that an uncorrectable error has poisoned.
    void readEcc(GpuStatus& status) const
    {
        const std::string counters = read("ras/aca_umc") + read("ras/umc_err_count");
        if (const Maybe<u64> uncorrected = numberIn(counters, "ue:")) {
            status.ecc =
                EccCounts{numberIn(counters, "ce:").valueOr(0), *uncorrected + numberIn(counters, "de:").valueOr(0)};
        }
    }

    // Each line ends in R for a retired page, P for one that is about to be, or F for one that could not be.
    void readRetiredPages(GpuStatus& status) const
    {
        if (access((m_folder + "/ras/gpu_vram_bad_pages").c_str(), R_OK) != 0)
            return;
        const std::string pages = read("ras/gpu_vram_bad_pages");
        status.retiredPages = static_cast<u64>(std::count(pages.begin(), pages.end(), '\n'));
        status.isRetirementPending = pages.find(": P") != std::string::npos;
        status.hasRetirementFailed = pages.find(": F") != std::string::npos;
    }

    // Sensor 2 is the hottest spot of the chip.
    void readTemperature(GpuStatus& status) const
    {
        for (const std::string& monitor : namesIn(m_folder + "/hwmon")) {
            if (const Maybe<u64> now = numberIn(read("hwmon/" + monitor + "/temp2_input")))
                status.temperature = *now / 1000;
            if (const u64 limit = numberIn(read("hwmon/" + monitor + "/temp2_crit")).valueOr(0); limit > 0)
                status.slowdownTemperature = limit / 1000;
        }
    }

    [[nodiscard]] Maybe<u64> driverId() const
    {
        constexpr size_t addressLength = 12;
        if (m_pci.size() != addressLength)
            return {};
        const auto field = [&](size_t at, size_t digits) {
            return toNumber("0x" + m_pci.substr(at, digits)).value_or(0);
        };
        const u64 location = field(5, 2) << 8U | field(8, 2) << 3U | field(11, 1);
        const std::string nodes = m_sysfs + "/class/kfd/kfd/topology/nodes/";
        for (const std::string& node : namesIn(nodes)) {
            const std::string properties = contentOf(nodes + node + "/properties");
            if (numberIn(properties, "location_id").valueOr(0) == location
                && numberIn(properties, "domain").valueOr(0) == field(0, 4))
                return numberIn(contentOf(nodes + node + "/gpu_id"));
        }
        return {};
    }

    void readProcesses(GpuStatus& status) const
    {
        const Maybe<u64> id = driverId();
        const std::string processes = m_sysfs + "/class/kfd/kfd/proc/";
        const std::string file = "/vram_" + std::to_string(id.valueOr(0));
        for (const std::string& process : id ? namesIn(processes) : std::vector<std::string>()) {
            const std::string folder = processes + process;
            if (const u64 bytes = numberIn(contentOf(folder + file)).valueOr(0); bytes > 0)
                noteProcess(status, static_cast<int>(toNumber(process).value_or(0)), bytes);
        }
    }

    std::string m_sysfs;
    std::string m_pci;
    std::string m_folder;
    bool m_isPartition = false;
};

inline AmdDevice amdDeviceAt(const std::string& pci)
{
    return {plantedSysfs().empty() ? "/sys" : plantedSysfs(), pci};
}

} // namespace probe
