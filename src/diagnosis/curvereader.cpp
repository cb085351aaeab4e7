#include "diagnosis/curvereader.h"

#include "logs/logfile.h"

namespace outrigger::diagnosis {
namespace {

constexpr qint64 curvePiece = 1 * MiB;
constexpr int reachGrowth = 16;
/// A log that has grown by more than this since the last look is not downloaded unasked.
constexpr qint64 longestGap = 4 * MiB;

} // namespace

CurveReader::CurveReader(cluster::ClusterPtr cluster, QByteArray path)
    : m_cluster(std::move(cluster))
    , m_path(std::move(path))
{
}

void CurveReader::setFileSize(qint64 size)
{
    const qint64 before = std::exchange(m_fileSize, size);
    if (before == 0 || size < before || size - before > longestGap)
        restart(firstReach);
    read();
}

qint64 CurveReader::nextReach() const
{
    return std::min((m_fileSize - m_start) * reachGrowth, m_fileSize);
}

void CurveReader::reachBack()
{
    restart(nextReach());
    read();
}

void CurveReader::restart(qint64 reach)
{
    m_start = m_end = std::max<qint64>(m_fileSize - reach, 0);
    m_curves = Curves(m_start);
    ++m_restarts;
}

Task<> CurveReader::read()
{
    if (m_end >= m_fileSize || std::exchange(m_isReading, true))
        co_return;
    while (m_end < m_fileSize) {
        const int restarts = m_restarts;
        const Result<logs::Chunk> chunk = co_await guard(this, logs::readChunk(m_cluster, m_path, m_end, curvePiece));
        // Errors are ignored here, since the log view reports a log that cannot be read.
        if (!chunk || chunk->bytes.isEmpty())
            break;
        const auto add = [curves = m_curves, bytes = chunk->bytes] {
            Curves more = curves;
            more.add(bytes);
            return more;
        };
        const Curves curves = co_await guard(this, inBackground(add));
        if (restarts != m_restarts)
            continue;
        m_curves = curves;
        m_end = chunk->end();
        m_recurring = m_curves.recurring();
        if (m_end < m_fileSize)
            emit changed();
    }
    m_isReading = false;
    emit changed();
}

} // namespace outrigger::diagnosis
