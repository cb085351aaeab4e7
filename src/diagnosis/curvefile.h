#pragma once

#include "cluster/cluster.h"
#include "diagnosis/curves.h"

#include <QCborMap>

namespace outrigger::diagnosis {

/// The curves of a log, a metrics.jsonl or a metrics.csv. The cluster reads it a piece at a time, and sends only
/// numbers.
struct CurveFile
{
    static constexpr qint64 largestPiece = 16 * MiB;
    static constexpr qsizetype mostCurves = 200;

    static CurveFile fromCbor(const QCborMap& map);
    QCborMap toCbor() const;
    /// Notes the file's size and date. If they show that it was replaced, it is read again.
    void observe(qint64 newSize, qint64 newModified);
    /// Forgets what has been read, and goes on from this offset.
    void restartAt(qint64 offset);
    bool isRead() const { return covered >= size && (isClosed || !isFinal || size == 0); }
    qint64 nextPieceSize() const { return std::min(size - covered, largestPiece); }
    /// The curves that are worth showing, with losses first. In a metrics file that is all of them.
    QList<Curve> measurements() const;

    QByteArray path;
    int detail = 1000;    ///< About how many samples a curve gets.
    bool isFinal = false; ///< Nothing writes to it any more, so its last line counts without a line end.
    qint64 size = 0;
    qint64 modified = 0;
    qint64 start = 0;   ///< What lies before this is left out.
    qint64 covered = 0; ///< How far it has been read, an unfinished line included.
    bool isClosed = false;
    /// The last line that was read. The next piece begins with it, to prove that the file is still the same.
    qint64 lineStart = 0;
    QByteArray lineMark = "none";
    QList<Curve> curves;
    QList<qint64> stretches; ///< The offsets at which a run's stretches begin.
};

/// The command that reads the next piece of each file.
ssh::Command commandForPieces(const QList<CurveFile>& files);
/// Adds what that command printed.
Result<QList<CurveFile>> withPieces(QList<CurveFile> files, const Output& output);
Task<Result<QList<CurveFile>>> readNextPieces(cluster::ClusterPtr cluster, QList<CurveFile> files);

} // namespace outrigger::diagnosis
