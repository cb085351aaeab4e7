#include "files/transfer.h"

#include "files/localfiles.h"

namespace outrigger::files {
namespace {

Task<Result<>> planInto(std::shared_ptr<CopyPlan> plan, QByteArrayList sources, QByteArray target, Ends ends)
{
    Result<CopyPlan> made = co_await planCopy(ends, sources, target);
    if (!made)
        co_return made.error();
    *plan = std::move(*made);
    co_return success();
}

Task<Result<>> removeAll(std::shared_ptr<FileSystem> files, QSet<QByteArray> paths)
{
    for (const QByteArray& path : paths) {
        const Result<> removed = co_await files->removeFile(path);
        if (!removed && removed.error().kind != Error::Kind::NotFound)
            co_return about(path, removed.error());
    }
    co_return success();
}

} // namespace

Transfer::Transfer(cluster::ClusterPtr cluster, Direction direction, QByteArrayList sources, QByteArray target,
                   QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_direction(direction)
    , m_sources(std::move(sources))
    , m_target(std::move(target))
{
}

Transfer::~Transfer()
{
    pause();
}

Task<Result<>> Transfer::onBothEnds(Step step)
{
    const auto work = [step, direction = m_direction, stop = m_stop.get_token()](std::shared_ptr<FileSystem> remote) {
        return step(direction == Direction::Upload ? Ends{localFiles(), remote, stop}
                                                   : Ends{remote, localFiles(), stop});
    };
    return guard(this, m_cluster->connection().withFiles(work));
}

Task<> Transfer::run(Clashes clashes)
{
    if (isRunning())
        co_return;
    m_stop = {};
    m_progress = std::make_shared<CopyProgress>();
    enter(State::Counting);
    const auto plan = std::make_shared<CopyPlan>();
    const Step planning = std::bind_front(&planInto, plan, m_sources, m_target);
    const Result<> planned = co_await onBothEnds(planning);
    if (!planned)
        co_return finish(planned);
    applyAnswers(*plan, clashes);
    if (!m_clashes.isEmpty())
        co_return enter(State::Asking);

    // Once the folder is there, "to this name" would mean "into this folder".
    if (!plan->folders.isEmpty() && plan->folders.first().to == m_target)
        m_sources.first() = joinPath(m_sources.first(), ".");
    m_leftOut = plan->leftOut;
    m_filesInAll = plan->files.size();
    m_bytesInAll = 0;
    for (const CopyPlan::Item& file : std::as_const(plan->files))
        m_bytesInAll += file.entry.size.value_or(0);
    enter(State::Copying);
    const Step copying = [plan, progress = m_progress](Ends ends) { return copy(ends, *plan, progress); };
    const Result<> copied = co_await onBothEnds(copying);
    m_partialFiles += m_progress->partialFiles;
    m_leftOut += m_progress->leftOut;
    m_notes += m_progress->notes;
    finish(copied);
}

void Transfer::applyAnswers(CopyPlan& plan, Clashes usual)
{
    const auto answerFor = [&](const QByteArray& path) { return m_answers.value(path, usual); };
    m_filesUntouched = plan.alreadyThere + plan.files.removeIf([&](const CopyPlan::Item& file) {
        return file.replaces && answerFor(file.to) == Clashes::Skip;
    });
    m_clashes = plan.clashes();
    m_clashes.removeIf([&](const QByteArray& path) { return answerFor(path) != Clashes::Ask; });
}

Task<> Transfer::answer(Clashes clashes)
{
    for (const QByteArray& path : std::as_const(m_clashes))
        m_answers.insert(path, clashes);
    return run();
}

Task<Result<>> Transfer::discard()
{
    pause();
    while (isRunning())
        co_await guard(this, m_stateChanged.wait());
    if (m_partialFiles.isEmpty())
        co_return success();
    if (m_direction == Direction::Download)
        co_return co_await removeAll(localFiles(), m_partialFiles);
    const Step removing = [paths = m_partialFiles](Ends ends) { return removeAll(ends.target, paths); };
    co_return co_await onBothEnds(removing);
}

void Transfer::finish(const Result<>& outcome)
{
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
