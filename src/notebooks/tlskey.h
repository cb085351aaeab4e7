#pragma once

#include "core/result.h"

namespace outrigger::notebooks {

/// A new private key and a certificate that it has signed, in PEM. They are made here because a node need not have
/// a program that can.
Result<QByteArray> makeTlsKey();

} // namespace outrigger::notebooks
