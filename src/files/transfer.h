#pragma once

#include "files/batches.h"

namespace outrigger::files {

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

    void setFilter(const PathFilter& filter) { m_filter = filter; }
    /// These targets are replaced without asking, for as long as they have these versions.
    void setReplaceable(const QHash<QByteArray, QByteArray>& versions) { m_replaceable = versions; }

    /// Stops in the state `Asking` if it would replace files that the user has not decided on.
    Task<> run(Clashes clashes = Clashes::Ask);
    /// Applies the user's decision to the files in `clashes()` only, and continues. It asks again about a file that has
    /// changed since.
    Task<> answer(Clashes clashes);
    void pause() { m_stop.request_stop(); }
    /// Stops, and removes the partial files. Finished files stay.
    Task<Result<>> discard();

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    Direction direction() const { return m_direction; }
    const QByteArrayList& sources() const { return m_sources; }
    const QByteArray& target() const { return m_target; }

    State state() const { return m_state; }
    bool isRunning() const { return m_state == State::Counting || m_state == State::Copying; }
    const Error& problem() const { return m_problem; }
    /// The files that await the user's decision, or else those being replaced. Newer targets come first.
    const QList<FileCopy>& conflicts() const { return m_conflicts; }
    /// The target paths that await the user's decision.
    QByteArrayList clashes() const;
    const QList<FileCopy>& replaced() const { return m_progress->replaced; }
    /// The targets that it wrote, with their versions just after that.
    const QHash<QByteArray, QByteArray>& written() const { return m_progress->written; }
    /// What was not copied, each with its reason.
    const QStringList& leftOut() const { return m_progress->leftOut; }
    /// Names the files that grew meanwhile, whose copies lack the new end.
    const QStringList& notes() const { return m_progress->notes; }

    /// Counts the latest run only, without the files that were already there.
    qint64 bytesDone() const { return *m_progress->bytes; }
    qint64 bytesInAll() const { return m_bytesInAll; }
    qint64 filesDone() const { return m_progress->files; }
    qint64 filesInAll() const { return m_filesInAll; }
    qint64 filesUntouched() const { return m_progress->untouched; }
    qint64 filesSkipped() const { return m_progress->skipped; }

signals:
    void stateChanged();

private:
    struct Answer
    {
        Clashes choice = Clashes::Ask;
        QByteArray version; ///< The version of the file that the user was shown.
    };

    /// Stopping to ask the user also counts as success.
    Task<Result<>> attempt(Clashes clashes);
    /// Drops the files that are to be skipped, and gives those that need an answer.
    QList<FileCopy> applyAnswers(QList<FileCopy>& copies, Clashes usual);
    void listConflicts(QList<FileCopy> copies);
    void finish(const Result<>& outcome);
    void enter(State state);

    cluster::ClusterPtr m_cluster;
    Direction m_direction;
    QByteArrayList m_sources;
    QByteArray m_target;
    PathFilter m_filter;
    QHash<QByteArray, QByteArray> m_replaceable;

    State m_state = State::Idle;
    Wakeup m_stateChanged;
    std::stop_source m_stop;
    Error m_problem;
    QList<FileCopy> m_conflicts;
    QHash<QByteArray, Answer> m_answers;
    bool m_needsAnswer = false;
    bool m_isTargetTheCopy = false;
    std::shared_ptr<Parts> m_parts;
    std::shared_ptr<CopyProgress> m_progress = std::make_shared<CopyProgress>();
    qint64 m_bytesInAll = 0;
    qint64 m_filesInAll = 0;
};

} // namespace outrigger::files
