// libFuzzer's way in. FUZZ_TARGET names the target.

#include "fuzz/targets/targets.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    new QCoreApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const auto target = outrigger::fuzz::targets.value(qEnvironmentVariable("FUZZ_TARGET"));
    if (!target)
        qFatal("FUZZ_TARGET names no target");
    target(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}
