#pragma once

#include <QHash>
#include <QList>
#include <QPointF>
#include <QString>

#include <optional>

namespace outrigger::diagnosis {

/// The values of one name that recurs in a log, such as "loss".
struct Curve
{
    QString name;
    /// The x axis counts reports. Past `Curves::mostPoints`, each point stands for `stride` reports.
    QList<QPointF> points;
    qint64 reports = 0;
    qint64 stride = 1;
    double last = 0;
    std::optional<qint64> firstNan; ///< The first report whose value was NaN or infinite.
    qint64 firstNanOffset = 0;      ///< The offset of that report in the log.
};

/// Collects numbers such as `loss=0.41` and `'lr': 2e-5` from a log as it arrives, in bounded memory.
class Curves
{
public:
    static constexpr qsizetype mostPoints = 2000;
    static constexpr qsizetype mostNames = 200;

    /// `offset` is the position in the log of the first byte that will be added.
    explicit Curves(qint64 offset = 0);

    /// The bytes may end in the middle of a line.
    void add(QByteArrayView bytes);

    /// Returns the curves reported at least three times, without counters and constants. Losses come first.
    QList<Curve> recurring() const;

private:
    struct Track
    {
        Curve curve;
        bool varies = false;
        bool isCounter = true;
    };

    void readLine(QByteArrayView bytes, qint64 offset);
    void record(const QString& name, double value, qint64 offset);

    QList<Track> m_tracks;
    QHash<QString, qsizetype> m_indices;
    QByteArray m_partial;
    qint64 m_offset;
};

} // namespace outrigger::diagnosis
