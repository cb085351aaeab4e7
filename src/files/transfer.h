#pragma once

#include "cluster/cluster.h"
#include "files/copier.h"

namespace outrigger::files {

enum class Direction { Download, Upload };

/// One upload or download of files and folders. Running it again goes on from where it stopped.
class Transfer : public QObject
{
    Q_OBJECT

public:
    enum class State { Idle, Counting, Asking, Copying, Paused, Failed, Done };
    enum class Clashes { Ask, Replace, Skip };

    Transfer(cluster::ClusterPtr cluster, Direction direction, QByteArrayList sources, QByteArray target,
             QObject* parent = nullptr);
    ~Transfer() override;

    /// Ends in `Asking` if it would replace files about which nothing has been said.
    Task<> run(Clashes clashes = Clashes::Ask);
    /// Answers for the files in `clashes()` only, and goes on.
    Task<> answer(Clashes clashes);
    void pause() { m_stop.request_stop(); }
    /// Stops, and removes the partial files. Whole ones stay.
    Task<Result<>> discard();

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    Direction direction() const { return m_direction; }
    const QByteArrayList& sources() const { return m_sources; }
    const QByteArray& target() const { return m_target; }

    State state() const { return m_state; }
    bool isRunning() const { return m_state == State::Counting || m_state == State::Copying; }
    const Error& problem() const { return m_problem; }
    const QByteArrayList& clashes() const { return m_clashes; }
    /// What was not copied, each with its reason.
    const QStringList& leftOut() const { return m_leftOut; }
    const QStringList& notes() const { return m_notes; }

    /// Of the latest run. Files that were there already do not count.
    qint64 bytesDone() const { return m_progress->bytes; }
    qint64 bytesInAll() const { return m_bytesInAll; }
    qint64 filesDone() const { return m_progress->files; }
    qint64 filesInAll() const { return m_filesInAll; }
    qint64 filesUntouched() const { return m_filesUntouched; }

signals:
    void stateChanged();

private:
    using Step = std::function<Task<Result<>>(Ends)>;
    Task<Result<>> onBothEnds(Step step);
    /// Drops the files that are to be skipped, and lists those that need an answer.
    void applyAnswers(CopyPlan& plan, Clashes usual);
    void finish(const Result<>& outcome);
    void enter(State state);

    cluster::ClusterPtr m_cluster;
    Direction m_direction;
    QByteArrayList m_sources;
    QByteArray m_target;

    State m_state = State::Idle;
    Wakeup m_stateChanged;
    std::stop_source m_stop;
    Error m_problem;
    QByteArrayList m_clashes;
    QHash<QByteArray, Clashes> m_answers;
    QStringList m_leftOut;
    QStringList m_notes;
    QSet<QByteArray> m_partialFiles;
    std::shared_ptr<CopyProgress> m_progress = std::make_shared<CopyProgress>();
    qint64 m_bytesInAll = 0;
    qint64 m_filesInAll = 0;
    qint64 m_filesUntouched = 0;
};

} // namespace outrigger::files
