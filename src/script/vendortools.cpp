#include "script/vendortools.h"

#include "script/setup.h"

namespace outrigger::script {
namespace {

using sites::Vendor;

std::optional<VendorWord> vendorOfWord(const Word& word, const QByteArray& program, bool mayBeProgram)
{
    struct Tool
    {
        QByteArrayView name;
        Vendor vendor;
        QByteArrayView counterpart;
        bool needsGpu = false;
    };
    static const QList<Tool> tools{{"nvidia-smi", Vendor::Nvidia, "rocm-smi", true},
                                   {"--nv", Vendor::Nvidia, "--rocm", true},
                                   {"nvcc", Vendor::Nvidia, "hipcc"},
                                   {"nsys", Vendor::Nvidia},
                                   {"ncu", Vendor::Nvidia},
                                   {"nvprof", Vendor::Nvidia},
                                   {"cuda-gdb", Vendor::Nvidia, "rocgdb"},
                                   {"compute-sanitizer", Vendor::Nvidia},
                                   {"rocm-smi", Vendor::Amd, "nvidia-smi", true},
                                   {"amd-smi", Vendor::Amd, "nvidia-smi", true},
                                   {"--rocm", Vendor::Amd, "--nv", true},
                                   {"rocminfo", Vendor::Amd},
                                   {"rocprof", Vendor::Amd},
                                   {"rocgdb", Vendor::Amd, "cuda-gdb"}};
    static const QRegularExpression build(
        "(/whl/cu\\d|\\+cu\\d|pytorch-cuda|cudatoolkit|cupy-cuda|\\[(?:and-)?cuda\\d*\\])|/whl/rocm|\\+rocm\\d");
    static const QRegularExpression variable(
        "\\A(?:(CUDA_HOME|CUDA_PATH|TORCH_CUDA_ARCH_LIST)|ROCM_PATH|PYTORCH_ROCM_ARCH)=");

    const auto tool = std::ranges::find(tools, QByteArrayView(word.text), &Tool::name);
    if (tool != tools.end() && mayBeProgram)
        return VendorWord{word, tool->vendor, tool->counterpart.toByteArray(), tool->needsGpu};
    const bool installs = program.startsWith("pip") || program.startsWith("python") || program.endsWith("conda")
                          || program.endsWith("mamba") || program == "uv";
    if (!installs && program != "export")
        return std::nullopt;
    const auto match = (installs ? build : variable).match(QString::fromLatin1(word.text));
    return match.hasMatch() ? std::optional(VendorWord{word, match.hasCaptured(1) ? Vendor::Nvidia : Vendor::Amd})
                            : std::nullopt;
}

} // namespace

QList<VendorWord> vendorWords(const Script& script)
{
    static const QByteArrayList launchers{"srun", "Srun",  "mpirun", "apptainer", "singularity",
                                          "time", "watch", "nohup",  "env"};
    static const QRegularExpression module(
        "\\A(?:(cuda|cudatoolkit|cudnn|nccl|nvhpc)|rocm|rccl)(?:/|\\z)|[-/](?:(cuda)|rocm)-?\\d",
        QRegularExpression::CaseInsensitiveOption);
    QList<VendorWord> found;
    if (!script.isShell())
        return found;
    for (const Command& command : script.body().commands) {
        if (command.guarded)
            continue;
        const QByteArray program = command.program();
        const Word* name = command.words.constData() + command.programIndex();
        for (const Word& word : command.words) {
            if (const auto match = vendorOfWord(word, program, &word == name || launchers.contains(program)))
                found.append(*match);
        }
    }
    for (const LoadedModule& loaded : loadedModules(script)) {
        const auto match = module.match(QString::fromLatin1(loaded.name.text));
        if (match.hasMatch() && !loaded.command->guarded)
            found.append({loaded.name, match.hasCaptured(1) || match.hasCaptured(2) ? Vendor::Nvidia : Vendor::Amd});
    }
    return found;
}

} // namespace outrigger::script
