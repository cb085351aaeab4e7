#include "core/system.h"

#include <malloc.h>

namespace outrigger::native {

System thisSystem()
{
    return System::Linux;
}

void prepareProcess()
{
#ifdef __GLIBC__
    // Without these limits, each thread that has once read a large queue keeps that much memory.
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

void adoptUsersEnvironment()
{
    // A Linux desktop has read the user's profile already.
}

} // namespace outrigger::native
