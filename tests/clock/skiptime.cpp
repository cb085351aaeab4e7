#include "clock/skiptime.h"

#include <atomic>
#include <ctime>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

std::atomic<time_t> skippedSeconds = 0;

} // namespace

void outrigger::test::skipTime(std::chrono::seconds skipped)
{
    skippedSeconds += skipped.count();
}

// A program's own definitions take the place of the C library's. Qt and std::chrono call this one.
extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept
{
    const int result = int(syscall(SYS_clock_gettime, clock, now));
    if (result == 0 && clock == CLOCK_MONOTONIC)
        now->tv_sec += skippedSeconds;
    return result;
}

// libssh2 measures its timeouts with this one.
extern "C" time_t time(time_t* copy) noexcept
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += skippedSeconds;
    if (copy)
        *copy = now.tv_sec;
    return now.tv_sec;
}
