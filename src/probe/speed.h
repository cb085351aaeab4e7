// Judges a GPU's rates against those of the same model, in this job and in earlier checks.
#pragma once

#include "attribution.h"
#include "options.h"

#include <fstream>

namespace probe {

constexpr std::array timedChecks{Check::Memory, Check::MatrixFp16, Check::PeerCopy};

// Returns 0 unless the check passed on a GPU that the job has to itself.
inline double rateOf(const GpuResults& gpu, Check check)
{
    const auto found = gpu.findings.find(check);
    if (found == gpu.findings.end() || found->second.outcome != Outcome::Pass || !gpu.info || gpu.isShared)
        return 0;
    const auto again = gpu.remeasuredRates.find(check);
    return again != gpu.remeasuredRates.end() ? again->second : found->second.evidence.rate();
}

inline std::string modelOf(const GpuResults& gpu)
{
    return gpu.info ? gpu.info->name.str() + '/' + std::to_string(gpu.info->units) : "";
}

// Rates with the same key can be compared. Links differ within a node, so one is known by the slots that it joins.
inline std::string rateKeyOf(const GpuResults& gpu, Check check, const std::vector<GpuResults>& all)
{
    const auto slotOf = [](const GpuResults& end) { return end.info ? '/' + end.info->pci.str() : ""; };
    std::string key = modelOf(gpu) + '/' + nameOf(check);
    if (check == Check::PeerCopy)
        key += slotOf(gpu) + slotOf(all.at(gpu.findings.at(check).peer.valueOr(gpu.index)));
    return key;
}

inline double medianOf(std::vector<double> rates)
{
    std::sort(rates.begin(), rates.end());
    return rates.empty() ? 0 : rates[rates.size() / 2];
}

// Each GPU's best rates, in a file with the lines KEY, GPU and RATE between tabs. Jobs only append to it.
class RateHistory
{
public:
    // Without a path there is no history.
    explicit RateHistory(std::string path = {})
        : m_path(std::move(path))
    {
        std::ifstream file(m_path);
        for (std::string line; std::getline(file, line);) {
            // The last field shows that the line is whole.
            const std::vector<std::string> fields = split(line, '\t');
            if (fields.size() == 4 && fields[3] == ".")
                keepBest(fields[0], fields[1], static_cast<double>(toNumber(fields[2]).value_or(0)));
        }
    }

    [[nodiscard]] double usualRate(const std::string& key) const
    {
        std::vector<double> rates;
        if (const auto known = m_best.find(key); known != m_best.end()) {
            for (const auto& entry : known->second)
                rates.push_back(entry.second);
        }
        return medianOf(rates);
    }

    void add(const std::string& key, const std::string& gpu, double rate)
    {
        if (keepBest(key, gpu, rate) && !m_path.empty())
            std::ofstream(m_path, std::ios::app)
                << key + '\t' + gpu + '\t' + std::to_string(static_cast<u64>(rate)) + "\t.\n";
    }

private:
    // A rate must be clearly better to count, so that the file stays small.
    bool keepBest(const std::string& key, const std::string& gpu, double rate)
    {
        if (rate <= 0 || rate < 1.05 * m_best[key][gpu])
            return false;
        m_best[key][gpu] = rate;
        return true;
    }

    std::string m_path;
    std::map<std::string, std::map<std::string, double>> m_best;
};

inline CheckResult judgeRate(const GpuResults& gpu, Check check, const std::vector<GpuResults>& all,
                             const RateHistory& history)
{
    constexpr double slowestShare = 0.75;
    // Within one node, a sound link can have a quarter of another's rate.
    constexpr double narrowestLinkShare = 0.125;
    const double rate = rateOf(gpu, check);
    if (rate <= 0)
        return findingOf(Check::Speed, Outcome::Skipped, Cause::NoPeer);
    std::vector<double> others;
    for (const GpuResults& other : all) {
        if (other.index != gpu.index && modelOf(other) == modelOf(gpu) && rateOf(other, check) > 0)
            others.push_back(rateOf(other, check));
    }
    const double inJob = medianOf(others);
    const double earlier = history.usualRate(rateKeyOf(gpu, check, all));
    const auto slow = [&](Outcome outcome, Cause cause, double usual) {
        CheckResult finding = findingOf(Check::Speed, outcome, cause);
        finding.slowCheck = check;
        finding.slowRate = rate;
        finding.peerRate = usual;
        return finding;
    };
    if (check != Check::PeerCopy && rate < slowestShare * inJob)
        return slow(Outcome::Suspect, Cause::Slow, inJob);
    if (rate < slowestShare * earlier)
        return slow(Outcome::Suspect, Cause::SlowerThanEarlier, earlier);
    if (rate < narrowestLinkShare * inJob && earlier <= 0)
        return slow(Outcome::Warning, Cause::SlowLink, inJob);
    return inJob > 0 || earlier > 0 ? findingOf(Check::Speed, Outcome::Pass, Cause::None)
                                    : findingOf(Check::Speed, Outcome::Skipped, Cause::NoPeer);
}

inline CheckResult judgeSpeed(const GpuResults& gpu, const std::vector<GpuResults>& all,
                              const RateHistory& history = RateHistory())
{
    CheckResult worst = findingOf(Check::Speed, Outcome::Skipped, gpu.isShared ? Cause::Shared : Cause::NoPeer);
    for (const Check check : timedChecks) {
        if (const CheckResult finding = judgeRate(gpu, check, all, history); finding.outcome > worst.outcome)
            worst = finding;
    }
    return worst;
}

} // namespace probe
