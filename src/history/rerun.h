#pragma once

#include "cluster/submission.h"
#include "script/script.h"
#include "slurm/job.h"

#include <QStringList>

namespace outrigger::history {

/// An sbatch command line, taken apart.
struct SubmitLine
{
    /// Reads sacct's SubmitLine, whose words are joined by spaces with no quoting. The job's name and command, where
    /// known, help to tell where the options end. Returns nothing unless the line calls sbatch.
    static std::optional<SubmitLine> parse(const QByteArray& line, const slurm::Job& job = {});
    /// Reads the queue's Command field, which has the script's full path, and in older versions its arguments too.
    static SubmitLine ofCommand(const slurm::Job& job);

    QByteArrayList options; ///< Each option has the form `--name` or `--name=value`.
    QByteArray scriptPath;  ///< Empty if the script came from standard input or --wrap.
    QByteArrayList arguments;
    QByteArray wrapped;
};

/// Gives each option one word and its long name: `-t 5` becomes `--time=5`.
QByteArrayList normaliseOptions(const QByteArrayList& words);

/// All that is needed to submit a job again.
struct Rerun
{
    /// Returns the script with the command line's options written in, which is the request that Slurm sees.
    script::Script effective() const;
    /// Moves an option from the command line, where it would win over any edit, into the script.
    void adopt(const QByteArray& name);
    void setOption(const QByteArray& name, const QByteArray& value);
    /// The jobs that its dependencies name.
    QList<slurm::GroupId> awaitedGroups() const;
    /// Leaves out what belonged to the first submission alone, such as its begin time. A dependency stays while it can
    /// still be met, going by the queue's rows in `awaited`.
    void dropSpentOptions(const QList<slurm::Job>& awaited = {});
    /// Runs only these tasks of an array, under the same limit on running tasks.
    void restrictTo(const slurm::Tasks& tasks);
    /// Returns the log patterns that name the same file for every job, so that a rerun would overwrite the earlier log.
    QByteArrayList logsOverwritten() const;
    /// Adds the job's id to the patterns of `logsOverwritten()`, through options on the command line.
    void keepOldLogs();

    QByteArray script;
    QByteArray fileName;
    QByteArray workDir;
    QByteArrayList options; ///< The options are in the form that `normaliseOptions` returns.
    QByteArrayList arguments;
    QStringList caveats; ///< Notes on what is unknown, or differs from the first submission.
    cluster::ScriptOrigin origin;
    slurm::Purpose purpose;
    std::optional<QByteArray> originalScript; ///< Set if a dependency has been taken out of `script`.
};

} // namespace outrigger::history
