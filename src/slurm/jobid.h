#pragma once

#include <QByteArrayList>
#include <QHashFunctions>
#include <QStringList>

#include <compare>
#include <optional>
#include <vector>

namespace outrigger::slurm {

/// Task numbers of an array, in ascending order.
using Tasks = std::vector<int>;

/// Slurm allows task numbers up to this.
inline constexpr int highestTask = 4'000'000;

/// A job's number, as sbatch prints it, and the Slurm cluster that issued it. Each Slurm cluster numbers its jobs
/// separately.
struct GroupId
{
    GroupId(qint64 number = 0, QString cluster = {})
        : number(number)
        , cluster(std::move(cluster))
    {
    }

    /// Returns text such as "12" or "12@other".
    QString text() const;

    bool operator==(const GroupId&) const = default;
    std::strong_ordering operator<=>(const GroupId& other) const;
    friend size_t qHash(const GroupId& id, size_t seed = 0) { return qHashMulti(seed, id.number, id.cluster); }

    qint64 number;
    QString cluster; ///< Empty for the Slurm cluster that the login reaches by default.
};

/// Identifies what one call of sbatch made, even after Slurm has reused its number.
struct Identity
{
    bool operator==(const Identity&) const = default;
    friend size_t qHash(const Identity& id, size_t seed = 0) { return qHashMulti(seed, id.group, id.firstSubmitTime); }

    GroupId group;
    qint64 firstSubmitTime = 0;
};

/// A job id in the forms that squeue prints: 12, 12_3, 12_[4-99:5%2] and 12+0. That of a job on another Slurm cluster
/// ends in that cluster's name, as in 12_3@other.
struct JobId
{
    enum class Kind : quint8 { Plain, Task, TaskRange, Part };

    static std::optional<JobId> parse(QStringView whole);
    /// Returns "12_3" for one task, and "12_[3-5,9]" for several.
    static QString ofTasks(const GroupId& group, const Tasks& tasks);

    bool isArray() const { return kind == Kind::Task || kind == Kind::TaskRange; }
    bool operator==(const JobId&) const = default;

    Kind kind = Kind::Plain;
    GroupId group;
    int index = 0; ///< The task, the first task of a range, or the part.
    int count = 1; ///< Tasks in a range.
};

/// An id as a user may give it to Slurm. Beyond what squeue prints, that is 12_*, 12_1-3, 12_[5,1], a step such as
/// 12.0 or 12.batch, and sbatch's 12;other.
struct TypedId
{
    static std::optional<TypedId> parse(const QString& text);
    /// Splits "12,13_[1,2]" into its ids.
    static QStringList splitList(const QString& text);

    /// Returns the id, including the step if there is one.
    QString text() const;

    QString id; ///< The id in a form that `JobId` reads.
    JobId key;
    QString step;
};

/// The tasks that an id names; none if it is not an array's.
Tasks tasksOf(QStringView id);

/// Returns the same id for the Slurm cluster named `cluster`. An empty name gives the id as Slurm itself writes it.
QString idOn(const QString& cluster, const QString& id);
/// Returns the Slurm cluster that an id names. Empty for the default one.
QString clusterOf(const QString& id);

/// The id as scancel and scontrol take it: without a limit on running tasks, a stride, or its Slurm cluster.
QByteArray addressOf(const QString& id);

/// Directs a Slurm command to this Slurm cluster. An empty name leaves the command as it is.
QByteArrayList onCluster(const QString& cluster, QByteArrayList command);

} // namespace outrigger::slurm
