#pragma once

#include "files/transfer.h"
#include "projects/run.h"

// What a job wrote, and bringing it back.

namespace outrigger::projects {

struct Results
{
    struct File
    {
        QByteArray path; ///< From `folder`.
        qint64 size = 0;
    };
    static constexpr qsizetype mostFiles = 200'000;

    /// Names the links and the closed folders. Empty if there are none.
    QStringList remarks() const;

    QByteArray folder;
    QList<File> files;
    QByteArrayList links;         ///< Those that the job made. They are not fetched.
    QByteArrayList closedFolders; ///< What they hold is not known.
};

/// The files in the run's folder that are not its code as it was sent. Links are left out.
Task<Result<Results>> resultsOfRun(cluster::ClusterPtr cluster, Run run);
/// For a job that is no run: the files in its folder that were last written while it ran.
Task<Result<Results>> resultsOfJob(cluster::ClusterPtr cluster, QList<slurm::Job> tasks);

/// Downloads results. A file on this computer is replaced only if an earlier fetch from the same folder wrote it, and
/// nothing has touched it since.
class Fetch
{
public:
    /// `target` is absolute, and is made if it does not exist.
    Fetch(cluster::ClusterPtr cluster, Results results, QByteArray target);

    /// It succeeds if the transfer is done, even if that left files out. Keep this object alive until then.
    Task<Result<>> run();
    files::Transfer& transfer() { return m_transfer; }
    /// The user's own files that have the names of results, and were left as they are.
    const QByteArrayList& kept() const { return m_kept; }

private:
    Results m_results;
    files::Transfer m_transfer;
    QByteArrayList m_kept;
};

/// Where a run's results go unless the user chooses a folder. Git ignores it, and it is never sent.
QByteArray resultsFolderOf(const Run& run, const QByteArray& projectFolder);
/// Fetches the small files that the run's outrigger.toml names, and counts them.
Task<Result<qint64>> fetchWantedFiles(cluster::ClusterPtr cluster, Run run);

} // namespace outrigger::projects
