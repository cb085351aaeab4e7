#include "ssh/worker/frame.h"

namespace outrigger::ssh {

Frame::Frame(const QByteArray& marker)
    : m_begin('\036' + marker + '<')
    , m_end('\036' + marker + '>')
{
}

void Frame::feed(const QByteArray& bytes)
{
    if (isComplete())
        return;
    m_unsure += bytes;
    if (!m_hasBegun) {
        const qsizetype begin = m_unsure.indexOf(m_begin);
        m_hasBegun = begin >= 0;
        m_unsure = m_hasBegun ? m_unsure.mid(begin + m_begin.size()) : m_unsure.right(m_begin.size());
        if (!m_hasBegun)
            return;
    }

    constexpr qsizetype exitCodeDigits = 3;
    qsizetype end = m_unsure.indexOf(m_end);
    if (end < 0) {
        end = m_unsure.lastIndexOf('\036');
        if (end < 0 || !m_end.startsWith(QByteArrayView(m_unsure).sliced(end)))
            end = m_unsure.size();
    } else if (m_unsure.size() >= end + m_end.size() + exitCodeDigits) {
        m_exitCode = int(m_unsure.mid(end + m_end.size(), exitCodeDigits).toUInt());
    }
    m_content += QByteArrayView(m_unsure).first(end);
    m_unsure.remove(0, end);
}

} // namespace outrigger::ssh
