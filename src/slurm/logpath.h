#pragma once

#include "slurm/job.h"

#include <QByteArrayList>

namespace outrigger::slurm {

enum class Stream { Output, Errors };

/// The name of the file that a job writes to, with %j and the like in it.
///
/// The job's record does not settle all of them. Slurm 22.05 puts the host's own name for %N and the name at submission
/// for %x, and 26.05 puts the node's name and the name at the start. %b, %r and %S stay as they are in older versions.
class LogName
{
public:
    LogName(const Job& job, Stream stream);

    /// A name that the job had before it was renamed.
    void addJobName(const QByteArray& name);
    /// The id that %S stands for.
    void setSluid(const QByteArray& sluid) { m_sluid = sluid; }

    bool uses(char letter) const;
    /// Whether it holds the job's number, so that jobs with other numbers write elsewhere.
    bool namesJob() const;
    /// Whether the job's record leaves only one path.
    bool isCertain() const;

    /// The paths that the known values give, the likeliest first.
    QByteArrayList likelyPaths() const;
    /// A shell pattern for the paths that other values give. Empty if there are none.
    QByteArray wildcard() const;
    /// Whether the known values, or the others that `wildcard` allows, give this path.
    bool fits(const QByteArray& path) const;

private:
    struct Part
    {
        QByteArray text; ///< As it is written.
        char letter = 0; ///< 0 for plain text.
        int width = 0;
    };

    std::optional<QByteArray> valueOf(const Part& part, const QByteArray& jobName, int dialect) const;
    QByteArrayList valuesOf(const Part& part) const;
    QByteArray pathWith(const QByteArray& jobName, int dialect) const;
    bool isOpen(const Part& part) const;

    friend QByteArray logPath(const Job& job, Stream stream);

    Job m_job;
    QList<Part> m_parts;
    QByteArrayList m_jobNames;
    QByteArray m_sluid;
};

/// The likeliest path, without asking the cluster: `logs::findLog` gives the real one. Empty for an interactive job,
/// and while the name depends on something not yet decided, such as the node.
QByteArray logPath(const Job& job, Stream stream);

/// Whether the errors have a name of their own.
bool hasErrorLog(const Job& job);

/// Until a job first starts, a file of its log's name is another job's.
bool mayHaveLog(const Job& job);

} // namespace outrigger::slurm
