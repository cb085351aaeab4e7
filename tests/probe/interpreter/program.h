// A program's kernels, read from the listing that listing.py writes. Its lines are:
//   arch NAME
//   kernel NAME SHARED_BYTES SCRATCH_BYTES PACKET_REGISTER ARGUMENT_REGISTER BLOCK_REGISTER
//   argument OFFSET SIZE KIND
//   op NAME COUNT OPERAND... [SETTING VALUE]...
#pragma once

#include "wave.h"

namespace interpreter {

struct Launch
{
    u32 blocks = 0;
    u32 threads = 0;
    void** arguments = nullptr;
    u32 units = 0;
    StuckBits stuckInSecondUnit;
};

class Program
{
public:
    explicit Program(const std::string& path);

    [[nodiscard]] const std::string& arch() const { return m_arch; }
    void run(const std::string& kernel, const Launch& launch);

private:
    struct Argument
    {
        size_t offset = 0;
        size_t size = 0;
        std::string kind;
    };

    struct Kernel
    {
        size_t sharedBytes = 0;
        size_t scratchBytes = 0;
        int packetRegister = -1;
        int argumentRegister = -1;
        int blockRegister = 0;
        std::vector<Argument> arguments;
        std::vector<std::string> lines;
        std::vector<Step> steps; // Made from the lines at the first launch.
    };

    [[nodiscard]] Step decode(const std::string& line) const;

    std::string m_arch;
    std::map<std::string, Kernel> m_kernels;
};

} // namespace interpreter
