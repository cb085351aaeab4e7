#pragma once

#include "core/filesystem.h"

namespace outrigger::files {

/// This computer's files. Each call blocks until it is done, so keep it off the window's thread.
std::shared_ptr<FileSystem> localFiles();

} // namespace outrigger::files
