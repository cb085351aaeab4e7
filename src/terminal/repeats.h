#pragma once

#include <QByteArray>

namespace outrigger::terminal {

/// Spells out "repeat the last character" (CSI n b). libvterm loops for ever on it if that character has no width,
/// which printing a binary file soon brings about.
class RepeatExpander
{
public:
    QByteArray expand(const QByteArray& output);

private:
    enum class State { Text, Escape, Sequence };

    State m_state = State::Text;
    char m_last = 0;
    int m_count = 0;
};

} // namespace outrigger::terminal
