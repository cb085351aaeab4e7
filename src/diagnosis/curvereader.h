#pragma once

#include "cluster/cluster.h"
#include "diagnosis/curves.h"

namespace outrigger::diagnosis {

/// Collects the curves of a log on a cluster: from its last part, and then from what is added to it.
class CurveReader : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 firstReach = 256 * KiB;

    CurveReader(cluster::ClusterPtr cluster, QByteArray path);

    /// The reader does not poll. Call this whenever the log's size changes.
    void setFileSize(qint64 size);
    /// Reads the curves again, starting earlier in the log.
    void reachBack();

    const QList<Curve>& curves() const { return m_recurring; }
    /// `bytesBefore` is the size of the log's unread start, and `nextReach` is how much `reachBack` would download.
    qint64 bytesBefore() const { return m_start; }
    qint64 nextReach() const;
    bool isReading() const { return m_isReading; }

signals:
    void changed();

private:
    void restart(qint64 reach);
    Task<> read();

    cluster::ClusterPtr m_cluster;
    QByteArray m_path;
    qint64 m_fileSize = 0;
    qint64 m_start = 0;
    qint64 m_end = 0;
    Curves m_curves;
    QList<Curve> m_recurring;
    int m_restarts = 0;
    bool m_isReading = false;
};

} // namespace outrigger::diagnosis
