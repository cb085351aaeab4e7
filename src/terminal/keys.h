#pragma once

#include "core/system.h"

/// Which keys are a terminal's, and which are the window's. On macOS, Qt calls Cmd "Control" and Ctrl "Meta".
namespace outrigger::terminal {

/// What is held with C and V to copy and paste.
Qt::KeyboardModifiers clipboardModifiers(native::System system);
/// Whether the window's shortcuts may take this key from a terminal.
bool belongsToWindow(QKeyCombination keys, native::System system);
/// The modifiers as the program in the terminal knows them.
Qt::KeyboardModifiers modifiersForProgram(Qt::KeyboardModifiers held, native::System system);

} // namespace outrigger::terminal
