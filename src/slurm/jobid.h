#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace outrigger::slurm {

/// Task numbers of an array, in ascending order.
using Tasks = std::vector<int>;

/// Slurm allows task numbers up to this.
inline constexpr int highestTask = 4'000'000;

/// A job id in the forms that squeue prints: 12, 12_3, 12_[4-99:5%2] and 12+0.
struct JobId
{
    enum class Kind : quint8 { Plain, Task, TaskRange, Part };

    static std::optional<JobId> parse(QStringView text);
    /// "12_3" for one task, "12_[3-5,9]" for more.
    static QString ofTasks(qint64 group, const Tasks& tasks);

    bool isArray() const { return kind == Kind::Task || kind == Kind::TaskRange; }
    bool operator==(const JobId&) const = default;

    Kind kind = Kind::Plain;
    qint64 group = 0; ///< The number that sbatch printed.
    int index = 0;    ///< The task, the first task of a range, or the part.
    int count = 1;    ///< Tasks in a range.
};

/// The tasks that an id names; none if it is not an array's.
Tasks tasksOf(QStringView id);

/// The id as scancel and scontrol take it, which is without a limit on running tasks and without steps.
QByteArray addressOf(const QString& id);

} // namespace outrigger::slurm
