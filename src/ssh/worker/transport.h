#pragma once

#include "ssh/config.h"

#include <QIODevice>

#include <stop_token>

namespace outrigger::ssh {

/// Connects to the first of the host's addresses that answers, or starts its ProxyCommand.
Task<Result<std::shared_ptr<QIODevice>>> openTransport(HostConfig config, std::stop_token stop);

} // namespace outrigger::ssh
