#include "program.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <sstream>

namespace interpreter {
namespace {

constexpr size_t argumentBytes = 1024;
constexpr size_t packetBytes = 64;

// Newer compilers pass the launch's size as arguments of their own. Older ones read it from the dispatch packet.
u64 hiddenArgument(const std::string& kind, const Launch& launch)
{
    if (kind == "hidden_block_count_x")
        return launch.blocks;
    if (kind == "hidden_group_size_x")
        return launch.threads;
    return kind.starts_with("hidden_block_count") || kind.starts_with("hidden_group_size")
           || kind == "hidden_grid_dims";
}

void writePacket(char* packet, const Launch& launch)
{
    const std::array<std::uint16_t, 3> block{static_cast<std::uint16_t>(launch.threads), 1, 1};
    const std::array<u32, 3> grid{launch.blocks * launch.threads, 1, 1};
    std::memcpy(packet + 4, block.data(), sizeof(block));
    std::memcpy(packet + 12, grid.data(), sizeof(grid));
}

// Each wave runs until it waits at a barrier, so one turn of all waves passes one barrier.
void runBlock(const std::vector<Step>& steps, std::vector<Wave>& waves)
{
    while (!std::ranges::all_of(waves, &Wave::hasEnded)) {
        for (Wave& wave : waves) {
            for (wave.isWaiting = wave.hasEnded; !wave.isWaiting;)
                steps[wave.next++](wave);
        }
    }
}

} // namespace

Program::Program(const std::string& path)
{
    std::ifstream file(path);
    Kernel* kernel = nullptr;
    for (std::string kind; file >> kind;) {
        std::string rest;
        if (kind == "arch") {
            file >> m_arch;
        } else if (kind == "kernel") {
            file >> rest;
            kernel = &m_kernels[rest];
            file >> kernel->sharedBytes >> kernel->scratchBytes >> kernel->packetRegister >> kernel->argumentRegister
                >> kernel->blockRegister;
        } else if (kernel && kind == "argument") {
            Argument& argument = kernel->arguments.emplace_back();
            file >> argument.offset >> argument.size >> argument.kind;
        } else if (kernel && std::getline(file, rest)) {
            kernel->lines.push_back(rest);
        }
    }
    if (m_kernels.empty())
        throw std::runtime_error("no kernels are listed in '" + path + "'");
}

Step Program::decode(const std::string& line) const
{
    std::istringstream words(line);
    Instruction instruction;
    size_t count = 0;
    words >> instruction.name >> count;
    for (char kind = 0; instruction.operands.size() < count && words >> kind;) {
        Operand& operand = instruction.operands.emplace_back(Operand{static_cast<Operand::Kind>(kind)});
        words >> operand.narrow >> operand.wide;
    }
    for (std::string key; words >> key;)
        words >> instruction.settings[key];

    Step step = memoryStep(instruction);
    if (instruction.name.starts_with("v_mfma"))
        step = matrixStep(instruction, m_arch);
    else if (!step)
        step = instruction.name.starts_with("s_") ? scalarStep(instruction, m_arch) : vectorStep(instruction);
    if (!step || !instruction.settings.empty())
        throw std::runtime_error("this instruction is unknown:" + line);
    return step;
}

void Program::run(const std::string& name, const Launch& launch)
{
    Kernel& kernel = m_kernels.at(name);
    for (size_t place = kernel.steps.size(); place < kernel.lines.size(); ++place)
        kernel.steps.push_back(decode(kernel.lines[place]));

    auto* const arguments = static_cast<char*>(allocate(argumentBytes + packetBytes));
    void** given = launch.arguments;
    for (const Argument& argument : kernel.arguments) {
        const u64 hidden = hiddenArgument(argument.kind, launch);
        std::memcpy(arguments + argument.offset, argument.kind.starts_with("hidden") ? &hidden : *given++,
                    argument.size);
    }
    writePacket(arguments + argumentBytes, launch);

    // Registers and shared memory start as rubbish, as they do on a GPU.
    constexpr u32 rubbish = 0xdeadbeef;
    PerLane<u32> rubbishInLanes;
    rubbishInLanes.fill(rubbish);
    for (u32 block = 0; block < launch.blocks; ++block) {
        std::vector<u32> shared(kernel.sharedBytes / 4, rubbish);
        std::vector<Wave> waves(launch.threads / lanes);
        u32 thread = 0;
        for (Wave& wave : waves) {
            wave.vectors.fill(rubbishInLanes);
            wave.scalars.fill(rubbish);
            wave.scratch.assign(kernel.scratchBytes / 4, rubbishInLanes);
            wave.shared = &shared;
            wave.unit = block % launch.units;
            wave.stuck = wave.unit == 1 ? launch.stuckInSecondUnit : StuckBits();
            for (u32& id : wave.vectors[0])
                id = thread++;
            wave.set(Wave::exec, ~u64{0});
            wave.set(kernel.blockRegister, block);
            if (kernel.argumentRegister >= 0)
                wave.set(kernel.argumentRegister, reinterpret_cast<u64>(arguments));
            if (kernel.packetRegister >= 0)
                wave.set(kernel.packetRegister, reinterpret_cast<u64>(arguments + argumentBytes));
        }
        runBlock(kernel.steps, waves);
    }
    release(arguments);
}

} // namespace interpreter
