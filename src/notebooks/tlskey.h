#pragma once

#include "core/result.h"

namespace outrigger::notebooks {

/// Returns a new private key and its self-signed certificate, in PEM. They are made on this computer because a node may
/// have no program that can make them.
Result<QByteArray> makeTlsKey();

} // namespace outrigger::notebooks
