#include "diagnosis/curvereader.h"

namespace outrigger::diagnosis {

CurveReader::CurveReader(cluster::ClusterPtr cluster, QByteArray path)
    : m_cluster(std::move(cluster))
    , m_file{std::move(path)}
{
}

void CurveReader::setFileSize(qint64 size)
{
    m_size = size;
    read();
}

void CurveReader::readAll()
{
    m_wantsAll = true;
    read();
}

QList<Curve> CurveReader::curves() const
{
    constexpr qint64 fewestDrawn = 3;
    QList<Curve> curves = m_file.measurements();
    curves.removeIf([](const Curve& curve) { return curve.reports < fewestDrawn; });
    return curves;
}

Task<> CurveReader::read()
{
    if (std::exchange(m_isReading, true))
        co_return;
    bool hasRead = false;
    for (;; hasRead = true) {
        m_file.observe(m_size, 0);
        if (m_wantsAll ? m_file.start > 0 : m_size - m_file.covered > firstReach)
            m_file.restartAt(m_wantsAll ? 0 : m_size - firstReach);
        if (m_file.isRead())
            break;
        const QList<CurveFile> files{m_file};
        const Result<QList<CurveFile>> further = co_await guard(this, readNextPieces(m_cluster, files));
        // Errors are ignored here, since the log view reports a log that cannot be read.
        if (!further || further->first().size != m_file.size)
            break;
        m_file = further->first();
        if (!m_file.isRead())
            emit changed();
    }
    m_isReading = false;
    if (hasRead)
        emit changed();
}

} // namespace outrigger::diagnosis
