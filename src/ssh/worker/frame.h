#pragma once

#include <QByteArray>

namespace outrigger::ssh {

/// Picks one command's bytes out of a shell's stream: they lie between "␞MARKER<" and "␞MARKER>NNN".
class Frame
{
public:
    explicit Frame(const QByteArray& marker);

    void feed(const QByteArray& bytes);

    bool isComplete() const { return m_exitCode >= 0; }
    int exitCode() const { return m_exitCode; }
    qsizetype size() const { return m_content.size() + m_unsure.size(); }
    QByteArray takeContent() { return std::exchange(m_content, {}); }

private:
    QByteArray m_begin;
    QByteArray m_end;
    bool m_hasBegun = false;
    int m_exitCode = -1;
    QByteArray m_unsure; ///< Bytes that are held back, since they may be the start of a marker.
    QByteArray m_content;
};

} // namespace outrigger::ssh
