#include "files/transfer.h"

#include "core/logging.h"
#include "core/text.h"
#include "files/comparison.h"

namespace outrigger::files {

Transfer::Transfer(cluster::ClusterPtr cluster, Direction direction, QByteArrayList sources, QByteArray target,
                   QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_direction(direction)
    , m_sources(std::move(sources))
    , m_target(std::move(target))
    , m_parts(std::make_shared<Parts>(m_cluster, Route{m_cluster, direction}.target()))
{
}

Transfer::~Transfer()
{
    pause();
}

Task<> Transfer::run(Clashes clashes)
{
    if (isRunning())
        co_return;
    m_stop = {};
    m_progress = std::make_shared<CopyProgress>();
    m_conflicts.clear();
    m_needsAnswer = false;
    qCDebug(filesLog).noquote() << m_cluster->name() << (m_direction == Direction::Upload ? "upload" : "download")
                                << "to" << displayText(m_target);
    enter(State::Counting);
    const Result<> outcome = co_await guard(this, attempt(clashes));
    m_parts->release();
    if (m_needsAnswer)
        co_return enter(State::Asking);
    finish(outcome);
}

Task<Result<>> Transfer::attempt(Clashes clashes)
{
    const Route route{m_cluster, m_direction, m_stop.get_token()};
    // SFTP starts in the home folder, but a shell need not.
    const auto absolute = [home = m_cluster->connection().facts().home](const QByteArray& path) {
        return path.startsWith('/') ? path : joinPath(home, path);
    };
    QByteArrayList sources = m_sources;
    if (m_direction == Direction::Download)
        std::ranges::transform(m_sources, sources.begin(), absolute);
    const QByteArray target = m_direction == Direction::Upload ? absolute(m_target) : m_target;
    // On a repeat the target folder exists, so "/." keeps the source from being copied into it as a subfolder.
    if (m_isTargetTheCopy)
        sources.first() = joinPath(sources.first(), ".");

    const CopyRequest request{
        sources,    target,
        m_filter,   m_direction == Direction::Upload,
        route.stop, m_direction == Direction::Upload ? native::System::Linux : native::thisSystem()};
    const Result<CopyPlan> plan =
        co_await guard(this, planCopy(surveyorOf(route.source()), surveyorOf(route.target()), request));
    if (!plan)
        co_return plan.error();
    Result<Comparison> comparison = co_await guard(this, compare(route, plan->files, clashes == Clashes::Skip));
    if (!comparison)
        co_return comparison.error();
    m_progress->untouched = comparison->untouched;
    m_progress->skipped = comparison->skipped;
    m_progress->leftOut = plan->leftOut + comparison->leftOut;
    m_progress->finished = comparison->equalTargets;
    QList<FileCopy>& copies = comparison->copies;
    listConflicts(applyAnswers(copies, clashes));
    m_needsAnswer = !m_conflicts.isEmpty();
    if (m_needsAnswer)
        co_return success();

    listConflicts(copies);
    m_filesInAll = copies.size();
    m_bytesInAll = 0;
    for (const FileCopy& file : std::as_const(copies))
        m_bytesInAll += file.leadsTo.isEmpty() ? file.source.size : 0;
    qCDebug(filesLog) << "Copying" << m_filesInAll << "files," << m_bytesInAll
                      << "bytes. Untouched:" << filesUntouched();
    enter(State::Copying);
    const Result<> copied = co_await guard(this, carryOut(route, *plan, copies, m_parts, m_progress));
    m_isTargetTheCopy |= copied && !plan->marker.isEmpty();
    co_return copied;
}

QList<FileCopy> Transfer::applyAnswers(QList<FileCopy>& copies, Clashes usual)
{
    QList<FileCopy> kept;
    QList<FileCopy> unanswered;
    for (const FileCopy& file : std::as_const(copies)) {
        if (!file.present) {
            kept.append(file);
            continue;
        }
        const Answer given = m_answers.value(file.to);
        const bool stillHolds = given.choice == Clashes::Skip || given.version == file.present->version;
        const bool isReplaceable = m_replaceable.value(file.to) == file.present->version;
        const Clashes choice = isReplaceable ? Clashes::Replace : stillHolds ? given.choice : usual;
        if (choice == Clashes::Ask) {
            unanswered.append(file);
        } else if (choice == Clashes::Skip) {
            ++m_progress->untouched;
            ++m_progress->skipped;
        } else if (file.present->isProtected() && file.reach != Replacement::Reach::Link) {
            m_progress->leftOut.append(about(file.to, targetProtected()).cause);
        } else {
            kept.append(file);
        }
    }
    copies = kept;
    return unanswered;
}

void Transfer::listConflicts(QList<FileCopy> copies)
{
    copies.removeIf([](const FileCopy& file) { return !file.present; });
    std::ranges::sort(copies, {}, &FileCopy::to);
    std::stable_partition(copies.begin(), copies.end(),
                          [](const FileCopy& file) { return file.newer() == FileCopy::Newer::Target; });
    m_conflicts = std::move(copies);
}

QByteArrayList Transfer::clashes() const
{
    QByteArrayList paths;
    for (const FileCopy& file : m_needsAnswer ? m_conflicts : QList<FileCopy>())
        paths.append(file.to);
    return paths;
}

Task<> Transfer::answer(Clashes clashes)
{
    for (const FileCopy& file : m_needsAnswer ? m_conflicts : QList<FileCopy>())
        m_answers.insert(file.to, {clashes, file.present.value_or(FileState()).version});
    return run();
}

Task<Result<>> Transfer::discard()
{
    pause();
    while (isRunning())
        co_await guard(this, m_stateChanged.wait());
    const std::shared_ptr<Parts> parts = m_parts;
    co_return co_await parts->removeOwn();
}

void Transfer::finish(const Result<>& outcome)
{
    qCDebug(filesLog).noquote() << "Copied" << filesDone() << "files," << bytesDone() << "bytes."
                                << (outcome ? QString() : outcome.error().cause);
    if (outcome)
        return enter(State::Done);
    m_problem = outcome.error();
    enter(m_stop.stop_requested() ? State::Paused : State::Failed);
}

void Transfer::enter(State state)
{
    m_state = state;
    m_stateChanged.notify();
    emit stateChanged();
}

} // namespace outrigger::files
