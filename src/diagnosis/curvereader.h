#pragma once

#include "diagnosis/curvefile.h"

namespace outrigger::diagnosis {

/// Follows the curves of a log that is being looked at: from its last part, and then from what is added to it.
class CurveReader : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 firstReach = 64 * MiB;

    CurveReader(cluster::ClusterPtr cluster, QByteArray path);

    /// The reader does not poll. Call this whenever the log's size changes.
    void setFileSize(qint64 size);
    /// Reads the curves again, from the start of the log.
    void readAll();
    const CurveFile& file() const { return m_file; }
    /// Those that have enough values to be drawn.
    QList<Curve> curves() const;
    bool isReading() const { return m_isReading; }

signals:
    void changed();

private:
    Task<> read();

    cluster::ClusterPtr m_cluster;
    CurveFile m_file;
    qint64 m_size = 0;
    bool m_wantsAll = false;
    bool m_isReading = false;
};

} // namespace outrigger::diagnosis
