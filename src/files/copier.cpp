#include "files/copier.h"

#include "core/size.h"
#include "core/tr.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <deque>

namespace outrigger::files {
namespace {

constexpr qint64 largestSmallFile = MiB;
constexpr int smallFilesAtOnce = 48;
constexpr auto timeToBeginFiles = 10s;

/// How many bytes may be under way: enough to fill a long link, and few enough that on a slow one the queue's
/// refresh does not wait behind them.
class InFlightLimit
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

Task<Result<QByteArray>> readExactly(std::shared_ptr<FileSystem> files, FileSystem::Handle file, qint64 offset,
                                     qint64 size)
{
    QByteArray whole;
    while (whole.size() < size) {
        Result<QByteArray> part = co_await files->read(file, offset + whole.size(), size - whole.size());
        if (!part || part->size() == size)
            co_return part;
        if (part->isEmpty())
            co_return sourceRewritten();
        whole += *part;
    }
    co_return whole;
}

class Copier
{
public:
    Copier(Ends ends, ByteCount bytes)
        : m_ends(std::move(ends))
        , m_bytes(std::move(bytes))
    {
    }

    Task<Result<>> run(PartialFiles files);

private:
    Task<> workThrough(QList<PartialFile*>* queue);
    Task<Result<>> fill(PartialFile item);
    Task<Result<>> copyRange(FileSystem::Handle from, FileSystem::Handle to, qint64 offset, qint64 end);

    Ends m_ends;
    ByteCount m_bytes;
    InFlightLimit m_pace;
    QDeadlineTimer m_lastBeginning{timeToBeginFiles};
    std::optional<Error> m_failure;
};

Task<Result<>> Copier::run(PartialFiles files)
{
    QList<PartialFile*> small;
    QList<PartialFile*> large;
    for (PartialFile& file : *files)
        (file.size > largestSmallFile ? large : small).append(&file);
    std::vector<Task<>> workers;
    workers.push_back(workThrough(&large));
    for (int count = 0; count < smallFilesAtOnce; ++count)
        workers.push_back(workThrough(&small));
    for (Task<>& worker : workers)
        co_await worker;
    co_return m_failure ? *m_failure : success();
}

Task<> Copier::workThrough(QList<PartialFile*>* queue)
{
    while (!queue->isEmpty() && !m_failure && !m_lastBeginning.hasExpired()) {
        PartialFile* file = queue->takeFirst();
        const Result<> filled = co_await fill(*file);
        if (filled || concernsOneFile(filled.error()))
            file->outcome = filled;
        else if (!m_failure)
            m_failure = about(file->from, filled.error());
    }
}

Task<Result<>> Copier::fill(PartialFile item)
{
    if (m_ends.stop.stop_requested())
        co_return stoppedByUser();
    qint64 offset = 0;
    // The bytes that were in flight when the copy broke off may have gaps, so they are copied again.
    if (constexpr qint64 unsure = InFlightLimit::most + MiB; item.size > unsure) {
        const Result<FileEntry> earlier = co_await m_ends.target->inspect(item.path, FileSystem::Links::Keep);
        offset = earlier ? std::max<qint64>(earlier->size.value_or(0) - unsure, 0) : 0;
    }

    const Result<FileSystem::Handle> from = co_await m_ends.source->open(item.from, FileSystem::Access::Read);
    if (!from)
        co_return from.error();
    const Result<FileSystem::Handle> to = co_await m_ends.target->open(item.path, FileSystem::Access::Write);
    Result<> done = to ? success() : about(parentFolder(item.to), to.error());
    if (to) {
        *m_bytes += offset;
        done = co_await copyRange(*from, *to, offset, item.size);
        // A network file system may report a full quota only now.
        const Result<> closed = co_await m_ends.target->close(*to);
        done = done ? closed : done;
    }
    m_ends.source->close(*from);
    co_return done;
}

Task<Result<>> Copier::copyRange(FileSystem::Handle from, FileSystem::Handle to, qint64 offset, qint64 end)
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
            *m_bytes += piece.size;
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
    // Pending reads must end first, since they use handles that the caller closes.
    for (auto& read : reads)
        std::ignore = co_await read.second;
    co_return outcome;
}

Task<Result<>> namePart(std::shared_ptr<FileSystem> target, PartialFile file)
{
    // A failure is ignored, since not every file system keeps attributes and the content is what matters.
    std::ignore = co_await target->setAttributes(file.path, file.attributes);
    co_return co_await target->rename(file.path, file.to);
}

/// The folder is made under a temporary name and then renamed, so that it never exists without its marker.
Task<Result<>> makeMarkedFolder(std::shared_ptr<FileSystem> target, QByteArray folder, QByteArray marker, uint mode)
{
    const QByteArray draft = draftFolder(marker);
    const Result<> made = co_await target->makeFolder(draft, mode);
    // An interrupted try may have left the draft folder, so only a failure to make the marker counts.
    const auto file = co_await target->open(joinPath(draft, baseName(marker)), FileSystem::Access::Write);
    if (!file)
        co_return made ? file.error() : made.error();
    const Result<> closed = co_await target->close(*file);
    if (!closed)
        co_return closed;
    co_return co_await target->rename(draft, folder);
}

} // namespace

QByteArray draftFolder(const QByteArray& marker)
{
    return joinPath(parentFolder(parentFolder(marker)), baseName(marker));
}

Task<Result<>> makeFolders(CopyPlan plan, Ends ends)
{
    for (const CopyPlan::Item& folder : plan.folders) {
        const uint mode = (folder.source.mode & ~plan.umask) | 0700;
        const bool isMarked = !plan.marker.isEmpty() && joinPath(folder.to, baseName(plan.marker)) == plan.marker;
        auto making = isMarked ? makeMarkedFolder(ends.target, folder.to, plan.marker, mode)
                               : ends.target->makeFolder(folder.to, mode);
        const Result<> made = co_await making;
        if (!made) {
            const Result<FileEntry> present = co_await ends.target->inspect(folder.to, FileSystem::Links::Keep);
            if (!present || present->kind != FileEntry::Kind::Folder)
                co_return about(folder.to, made.error());
        }
        if (ends.stop.stop_requested())
            co_return stoppedByUser();
    }
    co_return success();
}

Task<Result<>> fillParts(PartialFiles files, ByteCount bytes, Ends ends)
{
    Copier copier(ends, bytes);
    co_return co_await copier.run(files);
}

Task<Result<>> nameParts(PartialFiles files, Ends ends)
{
    std::vector<Task<Result<>>> naming;
    for (const PartialFile& file : std::as_const(*files))
        naming.push_back(namePart(ends.target, file));
    Result<> outcome;
    for (size_t at = 0; at < naming.size(); ++at) {
        const Result<> named = co_await naming[at];
        (*files)[qsizetype(at)].outcome = named;
        if (!named && (named.error().kind == Error::Kind::Disconnected || named.error().kind == Error::Kind::TimedOut))
            outcome = named;
    }
    co_return outcome;
}

Error sourceRewritten()
{
    return Error(Error::Kind::Refused,
                 Tr::tr("It was rewritten while it was being copied. Copy it again when it is finished."));
}

} // namespace outrigger::files
