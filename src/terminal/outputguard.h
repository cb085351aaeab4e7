#pragma once

#include <QByteArray>

namespace outrigger::terminal {

/// Protects libvterm from two sequences that printing a binary file can produce. It loops for ever on "repeat the last
/// character" (CSI n b) if that has no width, so the repeats are written out. It overruns an array on a sequence with
/// over 16 parameters, so the extra ones are dropped.
class OutputGuard
{
public:
    QByteArray pass(const QByteArray& output);

private:
    enum class State { Text, Escape, Sequence };

    State m_state = State::Text;
    char m_last = 0;
    quint8 m_separators = 0;
    int m_count = 0;
};

} // namespace outrigger::terminal
