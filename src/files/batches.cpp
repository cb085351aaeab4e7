#include "files/batches.h"

#include "core/tr.h"
#include "files/bundles.h"
#include "files/comparison.h"

namespace outrigger::files {
namespace {

constexpr qsizetype mostFilesInABatch = 1000;
constexpr qint64 mostBytesInABatch = 1024 * MiB;

/// A file of the present batch.
struct BatchFile
{
    FileCopy file;
    QByteArray part;
    bool hasGrown = false;
    qint64 modified = 0; ///< The date that the copy gets.
};

/// Returns the prefix that the target's version must have for it to be replaced.
QByteArray expectedVersion(const FileCopy& file)
{
    const FileState present = file.present.value_or(FileState());
    // Replacing another hard link of the file moves its change time, so that part of the version is ignored.
    const bool isShared = file.reach == Replacement::Reach::OneName && present.names > 1;
    return isShared ? present.version.left(present.version.lastIndexOf(' ') + 1) : present.version;
}

class Batches
{
public:
    Batches(Route route, std::shared_ptr<Parts> parts, std::shared_ptr<CopyProgress> progress)
        : m_route(std::move(route))
        , m_parts(std::move(parts))
        , m_progress(std::move(progress))
    {
    }

    Task<Result<>> run(CopyPlan plan, QList<FileCopy> files);

private:
    Task<Result<>> prepareFolders(CopyPlan plan);
    Task<Result<QList<BatchFile>>> takeBatch();
    Task<Result<>> copyBatch();
    Task<Result<>> finish(QList<BatchFile> whole);
    Task<Result<bool>> startsAlike(Side side, QByteArray path, QByteArray part, qint64 bytes);
    Task<Result<bool>> checkSource(BatchFile* passage, FileState now);
    Task<Result<bool>> checkTarget(BatchFile passage, Examination target);
    Task<Result<>> nameNewFiles(QList<BatchFile> passages, uint umask);
    Task<Result<>> replaceOldFiles(QList<BatchFile> passages);
    Task<Result<>> redirectLinks(QList<FileCopy> links);
    void settle(const BatchFile& passage, const Result<>& outcome);
    Task<Result<>> keepRecords();
    void leaveOut(const BatchFile& passage, const QByteArray& path, const Error& error);

    Route m_route;
    std::shared_ptr<Parts> m_parts;
    std::shared_ptr<CopyProgress> m_progress;
    QList<FileCopy> m_waiting;
    QList<BatchFile> m_arrived;
    QByteArrayList m_uselessParts;
};

Task<Result<>> Batches::run(CopyPlan plan, QList<FileCopy> files)
{
    // Old partial files are removed first, since they may fill the quota. A failure to remove one does not stop the
    // copy.
    co_await removeAbandonedParts(m_route.cluster);
    std::ignore = co_await m_parts->removeStrays(plan.partsSeen);

    const Result<> bundled = co_await copyInBundles(m_route, &plan, &files, m_parts, m_progress);
    if (!bundled)
        co_return bundled;
    QList<FileCopy> links;
    for (const FileCopy& file : std::as_const(files))
        (file.leadsTo.isEmpty() ? m_waiting : links).append(file);
    Result<> outcome = co_await prepareFolders(plan);
    while (outcome && !m_waiting.isEmpty())
        outcome = co_await copyBatch();
    if (outcome)
        outcome = co_await redirectLinks(links);
    if (!outcome)
        co_return outcome;

    std::ignore = co_await m_parts->removeOwn();
    std::ignore = co_await m_parts->removeAbandoned(m_progress->finished);
    const bool isComplete = m_progress->leftOut.size() == plan.neverCopied && m_progress->notes.isEmpty();
    if (plan.marker.isEmpty() || !isComplete)
        co_return success();
    const QByteArrayList marker{plan.marker};
    const Result<> removed = co_await removeFiles(m_route.target(), marker);
    // Every file has arrived, and the marker may be gone. Repeating the command would then copy the folder into its
    // copy.
    co_return removed || removed.error().kind == Error::Kind::Disconnected
            || removed.error().kind == Error::Kind::TimedOut
        ? success()
        : removed;
}

Task<Result<>> Batches::prepareFolders(CopyPlan plan)
{
    if (plan.folders.isEmpty())
        co_return success();
    const Route::Step making = std::bind_front(&makeFolders, plan);
    const Result<> made = co_await m_route.onBothEnds(making);
    if (made && !plan.marker.isEmpty()) {
        const QByteArray draft = draftFolder(plan.marker);
        const QByteArrayList remains{joinPath(draft, baseName(plan.marker)), draft};
        std::ignore = co_await removeFiles(m_route.target(), remains);
    }
    co_return made;
}

Task<Result<QList<BatchFile>>> Batches::takeBatch()
{
    QList<FileCopy> files;
    QByteArrayList sources;
    for (qint64 bytes = 0; !m_waiting.isEmpty() && files.size() < mostFilesInABatch && bytes < mostBytesInABatch;) {
        files.append(m_waiting.takeFirst());
        sources.append(files.last().from);
        bytes += files.last().source.size;
    }
    const Result<Examination> found = co_await examine(m_route.source(), sources);
    if (!found)
        co_return found.error();

    QList<BatchFile> batch;
    QList<Parts::PartRequest> partRequests;
    for (FileCopy& file : files) {
        file.source = found->files.value(file.from);
        if (!file.source.isFile) {
            m_progress->leftOut.append(about(file.from, Error(Tr::tr("There is no such file or folder."))).cause);
            continue;
        }
        const QByteArrayList source{QByteArray::number(m_route.cluster->id()), file.from, file.source.version};
        partRequests.append({file.realTo, file.source.isSettled ? source.join(' ') : QByteArray()});
        batch.append({file});
    }
    const Result<QByteArrayList> parts = co_await m_parts->claim(partRequests);
    if (!parts)
        co_return parts.error();
    for (qsizetype at = 0; at < batch.size(); ++at)
        batch[at].part = parts->at(at);
    co_return batch;
}

Task<Result<>> Batches::copyBatch()
{
    const Result<QList<BatchFile>> batch = co_await takeBatch();
    if (!batch)
        co_return batch.error();
    const auto partials = std::make_shared<QList<PartialFile>>();
    for (const BatchFile& passage : *batch)
        partials->append({passage.file.from, passage.part, passage.file.source.size, passage.file.to});
    const Route::Step filling = std::bind_front(&fillParts, partials, m_progress->bytes);
    const Result<> filled = co_await m_route.onBothEnds(filling);
    // Nothing can be checked until the cluster answers again.
    if (!filled && (filled.error().kind == Error::Kind::Disconnected || filled.error().kind == Error::Kind::TimedOut))
        co_return filled;

    QList<BatchFile> whole;
    for (qsizetype at = batch->size() - 1; at >= 0; --at) {
        const BatchFile& passage = batch->at(at);
        const std::optional<Result<>>& outcome = partials->at(at).outcome;
        if (!outcome)
            m_waiting.prepend(passage.file);
        else if (!*outcome)
            leaveOut(passage, passage.file.from, outcome->error());
        else
            whole.prepend(passage);
    }
    const Result<> finished = co_await finish(whole);
    const Result<> recorded = co_await keepRecords();
    co_return !filled ? filled : !finished ? finished : recorded;
}

Task<Result<>> Batches::finish(QList<BatchFile> whole)
{
    if (whole.isEmpty())
        co_return success();
    QByteArrayList sources;
    QByteArrayList targets;
    for (const BatchFile& passage : whole) {
        sources << passage.file.from;
        targets << passage.file.realTo << passage.part;
    }
    auto examining = examine(m_route.source(), sources);
    const Result<Examination> target = co_await examine(m_route.target(), targets);
    const Result<Examination> source = co_await examining;
    if (!source || !target)
        co_return source ? target.error() : source.error();

    QList<BatchFile> fresh;
    QList<BatchFile> replacing;
    for (BatchFile& passage : whole) {
        Result<bool> isFit = co_await checkSource(&passage, source->files.value(passage.file.from));
        if (isFit && *isFit)
            isFit = co_await checkTarget(passage, *target);
        if (!isFit)
            co_return isFit.error();
        passage.modified = passage.file.dateOfCopy(target->now);
        if (*isFit)
            (passage.file.present ? replacing : fresh).append(passage);
    }
    const Result<> named = co_await nameNewFiles(fresh, target->umask);
    if (!named)
        co_return named;
    co_return co_await replaceOldFiles(replacing);
}

/// Whether a file and a part agree in their first bytes.
Task<Result<bool>> Batches::startsAlike(Side side, QByteArray path, QByteArray part, qint64 bytes)
{
    auto hashing = digestOfStart(side, path, bytes);
    const Result<QByteArray> ofPart = co_await digestOfStart(m_route.target(), part, bytes);
    const Result<QByteArray> ofFile = co_await hashing;
    if (!ofPart || !ofFile)
        co_return ofPart ? ofFile.error() : ofPart.error();
    co_return *ofPart == *ofFile;
}

/// Checks that the source was not rewritten during the copy. Returns false if the file has been left out.
Task<Result<bool>> Batches::checkSource(BatchFile* passage, FileState now)
{
    FileState& before = passage->file.source;
    if (before.isSettled && now.version == before.version)
        co_return true;
    // Only the content can distinguish a log that grew from a rewritten checkpoint, or a chmod from a write.
    passage->hasGrown = now.size > before.size;
    Result<bool> isIntact = false;
    if (now.isFile && (passage->hasGrown || (now.size == before.size && now.modified == before.modified)))
        isIntact = co_await startsAlike(m_route.source(), passage->file.from, passage->part, before.size);
    if (isIntact && !*isIntact)
        leaveOut(*passage, passage->file.from, sourceRewritten());
    before.isSettled = now.isSettled && now.version == before.version;
    co_return isIntact;
}

/// Returns false if the file has been left out, or if something else has already copied it.
Task<Result<bool>> Batches::checkTarget(BatchFile passage, Examination target)
{
    const FileCopy& file = passage.file;
    const FileState part = target.files.value(passage.part);
    if (!part.isFile || part.size != file.source.size) {
        leaveOut(passage, file.to, Error(Tr::tr("Something else changed its partial file. Copy it again.")));
        co_return false;
    }
    const FileState now = target.files.value(file.realTo);
    const bool isAsExpected =
        file.present ? file.reach == Replacement::Reach::Link || now.version.startsWith(expectedVersion(file))
                     : now.version.isEmpty();
    if (isAsExpected && !(file.present && passage.hasGrown))
        co_return true;
    Result<bool> isContained = false;
    if (now.isFile && (isAsExpected ? now.size <= part.size : now.size == part.size && !passage.hasGrown))
        isContained = co_await startsAlike(m_route.target(), file.realTo, passage.part, now.size);
    // A longer log may replace its own start, but half a checkpoint must not replace a whole one.
    if (!isContained || (isAsExpected && *isContained))
        co_return isContained;
    if (isAsExpected) {
        leaveOut(passage, file.from, Error(Tr::tr("It is still being written. Copy it again when it is finished.")));
    } else if (*isContained) {
        ++m_progress->untouched;
        m_uselessParts.append(passage.part);
    } else {
        leaveOut(passage, file.to, targetChanged());
    }
    co_return false;
}

Task<Result<>> Batches::nameNewFiles(QList<BatchFile> passages, uint umask)
{
    if (passages.isEmpty())
        co_return success();
    QByteArrayList targets;
    for (const BatchFile& passage : passages)
        targets.append(passage.file.realTo);
    const Result<QList<uint>> allowed = co_await allowedModes(m_route.target(), targets);
    if (!allowed)
        co_return allowed.error();
    const auto partials = std::make_shared<QList<PartialFile>>();
    for (const BatchFile& passage : passages) {
        const uint mode = passage.file.source.mode & 0755 & ~umask & allowed->at(partials->size());
        const FileEntry attributes{.modified = passage.modified, .mode = mode};
        partials->append({.path = passage.part, .to = passage.file.realTo, .attributes = attributes});
    }
    const Route::Step naming = std::bind_front(&nameParts, partials);
    const Result<> named = co_await m_route.onBothEnds(naming);
    if (!named)
        co_return named;

    QList<qsizetype> refused;
    QByteArrayList paths;
    for (qsizetype at = 0; at < passages.size(); ++at) {
        if (partials->at(at).outcome.value_or(stoppedByUser())) {
            settle(passages[at], success());
        } else {
            refused.append(at);
            paths << passages[at].file.realTo << passages[at].part;
        }
    }
    if (refused.isEmpty())
        co_return success();
    // Another copy may have brought the same file just now.
    const Result<Examination> target = co_await examine(m_route.target(), paths);
    if (!target)
        co_return target.error();
    for (const qsizetype at : std::as_const(refused)) {
        const Result<bool> isStillFree = co_await checkTarget(passages[at], *target);
        if (!isStillFree)
            co_return isStillFree.error();
        if (*isStillFree)
            settle(passages[at], partials->at(at).outcome.value_or(stoppedByUser()));
    }
    co_return success();
}

/// Links are updated last, so that none points to a file that has not arrived.
Task<Result<>> Batches::redirectLinks(QList<FileCopy> links)
{
    QList<BatchFile> passages;
    for (const FileCopy& link : links) {
        if (m_progress->finished.contains(link.leadsTo))
            passages.append({link, newPartPath(link.realTo), false, qint64(link.source.modified)});
        else
            m_progress->leftOut.append(
                about(link.to, Error(Tr::tr("This link would point to a file that was not copied."))).cause);
    }
    const Result<> replaced = co_await replaceOldFiles(passages);
    std::ignore = co_await m_parts->remove(m_uselessParts);
    co_return replaced;
}

Task<Result<>> Batches::replaceOldFiles(QList<BatchFile> passages)
{
    QList<Replacement> replacements;
    for (const BatchFile& passage : passages) {
        const FileCopy& file = passage.file;
        replacements.append(
            {passage.part, file.realTo, expectedVersion(file), passage.modified, file.reach, file.leadsTo});
    }
    const Result<QList<Result<>>> outcomes = co_await replaceFiles(m_route.target(), replacements);
    if (!outcomes)
        co_return outcomes.error();
    for (qsizetype at = 0; at < passages.size(); ++at)
        settle(passages[at], outcomes->at(at));
    co_return success();
}

void Batches::settle(const BatchFile& passage, const Result<>& outcome)
{
    if (!outcome)
        return leaveOut(passage, passage.file.to, outcome.error());
    ++m_progress->files;
    m_progress->finished.insert(passage.file.realTo);
    if (passage.file.present)
        m_progress->replaced.append(passage.file);
    if (passage.hasGrown)
        m_progress->notes.append(
            about(passage.file.from, Error(Tr::tr("The file is still growing, so the copy lacks its newest data.")))
                .cause);
    m_arrived.append(passage);
}

void Batches::leaveOut(const BatchFile& passage, const QByteArray& path, const Error& error)
{
    m_progress->leftOut.append(about(path, error).cause);
    m_uselessParts.append(passage.part);
}

Task<Result<>> Batches::keepRecords()
{
    const QList<BatchFile> arrived = std::exchange(m_arrived, {});
    const QByteArrayList useless = std::exchange(m_uselessParts, {});
    std::ignore = co_await m_parts->remove(useless);
    if (arrived.isEmpty())
        co_return success();
    QByteArrayList parts;
    QByteArrayList targets;
    for (const BatchFile& passage : arrived) {
        parts.append(passage.part);
        targets.append(passage.file.realTo);
    }
    co_await m_parts->forget(parts);
    const Result<Examination> target = co_await examine(m_route.target(), targets);
    if (!target)
        co_return target.error();

    QList<FileCopy> equal;
    for (const BatchFile& passage : arrived) {
        const FileState copy = target->files.value(passage.file.realTo);
        if (!passage.file.isAsWritten(copy, passage.modified, target->now))
            continue;
        m_progress->written.insert(passage.file.to, copy.version);
        if (passage.file.source.isSettled)
            equal.emplaceBack(passage.file).present = copy;
    }
    co_await rememberEqual(m_route, equal);
    co_return success();
}

} // namespace

Task<Result<>> carryOut(Route route, CopyPlan plan, QList<FileCopy> files, std::shared_ptr<Parts> parts,
                        std::shared_ptr<CopyProgress> progress)
{
    Batches batches(route, parts, progress);
    co_return co_await batches.run(plan, files);
}

} // namespace outrigger::files
