// The command line.
#pragma once

#include "findings.h"

#include <cerrno>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace probe {

constexpr const char* usage = R"(Usage: outrigger-probe [OPTION]...
Looks for wrong results on every visible GPU, and prints what it finds as JSON lines.

  --soak SECONDS       repeat the checks with fresh data for this long (default: one quick pass)
  --level LEVEL        quick (the default), guard (the checks that fit before a job), or least (every check, with
                       the least work, for slow stand-ins of a GPU)
  --deadline SECONDS   the longest that one check may take (default: 60)
  --expect-gpus N      how many GPUs must be there (default: SLURM_GPUS_ON_NODE)
  --memory-percent N   the share of free GPU memory to test (default: 93)
  --shared             other processes may use the GPUs
  --rates FILE         judge speeds against the earlier ones in this file, and add to it
  --seed N             repeat the data of an earlier run
  --inject KIND[,KEY=VALUE]...
                       plant a fault, to see the checks fail
                       kinds: bit nan once stuck alias hang crash blind
                       keys:  gpu (a number or "all"), check, unit, lane, bit, address
  --help               show this text

Exit status: 0 no fault found, 1 fault, 2 wrong usage, 3 incomplete, 4 suspect.
run.sh adds the environment and PyTorch checks.
)";

struct Injection
{
    enum class Kind : std::uint8_t { None, Bit, Nan, Once, Stuck, Alias, Hang, Crash, Blind, Batch };
    static constexpr int everyGpu = -1;

    Kind kind = Kind::None;
    int gpu = 0;
    Check check = Check::MatrixFp16;
    u32 unit = 3;
    u32 lane = 5;
    u32 bit = 0;
    u64 address = 0x1000;

    [[nodiscard]] Kind kindFor(int gpuIndex, Check running) const
    {
        return (gpu == everyGpu || gpu == gpuIndex) && check == running ? kind : Kind::None;
    }
};

enum class Level : std::uint8_t { Quick, Guard, Least };

constexpr bool isPartOf(Level level, Check check)
{
    const bool isMatrix = check >= Check::MatrixFp16 && check <= Check::MatrixFp8;
    return level != Level::Guard || !comparesValues(check) || isMatrix || check == Check::Memory
           || check == Check::Fp32;
}

struct Options
{
    bool help = false;
    Level level = Level::Quick;
    bool isShared = false;
    std::string ratesFile;
    int soakSeconds = 0;
    int deadlineSeconds = 60;
    int expectedGpus = 0;
    int memoryPercent = 93;
    std::optional<u64> seed;
    Injection injection;
    std::string worker; // The task of a process that the supervisor started.
};

inline std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

inline std::string variable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// A folder that stands in for /sys, which is how tests plant a neighbour or an error count.
inline std::string plantedSysfs()
{
    return variable("OUTRIGGER_PROBE_SYSFS");
}

inline std::optional<u64> toNumber(const std::string& text)
{
    const bool hexadecimal = text.rfind("0x", 0) == 0;
    const std::string digits = text.substr(hexadecimal ? 2 : 0);
    if (digits.empty()
        || digits.find_first_not_of(hexadecimal ? "0123456789abcdefABCDEF" : "0123456789") != digits.npos)
        return std::nullopt;
    errno = 0;
    const u64 value = std::strtoull(digits.c_str(), nullptr, hexadecimal ? 16 : 10);
    return errno == 0 ? std::optional(value) : std::nullopt;
}

template <typename Number>
Number parseNumber(const std::string& name, const std::string& text, Number least, Number most)
{
    const std::optional<u64> value = toNumber(text);
    if (!value || *value < static_cast<u64>(least) || *value > static_cast<u64>(most)) {
        throw std::invalid_argument(name + " takes a number from " + std::to_string(least) + " to "
                                    + std::to_string(most) + ", not '" + text + "'");
    }
    return static_cast<Number>(*value);
}

template <typename Enum, typename Names>
Enum parseName(const std::string& what, const std::string& text, const Names& names)
{
    const auto found = std::find(names.begin(), names.end(), text);
    if (text.empty() || found == names.end())
        throw std::invalid_argument("there is no " + what + " called '" + text + "'");
    return static_cast<Enum>(found - names.begin());
}

// Refuses an injected fault that could never show, since the run would wrongly look as if it had been tested.
inline void requireEffect(const Injection& injection)
{
    using Kind = Injection::Kind;
    const Check check = injection.check;
    const bool inMemory = injection.kind == Kind::Stuck || injection.kind == Kind::Alias;
    const bool inLane = injection.kind == Kind::Bit || injection.kind == Kind::Once || injection.kind == Kind::Nan
                        || injection.kind == Kind::Hang;
    if (!comparesValues(check) || (inMemory && check != Check::Memory) || (inLane && isCopy(check)))
        throw std::invalid_argument(std::string("this fault cannot be planted in the check ") + nameOf(check));
    if (injection.kind == Kind::Alias && injection.bit < 4)
        throw std::invalid_argument("an alias needs an address bit of 4 or more");
}

inline Injection parseInjection(const std::string& text)
{
    constexpr std::array kinds{"", "bit", "nan", "once", "stuck", "alias", "hang", "crash", "blind", "batch"};
    const std::vector<std::string> parts = split(text, ',');
    Injection injection;
    injection.kind = parseName<Injection::Kind>("fault", parts.empty() ? "" : parts.front(), kinds);
    if (injection.kind == Injection::Kind::Stuck || injection.kind == Injection::Kind::Alias)
        injection.check = Check::Memory;
    if (injection.kind == Injection::Kind::Alias)
        injection.bit = 13;
    for (size_t index = 1; index < parts.size(); ++index) {
        const size_t equals = parts[index].find('=');
        const std::string key = parts[index].substr(0, equals);
        const std::string value = equals == std::string::npos ? "" : parts[index].substr(equals + 1);
        if (key == "gpu")
            injection.gpu = value == "all" ? Injection::everyGpu : parseNumber(key, value, 0, 255);
        else if (key == "check")
            injection.check = parseName<Check>(key, value, checkNames);
        else if (key == "unit")
            injection.unit = parseNumber(key, value, 0U, 1023U);
        else if (key == "lane")
            injection.lane = parseNumber(key, value, 0U, 63U);
        else if (key == "bit")
            injection.bit = parseNumber(key, value, 0U, 63U);
        else if (key == "address")
            injection.address = parseNumber(key, value, 0ULL, noAddress - 1) / 8 * 8;
        else
            throw std::invalid_argument("a fault has no key called '" + key + "'");
    }
    requireEffect(injection);
    return injection;
}

inline Options parseOptions(const std::vector<std::string>& arguments)
{
    constexpr int week = 7 * 24 * 3600;
    Options options;
    options.expectedGpus = static_cast<int>(toNumber(variable("SLURM_GPUS_ON_NODE")).value_or(0));
    for (size_t index = 0; index < arguments.size(); ++index) {
        const std::string& name = arguments[index];
        const auto value = [&]() -> const std::string& {
            if (++index == arguments.size())
                throw std::invalid_argument(name + " needs a value");
            return arguments[index];
        };
        if (name == "--help" || name == "-h")
            options.help = true;
        else if (name == "--soak")
            options.soakSeconds = parseNumber(name, value(), 0, week);
        else if (name == "--level")
            options.level = parseName<Level>("level", value(), std::array{"quick", "guard", "least"});
        else if (name == "--shared")
            options.isShared = true;
        else if (name == "--rates")
            options.ratesFile = value();
        else if (name == "--deadline")
            options.deadlineSeconds = parseNumber(name, value(), 5, week); // Less would report good GPUs as hung.
        else if (name == "--expect-gpus")
            options.expectedGpus = parseNumber(name, value(), 0, 256);
        else if (name == "--memory-percent")
            options.memoryPercent = parseNumber(name, value(), 1, 99);
        else if (name == "--seed")
            options.seed = parseNumber(name, value(), 0ULL, (1ULL << 53U) - 1); // JSON readers lose larger values.
        else if (name == "--inject")
            options.injection = parseInjection(value());
        else if (name == "--worker")
            options.worker = value();
        else
            throw std::invalid_argument("unknown option '" + name + "'");
    }
    if (options.level == Level::Guard && options.soakSeconds > 0)
        throw std::invalid_argument("--soak does not go with --level guard");
    return options;
}

} // namespace probe
