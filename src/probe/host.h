// What Linux and Slurm say about this node, this job and other processes.
#pragma once

#include "options.h"
#include "status.h"

#include <dirent.h>
#include <fstream>
#include <memory>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace probe {

inline std::string nodeName()
{
    std::string name = variable("SLURMD_NODENAME");
    std::array<char, 256> host{};
    if (name.empty() && gethostname(host.data(), host.size() - 1) == 0)
        name = host.data();
    return name;
}

// Empty if the file cannot be read.
inline std::string contentOf(const std::string& path)
{
    std::ostringstream content;
    content << std::ifstream(path).rdbuf();
    return content.str();
}

// GCC 7's library has no <filesystem>.
inline std::vector<std::string> namesIn(const std::string& path)
{
    std::vector<std::string> names;
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
    for (const dirent* entry = nullptr; folder && (entry = readdir(folder.get())) != nullptr;) {
        if (entry->d_name[0] != '.')
            names.emplace_back(static_cast<const char*>(entry->d_name));
    }
    return names;
}

// Returns the number that follows the word `key` in the text, or its first word if there is no key.
inline Maybe<u64> numberIn(const std::string& text, const std::string& key = {})
{
    std::istringstream words(text);
    std::string word;
    while (!key.empty() && words >> word && word != key) {
    }
    const std::optional<u64> number = words >> word ? toNumber(word) : std::nullopt;
    return number ? Maybe<u64>(*number) : Maybe<u64>();
}

// Notes a process that has the GPU open, unless it is one of the probe's own.
inline void noteProcess(GpuStatus& status, int id, u64 bytes)
{
    const std::string folder = "/proc/" + std::to_string(id);
    if (numberIn(contentOf(folder + "/status"), "PPid:").valueOr(0) == static_cast<u64>(getppid()))
        return;
    const std::vector<std::string> environment = split(contentOf(folder + "/environ"), '\0');
    const std::string job = variable("SLURM_JOB_ID");
    if (!job.empty() && std::count(environment.begin(), environment.end(), "SLURM_JOB_ID=" + job) > 0) {
        status.isUsedByThisJob = true;
        return;
    }
    Process process{id, bytes, {}, {}};
    struct stat file = {};
    if (stat(folder.c_str(), &file) == 0) {
        const std::string name = contentOf(folder + "/comm");
        const passwd* user = getpwuid(file.st_uid);
        process.name = BoundedText<40>(name.substr(0, name.find('\n')));
        process.owner = BoundedText<40>(user != nullptr ? user->pw_name : std::to_string(file.st_uid));
    }
    status.addProcess(process);
}

// Slurm shares a GPU through shards or MPS. Where it does not manage GPUs, any job may use them.
inline bool slurmSharesGpus()
{
    const auto isSet = [](const char* name) { return !variable(name).empty(); };
    const bool managesGpus = isSet("SLURM_JOB_GPUS") || isSet("SLURM_STEP_GPUS") || isSet("SLURM_GPUS_ON_NODE");
    return isSet("SLURM_SHARDS_ON_NODE") || isSet("CUDA_MPS_ACTIVE_THREAD_PERCENTAGE")
           || (isSet("SLURM_JOB_ID") && !managesGpus);
}

// How much of the host's memory all of the probe's processes may take without breaking the job's limit.
inline u64 spareHostMemory(int gpus)
{
    const auto number = [](const char* name) { return toNumber(variable(name)).value_or(0); };
    u64 bytes = numberIn(contentOf("/proc/meminfo"), "MemAvailable:").valueOr(0) << 10U;
    for (const u64 mebibytes : {number("SLURM_MEM_PER_NODE"), number("SLURM_MEM_PER_GPU") * gpus,
                                number("SLURM_MEM_PER_CPU") * number("SLURM_CPUS_ON_NODE")}) {
        if (mebibytes > 0)
            bytes = std::min(bytes, mebibytes << 20U);
    }
    return bytes / 4 * 3;
}

} // namespace probe
