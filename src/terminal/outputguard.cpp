#include "terminal/outputguard.h"

namespace outrigger::terminal {

QByteArray OutputGuard::pass(const QByteArray& output)
{
    constexpr char cancel = 0x18;
    constexpr char substitute = 0x1a;
    constexpr int mostRepeats = 1000;
    constexpr int mostParameters = 16;
    QByteArray expanded;
    expanded.reserve(output.size());
    for (const char byte : output) {
        const bool isPrintable = byte >= ' ' && byte <= '~';
        if (m_state == State::Sequence && byte == 'b') {
            expanded.append(cancel).append(m_last ? std::max(m_count, 1) : 0, m_last);
            m_state = State::Text;
            continue;
        }
        if (m_state == State::Sequence && byte >= '0' && byte <= ';') {
            if (byte > '9' && m_separators < mostParameters)
                ++m_separators;
            if (m_separators == mostParameters)
                continue;
        }
        expanded += byte;
        if (byte == '\033' || byte == cancel || byte == substitute) {
            m_state = byte == '\033' ? State::Escape : State::Text;
            m_count = 0;
            m_separators = 0;
        } else if (m_state == State::Text) {
            // Curses repeats nothing but ASCII.
            m_last = isPrintable ? byte : '\0';
        } else if (m_state == State::Escape && isPrintable && byte >= '0') {
            m_state = byte == '[' ? State::Sequence : State::Text;
        } else if (byte >= '0' && byte <= '9') {
            m_count = std::min(m_count * 10 + (byte - '0'), mostRepeats);
        } else if (isPrintable && byte >= '@') {
            m_state = State::Text;
        }
    }
    return expanded;
}

} // namespace outrigger::terminal
