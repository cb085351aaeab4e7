#pragma once

#include "logs/linerenderer.h"
#include "logs/logfile.h"

namespace outrigger::logs {

/// Holds the loaded part of one remote log. It starts at the log's end, and can grow in both directions.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    static constexpr qint64 chunkSize = 96 * KiB;

    LogFollower(cluster::ClusterPtr cluster, QByteArray path, QObject* parent = nullptr);

    /// Sets the job that the log belongs to. What a later job has written to the file is then not shown.
    void setJob(const slurm::Job& job);
    /// Nothing is fetched while hidden.
    void setVisible(bool visible);
    /// Whether the job may still write. The file is read once more after it has ended.
    void setLive(bool live);

    Task<> loadEarlier();
    Task<> loadLater();
    /// Loads the bytes around `offset` in place of the present ones. Pass `atTail` for the end of the log.
    Task<> moveTo(qint64 offset);
    /// The view has dropped the lines before `offset`.
    void forgetBefore(qint64 offset) { m_start = offset; }

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const QByteArray& path() const { return m_path; }
    bool isOpen() const { return m_renderer != nullptr; }
    bool holds(qint64 offset) const { return isOpen() && offset >= m_start && offset < m_end; }
    qint64 bytesBefore() const { return m_start; }
    qint64 bytesAfter() const { return m_isAtTail ? 0 : m_fileSize - m_end; }
    qint64 fileSize() const { return m_fileSize; }
    /// Why the last read failed. What was shown before stays.
    const std::optional<Error>& problem() const { return m_problem; }

signals:
    void cleared();
    /// `unfinished` is the last line so far, and replaces the one sent before.
    void appended(const QList<outrigger::logs::Line>& lines, const outrigger::logs::Line& unfinished);
    void prepended(const QList<outrigger::logs::Line>& lines);
    void statusChanged();

private:
    Task<> follow();
    Task<bool> openAt(qint64 offset);
    Task<bool> readOn();
    Task<std::optional<Chunk>> fetch(qint64 offset, qint64 length);
    void show(const Chunk& chunk);

    cluster::ClusterPtr m_cluster;
    QByteArray m_path;
    slurm::Job m_job;
    bool m_isVisible = false;
    bool m_isLive = false;
    bool m_owesLastRead = true;
    QTimer m_timer;
    std::chrono::milliseconds m_pause{0};
    AsyncMutex m_turn;

    std::unique_ptr<LineRenderer> m_renderer;
    qint64 m_start = 0;
    qint64 m_end = 0;
    qint64 m_fileSize = 0;
    bool m_isAtTail = true;
    QByteArray m_lastBytes; ///< These bytes are read again each time, to notice a file that was rewritten.
    std::optional<Error> m_problem;
};

} // namespace outrigger::logs
