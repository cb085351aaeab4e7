#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// One sentence for each way in which the request differs after a move, the time limit first.
QStringList describeChanges(const Script& before, const Target& from, const Script& after, const Target& to);

} // namespace outrigger::script
