#include "slurm/jobid.h"

#include <QRegularExpression>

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

/// To Slurm, "all" means every cluster. A name without a letter would be a mistyped list of ids.
bool isClusterName(QStringView name)
{
    const auto isAllowed = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"_-.").contains(c); };
    return std::ranges::any_of(name, [](QChar c) { return c.isLetter(); })
           && name.compare(u"all", Qt::CaseInsensitive) != 0 && std::ranges::all_of(name, isAllowed);
}

/// Reads "5,1-3", whose runs may be in any order.
Tasks parseUnorderedTasks(QStringView list)
{
    Tasks tasks;
    for (const QStringView item : list.split(u',')) {
        const std::vector<TaskRun> runs = parseRuns(QString(u'[' + item.toString() + u']'));
        if (runs.empty() || std::ssize(tasks) > highestTask)
            return {};
        for (int task = runs.front().first; task <= runs.front().last; task += runs.front().step)
            tasks.push_back(task);
    }
    std::ranges::sort(tasks);
    tasks.erase(std::unique(tasks.begin(), tasks.end()), tasks.end());
    return tasks;
}

} // namespace

QString GroupId::text() const
{
    return idOn(cluster, QString::number(number));
}

std::strong_ordering GroupId::operator<=>(const GroupId& other) const
{
    return number != other.number ? number <=> other.number : cluster.compare(other.cluster) <=> 0;
}

std::optional<JobId> JobId::parse(QStringView whole)
{
    const auto [text, cluster] = splitAt(whole, u'@');
    const bool isPart = text.contains(u'+');
    const auto [groupText, rest] = splitAt(text, isPart ? u'+' : u'_');
    const auto number = digits(groupText, std::numeric_limits<quint32>::max());
    if (!number || (cluster && !isClusterName(*cluster)))
        return std::nullopt;
    const GroupId group(*number, cluster ? cluster->toString() : QString());
    if (!rest)
        return JobId{Kind::Plain, group};
    if (const auto index = digits(*rest, highestTask))
        return JobId{isPart ? Kind::Part : Kind::Task, group, int(*index)};

    const std::vector<TaskRun> runs = parseRuns(*rest);
    if (isPart || runs.empty())
        return std::nullopt;
    JobId id{Kind::TaskRange, group, runs.front().first, 0};
    for (const TaskRun& run : runs)
        id.count += (run.last - run.first) / run.step + 1;
    return id;
}

QString JobId::ofTasks(const GroupId& group, const Tasks& tasks)
{
    QStringList runs;
    for (size_t first = 0, last = 0; first < tasks.size(); first = ++last) {
        while (last + 1 < tasks.size() && tasks[last + 1] == tasks[last] + 1)
            ++last;
        runs.append(QString::number(tasks[first]) + (first == last ? QString() : u'-' + QString::number(tasks[last])));
    }
    const QString list = tasks.size() == 1 ? runs.first() : u'[' + runs.join(u',') + u']';
    return idOn(group.cluster, QString::number(group.number) + u'_' + list);
}

std::optional<TypedId> TypedId::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(\A(\d+)(?:_\*|_\[([^\]]+)\]|_([\d:-]+)|(\+\d+))?(?:\.(\d+(?:\+\d+)?|batch|extern|interactive))?(?:[;@](.+))?\z)");
    const QRegularExpressionMatch match = form.match(text);
    const std::optional<JobId> group = JobId::parse(idOn(match.captured(6).toLower(), match.captured(1)));
    if (!group || group->group.number == 0)
        return std::nullopt;
    QString id = idOn(group->group.cluster, QString::number(group->group.number) + match.captured(4));
    if (const QString list = match.captured(2) + match.captured(3); !list.isEmpty()) {
        const Tasks tasks = parseUnorderedTasks(list);
        if (tasks.empty())
            return std::nullopt;
        id = JobId::ofTasks(group->group, tasks);
    }
    const std::optional<JobId> key = JobId::parse(id);
    return key ? std::optional(TypedId{id, *key, match.captured(5)}) : std::nullopt;
}

QStringList TypedId::splitList(const QString& text)
{
    static const QRegularExpression commaOutsideBrackets(R"(,(?![^\[]*\]))");
    return text.split(commaOutsideBrackets);
}

QString TypedId::text() const
{
    return step.isEmpty() ? id : idOn(key.group.cluster, idOn({}, id) + u'.' + step);
}

Tasks tasksOf(QStringView id)
{
    const std::optional<JobId> parsed = JobId::parse(id);
    if (!parsed || !parsed->isArray())
        return {};
    if (parsed->kind == JobId::Kind::Task)
        return {parsed->index};
    Tasks tasks;
    for (const TaskRun& run : parseRuns(*splitAt(splitAt(id, u'@').first, u'_').second)) {
        for (int task = run.first; task <= run.last; task += run.step)
            tasks.push_back(task);
    }
    return tasks;
}

QString idOn(const QString& cluster, const QString& id)
{
    const QString own = id.left(id.indexOf(u'@'));
    return cluster.isEmpty() ? own : own + u'@' + cluster;
}

QString clusterOf(const QString& id)
{
    return id.section(u'@', 1);
}

QByteArray addressOf(const QString& id)
{
    const std::optional<JobId> parsed = JobId::parse(id);
    const bool isRange = parsed && parsed->kind == JobId::Kind::TaskRange;
    return idOn({}, isRange ? JobId::ofTasks(parsed->group, tasksOf(id)) : id).toLatin1();
}

QByteArrayList onCluster(const QString& cluster, QByteArrayList command)
{
    if (!cluster.isEmpty())
        command.insert(1, "--clusters=" + cluster.toUtf8());
    return command;
}

} // namespace outrigger::slurm
