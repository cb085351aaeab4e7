#include "terminal/keys.h"

namespace outrigger::terminal {

Qt::KeyboardModifiers clipboardModifiers(native::System system)
{
    return system == native::System::MacOs ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier;
}

bool belongsToWindow(QKeyCombination keys, native::System system)
{
    const int key = keys.key();
    if (system == native::System::MacOs)
        return keys.keyboardModifiers().testFlag(Qt::ControlModifier) && key != Qt::Key_C && key != Qt::Key_V;
    // Ctrl+digit switches panes, and Ctrl+Page Up or Down switches tabs.
    return keys == (Qt::CTRL | Qt::SHIFT | Qt::Key_P)
           || (keys.keyboardModifiers() == Qt::ControlModifier
               && ((key >= Qt::Key_1 && key <= Qt::Key_9) || key == Qt::Key_PageUp || key == Qt::Key_PageDown));
}

Qt::KeyboardModifiers modifiersForProgram(Qt::KeyboardModifiers held, native::System system)
{
    if (system != native::System::MacOs)
        return held;
    // Option types characters such as | and @ on many layouts.
    return (held & Qt::ShiftModifier) | (held.testFlag(Qt::MetaModifier) ? Qt::ControlModifier : Qt::NoModifier);
}

} // namespace outrigger::terminal
