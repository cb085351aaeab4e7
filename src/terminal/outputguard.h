#pragma once

#include <QByteArray>

namespace outrigger::terminal {

/// Keeps from libvterm two things that printing a binary file can bring about:
/// - "repeat the last character" (CSI n b), on which it loops for ever if that has no width. It is spelt out instead.
/// - A sequence with over 16 parameters, which it writes past their array. The rest are dropped.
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
