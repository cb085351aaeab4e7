// The probe's only translation unit: hipcc, nvcc or, for the emulation, any C++17 compiler builds it in one call.
#include "supervisor.h"

#include <iostream>

namespace {

constexpr int wrongUsage = 2;

int exitStatusOf(probe::Verdict verdict)
{
    constexpr std::array statuses{0, 3, 4, 1};
    return statuses.at(static_cast<size_t>(verdict));
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        const probe::Options options = probe::parseOptions(arguments);
        if (options.help) {
            std::cout << probe::usage << (probe::emulated ? "This build is emulated: it runs on the CPU.\n" : "");
            return 0;
        }
        if (!options.worker.empty()) {
            probe::Worker(options).run();
            return 0;
        }
        return exitStatusOf(probe::Supervisor(options, arguments).run());
    } catch (const std::invalid_argument& error) {
        std::cerr << "outrigger-probe: " << error.what() << ". See --help.\n";
        return wrongUsage;
    } catch (const std::exception& error) {
        std::cerr << "outrigger-probe: " << error.what() << ".\n";
        return 3;
    }
}
