#include "files/copier.h"

#include "core/size.h"
#include "core/tr.h"

#include <QElapsedTimer>

#include <deque>

namespace outrigger::files {
namespace {

constexpr qint64 largestSmallFile = MiB;
constexpr int smallFilesAtOnce = 16;

/// How many bytes may be under way: enough to fill a long link, and few enough that on a slow one the queue's
/// refresh does not wait behind them.
class Pace
{
public:
    static constexpr qint64 most = 16 * MiB;

    qint64 window() const { return m_window; }
    void pieceTook(qint64 milliseconds, qint64 size)
    {
        if (milliseconds < 500)
            m_window = std::min(m_window + 2 * size, most);
        else if (milliseconds > 1500)
            m_window = std::max(m_window - size, 256 * KiB);
    }

private:
    qint64 m_window = 2 * MiB;
};

Error changedMeanwhile()
{
    return Error(Error::Kind::Refused, Tr::tr("It was rewritten while it was being copied."));
}

Task<Result<QByteArray>> readExactly(std::shared_ptr<FileSystem> files, FileSystem::Handle file, qint64 offset,
                                     qint64 size)
{
    QByteArray whole;
    while (whole.size() < size) {
        Result<QByteArray> part = co_await files->read(file, offset + whole.size(), size - whole.size());
        if (!part || part->size() == size)
            co_return part;
        if (part->isEmpty())
            co_return changedMeanwhile();
        whole += *part;
    }
    co_return whole;
}

class Copier
{
public:
    Copier(Ends ends, std::shared_ptr<CopyProgress> progress)
        : m_ends(std::move(ends))
        , m_progress(std::move(progress))
    {
    }

    Task<Result<>> run(CopyPlan plan);

private:
    Task<> workThrough(QList<CopyPlan::Item>* queue);
    Task<Result<>> copyFile(CopyPlan::Item item);
    Task<Result<>> fill(CopyPlan::Item item, QByteArray partial);
    Task<Result<>> pour(FileSystem::Handle from, FileSystem::Handle to, qint64 offset, qint64 end);
    void settle(const Result<>& outcome, const QByteArray& path);

    Ends m_ends;
    std::shared_ptr<CopyProgress> m_progress;
    Pace m_pace;
    std::optional<Error> m_failure;
};

Task<Result<>> Copier::run(CopyPlan plan)
{
    for (const CopyPlan::Item& folder : plan.folders) {
        const uint mode = folder.entry.mode.value_or(0755) | 0700;
        const Result<> made = co_await m_ends.target->makeFolder(folder.to, mode);
        if (!made)
            co_return about(folder.to, made.error());
        if (m_ends.stop.stop_requested())
            co_return stoppedByUser();
    }

    QList<CopyPlan::Item> small;
    QList<CopyPlan::Item> large;
    for (const CopyPlan::Item& file : plan.files)
        (file.entry.size > largestSmallFile ? large : small).append(file);
    std::vector<Task<>> workers;
    workers.push_back(workThrough(&large));
    for (int count = 0; count < smallFilesAtOnce; ++count)
        workers.push_back(workThrough(&small));
    for (Task<>& worker : workers)
        co_await worker;
    co_return m_failure ? *m_failure : success();
}

Task<> Copier::workThrough(QList<CopyPlan::Item>* queue)
{
    while (!queue->isEmpty() && !m_failure) {
        const CopyPlan::Item item = queue->takeFirst();
        const Result<> copied = co_await copyFile(item);
        settle(copied, item.from);
    }
}

void Copier::settle(const Result<>& outcome, const QByteArray& path)
{
    if (outcome)
        ++m_progress->files;
    else if (concernsOneFile(outcome.error()))
        m_progress->leftOut.append(about(path, outcome.error()).cause);
    else if (!m_failure)
        m_failure = about(path, outcome.error());
}

Task<Result<>> Copier::copyFile(CopyPlan::Item item)
{
    if (m_ends.stop.stop_requested())
        co_return stoppedByUser();
    const Result<FileEntry> before = co_await m_ends.source->inspect(item.from, FileSystem::Links::Follow);
    if (!before)
        co_return before.error();
    item.entry = *before;
    const QByteArray partial = partialPath(item);
    m_progress->partialFiles.insert(partial);
    Result<> done = co_await fill(item, partial);

    if (done) {
        const Result<FileEntry> after = co_await m_ends.source->inspect(item.from, FileSystem::Links::Follow);
        if (!after)
            done = after.error();
        else if (after->size > before->size)
            m_progress->notes.append(
                about(item.from, Error(Tr::tr("It is still growing; the copy ends earlier."))).cause);
        else if (after->size != before->size || after->modified != before->modified)
            done = changedMeanwhile();
    }
    if (done) {
        FileEntry attributes = item.entry;
        attributes.mode = attributes.mode.value_or(0644) & 0755;
        // Not every file system keeps them, and the content is what matters.
        std::ignore = co_await m_ends.target->setAttributes(partial, attributes);
        const auto existing = item.replaces ? FileSystem::Existing::Replace : FileSystem::Existing::Keep;
        done = co_await m_ends.target->rename(partial, item.to, existing);
    }
    if (!done && concernsOneFile(done.error()))
        std::ignore = co_await m_ends.target->removeFile(partial);
    if (done || concernsOneFile(done.error()))
        m_progress->partialFiles.remove(partial);
    co_return done;
}

Task<Result<>> Copier::fill(CopyPlan::Item item, QByteArray partial)
{
    const qint64 size = item.entry.size.value_or(0);
    const Result<FileEntry> earlier = co_await m_ends.target->inspect(partial, FileSystem::Links::Keep);
    // What was under way when it broke off may have gaps.
    qint64 offset = earlier ? earlier->size.value_or(0) - Pace::most - MiB : 0;
    if (earlier && (offset <= 0 || earlier->size > size || earlier->kind != FileEntry::Kind::File)) {
        offset = 0;
        const Result<> removed = co_await m_ends.target->removeFile(partial);
        if (!removed)
            co_return removed;
    }

    const Result<FileSystem::Handle> from = co_await m_ends.source->open(item.from, FileSystem::Access::Read);
    if (!from)
        co_return from.error();
    const Result<FileSystem::Handle> to = co_await m_ends.target->open(partial, FileSystem::Access::Write);
    Result<> done = to ? success() : about(parentFolder(item.to), to.error());
    if (to) {
        m_progress->bytes += offset;
        done = co_await pour(*from, *to, offset, size);
        // A network file system may report a full quota only now.
        const Result<> closed = co_await m_ends.target->close(*to);
        done = done ? closed : done;
    }
    m_ends.source->close(*from);
    co_return done;
}

Task<Result<>> Copier::pour(FileSystem::Handle from, FileSystem::Handle to, qint64 offset, qint64 end)
{
    struct Piece
    {
        qint64 offset;
        qint64 size;
        qint64 askedAt;
    };
    std::deque<std::pair<Piece, Task<Result<QByteArray>>>> reads;
    std::deque<std::pair<Piece, Task<Result<>>>> writes;
    const qint64 pieceSize = std::min(m_ends.source->largestPiece(), m_ends.target->largestPiece());
    QElapsedTimer clock;
    clock.start();

    Result<> outcome;
    for (qint64 asked = offset; offset < end && outcome;) {
        while (asked < end && asked - offset < m_pace.window()) {
            const Piece piece{asked, std::min(pieceSize, end - asked), clock.elapsed()};
            reads.emplace_back(piece, readExactly(m_ends.source, from, piece.offset, piece.size));
            asked += piece.size;
        }
        if (m_ends.stop.stop_requested()) {
            outcome = stoppedByUser();
        } else if (reads.empty() || (!writes.empty() && writes.front().second.isReady())) {
            const Piece piece = writes.front().first;
            outcome = co_await writes.front().second;
            writes.pop_front();
            offset += piece.size;
            m_progress->bytes += piece.size;
            m_pace.pieceTook(clock.elapsed() - piece.askedAt, piece.size);
        } else {
            const Piece piece = reads.front().first;
            const Result<QByteArray> data = co_await reads.front().second;
            reads.pop_front();
            if (data)
                writes.emplace_back(piece, m_ends.target->write(to, piece.offset, *data));
            else
                outcome = data.error();
        }
    }
    // They use the handles, which the caller closes.
    for (auto& read : reads)
        std::ignore = co_await read.second;
    co_return outcome;
}

} // namespace

Task<Result<>> copy(Ends ends, CopyPlan plan, std::shared_ptr<CopyProgress> progress)
{
    Copier copier(ends, progress);
    co_return co_await copier.run(plan);
}

} // namespace outrigger::files
