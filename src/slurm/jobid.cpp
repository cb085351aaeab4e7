#include "slurm/jobid.h"

#include <QStringList>

#include <algorithm>

namespace outrigger::slurm {
namespace {

struct TaskRun
{
    int first;
    int last;
    int step;
};

std::optional<qint64> digits(QStringView text, qint64 most)
{
    const bool isNumber = !text.isEmpty() && text.size() <= 10
                          && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
    return isNumber && text.toLongLong() <= most ? std::optional(text.toLongLong()) : std::nullopt;
}

std::pair<QStringView, std::optional<QStringView>> splitAt(QStringView text, QChar separator)
{
    const qsizetype at = text.indexOf(separator);
    if (at < 0)
        return {text, std::nullopt};
    return {text.first(at), text.sliced(at + 1)};
}

/// Reads "[1-9:2,12%3]". The runs must ascend, which also bounds their total.
std::vector<TaskRun> parseRuns(QStringView text)
{
    if (!text.startsWith(u'[') || !text.endsWith(u']'))
        return {};
    const auto [list, throttle] = splitAt(text.sliced(1).chopped(1), u'%');
    if (throttle && !digits(*throttle, std::numeric_limits<quint32>::max()))
        return {};
    std::vector<TaskRun> runs;
    for (const QStringView item : list.split(u',')) {
        const auto [range, stepText] = splitAt(item, u':');
        const auto [firstText, lastText] = splitAt(range, u'-');
        const auto first = digits(firstText, highestTask);
        const auto last = digits(lastText.value_or(firstText), highestTask);
        const auto step = digits(stepText.value_or(u"1"), highestTask);
        if (!first || !last || step.value_or(0) == 0 || *last < *first || (!runs.empty() && *first <= runs.back().last))
            return {};
        runs.push_back({int(*first), int(*last), int(*step)});
    }
    return runs;
}

} // namespace

std::optional<JobId> JobId::parse(QStringView text)
{
    const bool isPart = text.contains(u'+');
    const auto [groupText, rest] = splitAt(text, isPart ? u'+' : u'_');
    const auto group = digits(groupText, std::numeric_limits<quint32>::max());
    if (!group)
        return std::nullopt;
    if (!rest)
        return JobId{Kind::Plain, *group};
    if (const auto index = digits(*rest, highestTask))
        return JobId{isPart ? Kind::Part : Kind::Task, *group, int(*index)};

    const std::vector<TaskRun> runs = parseRuns(*rest);
    if (isPart || runs.empty())
        return std::nullopt;
    JobId id{Kind::TaskRange, *group, runs.front().first, 0};
    for (const TaskRun& run : runs)
        id.count += (run.last - run.first) / run.step + 1;
    return id;
}

QString JobId::ofTasks(qint64 group, const Tasks& tasks)
{
    QStringList runs;
    for (size_t first = 0, last = 0; first < tasks.size(); first = ++last) {
        while (last + 1 < tasks.size() && tasks[last + 1] == tasks[last] + 1)
            ++last;
        runs.append(QString::number(tasks[first]) + (first == last ? QString() : u'-' + QString::number(tasks[last])));
    }
    return QString::number(group) + u'_' + (tasks.size() == 1 ? runs.first() : u'[' + runs.join(u',') + u']');
}

Tasks tasksOf(QStringView id)
{
    const std::optional<JobId> parsed = JobId::parse(id);
    if (!parsed || !parsed->isArray())
        return {};
    if (parsed->kind == JobId::Kind::Task)
        return {parsed->index};
    Tasks tasks;
    for (const TaskRun& run : parseRuns(*splitAt(id, u'_').second)) {
        for (int task = run.first; task <= run.last; task += run.step)
            tasks.push_back(task);
    }
    return tasks;
}

QByteArray addressOf(const QString& id)
{
    const std::optional<JobId> parsed = JobId::parse(id);
    const bool isRange = parsed && parsed->kind == JobId::Kind::TaskRange;
    return (isRange ? JobId::ofTasks(parsed->group, tasksOf(id)) : id).toLatin1();
}

} // namespace outrigger::slurm
