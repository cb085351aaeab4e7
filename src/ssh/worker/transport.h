#pragma once

#include "ssh/config.h"
#include "ssh/worker/asker.h"

#include <QIODevice>

namespace outrigger::ssh {

/// Connects to the first of the host's addresses that answers, or starts its ProxyCommand.
Task<Result<std::shared_ptr<QIODevice>>> openTransport(HostConfig config, Asker asker);

} // namespace outrigger::ssh
