#pragma once

#include "script/edits.h"

// Finds and places a script's commands. It is shared by the files that implement setup.h.

namespace outrigger::script {

bool isOneOf(const QByteArray& word, std::initializer_list<QByteArrayView> words);
/// The first word after `index` that is not an option of the program at `index`.
qsizetype skipOptions(const Command& command, qsizetype index,
                      const std::function<bool(const QByteArray&)>& takesValue);
const Command* mainCommand(const Script& script);
const Word* assignmentOf(const Script& script, const QByteArray& name);

/// Where a line can go that must precede the first command for which `comesLater` holds.
qsizetype startOfFirst(const Script& script, const std::function<bool(const Command&)>& comesLater);
QByteArray withLinesAt(const Script& script, qsizetype offset, QByteArrayList lines);
Edit removeCommand(const Script& script, const Command& command);

} // namespace outrigger::script
