#include "logs/logfollower.h"

namespace outrigger::logs {
namespace {

constexpr std::chrono::milliseconds shortestPause = 1s;
constexpr std::chrono::milliseconds longestPause = 5s;
constexpr qsizetype overlap = 64;
/// When the follower is more than this many bytes behind, it skips to the end of the log.
constexpr qint64 longestBacklog = 1 * MiB;

/// Drops the rest of a line that began before the chunk, unless that is a large part of the chunk.
Chunk fromLineStart(Chunk chunk)
{
    const qsizetype skipped = chunk.bytes.indexOf('\n') + 1;
    if (chunk.start > 0 && skipped < chunk.bytes.size() / 4) {
        chunk.bytes.remove(0, skipped);
        chunk.start += skipped;
    }
    return chunk;
}

} // namespace

LogFollower::LogFollower(cluster::ClusterPtr cluster, QByteArray path, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_path(std::move(path))
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, [this] { follow(); });
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] {
        if (m_cluster->connection().isConnected())
            m_timer.start(0ms);
    });
}

void LogFollower::setJob(const slurm::Job& job)
{
    // A whole attempt can pass between two readings of the queue, and it writes the log anew.
    if (isOpen() && (job.state != m_job.state || job.restarts != m_job.restarts)) {
        m_owesLastRead = true;
        m_timer.start(0ms);
    }
    m_job = job;
}

void LogFollower::setVisible(bool visible)
{
    if (std::exchange(m_isVisible, visible) != visible)
        m_timer.start(0ms);
}

void LogFollower::setLive(bool live)
{
    if (std::exchange(m_isLive, live) == live)
        return;
    m_owesLastRead = true;
    m_timer.start(0ms);
}

Task<> LogFollower::follow()
{
    const auto turn = co_await guard(this, m_turn.enter());
    if (!m_isVisible || !m_isAtTail || !(m_isLive || m_owesLastRead))
        co_return;
    m_owesLastRead = false;
    bool hasGrown = false;
    if (isOpen() && m_fileSize - m_end <= longestBacklog)
        hasGrown = co_await readOn();
    else
        hasGrown = co_await openAt(atTail);

    const bool isBehind = !m_problem && m_end < m_fileSize;
    const bool mayPass =
        m_problem && (m_problem->kind == Error::Kind::Disconnected || m_problem->kind == Error::Kind::TimedOut);
    m_owesLastRead = m_owesLastRead || isBehind || mayPass;
    m_pause = hasGrown ? shortestPause : std::clamp(m_pause * 5 / 4, shortestPause, longestPause);
    if (!m_timer.isActive())
        m_timer.start(isBehind ? 100ms : m_pause);
}

Task<> LogFollower::moveTo(qint64 offset)
{
    const auto turn = co_await guard(this, m_turn.enter());
    const qint64 start = offset == atTail ? atTail : std::max<qint64>(offset - chunkSize / 2, 0);
    co_await openAt(start);
    m_timer.start(shortestPause);
}

Task<> LogFollower::loadLater()
{
    const auto turn = co_await guard(this, m_turn.enter());
    if (isOpen())
        co_await readOn();
    m_timer.start(shortestPause);
}

Task<> LogFollower::loadEarlier()
{
    const auto turn = co_await guard(this, m_turn.enter());
    const qint64 end = m_start;
    const qint64 offset = std::max<qint64>(end - chunkSize, 0);
    if (end == 0)
        co_return;
    const std::optional<Chunk> fetched = co_await fetch(offset, end - offset);
    if (!fetched || m_start != end)
        co_return;

    const Chunk chunk = fromLineStart(*fetched);
    LineRenderer renderer(chunk.start);
    QList<Line> lines = renderer.feed(chunk.bytes);
    if (!chunk.bytes.endsWith('\n'))
        lines.append(renderer.unfinishedLine());
    m_start = chunk.start;
    emit prepended(lines);
    emit statusChanged();
}

Task<bool> LogFollower::openAt(qint64 offset)
{
    const std::optional<Chunk> fetched = co_await fetch(offset, chunkSize);
    if (!fetched)
        co_return false;
    const Chunk chunk = fromLineStart(*fetched);
    m_renderer = std::make_unique<LineRenderer>(chunk.start);
    m_start = chunk.start;
    m_isAtTail = false;
    m_lastBytes.clear();
    emit cleared();
    show(chunk);
    co_return true;
}

Task<bool> LogFollower::readOn()
{
    std::optional<Chunk> chunk = co_await fetch(m_end - m_lastBytes.size(), chunkSize + m_lastBytes.size());
    if (!chunk)
        co_return false;
    if (!chunk->bytes.startsWith(m_lastBytes))
        co_return co_await openAt(atTail);
    chunk->bytes.remove(0, m_lastBytes.size());
    chunk->start = m_end;
    if (!chunk->bytes.isEmpty())
        show(*chunk);
    co_return !chunk->bytes.isEmpty();
}

Task<std::optional<Chunk>> LogFollower::fetch(qint64 offset, qint64 length)
{
    const Result<Chunk> chunk = co_await guard(this, readLogChunk(m_cluster, m_job, m_path, offset, length));
    const bool hadProblem = m_problem.has_value();
    m_problem = chunk ? std::nullopt : std::optional(chunk.error());
    if (chunk)
        m_fileSize = chunk->fileSize;
    if (m_problem || hadProblem)
        emit statusChanged();
    co_return chunk ? std::optional(*chunk) : std::nullopt;
}

void LogFollower::show(const Chunk& chunk)
{
    m_end = chunk.end();
    m_isAtTail = m_isAtTail || m_end >= m_fileSize;
    m_lastBytes = (m_lastBytes + chunk.bytes.right(overlap)).right(overlap);
    const QList<Line> lines = m_renderer->feed(chunk.bytes);
    emit appended(lines, m_renderer->unfinishedLine());
    emit statusChanged();
}

} // namespace outrigger::logs
