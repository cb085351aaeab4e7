#pragma once

#include <chrono>

namespace outrigger::test {

/// Puts this process's timers and deadlines forward, libssh2's included. Other processes and QDateTime are unaffected.
/// Another thread's timers that are now due fire when that thread next wakes. It works on Linux only.
void skipTime(std::chrono::seconds skipped);

} // namespace outrigger::test
