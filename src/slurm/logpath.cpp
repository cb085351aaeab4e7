#include "slurm/logpath.h"

#include "core/hostlist.h"

#include <QRegularExpression>

namespace outrigger::slurm {
namespace {

/// What Slurm puts for %a in a job that is no array.
constexpr qint64 noTask = 4294967294;
constexpr int widestPadding = 10;

/// The symbols that Slurm leaves as they are, from its newest versions to its oldest.
constexpr std::array<std::string_view, 3> unknownLetters{"", "rS", "rSb"};

QByteArray patternOf(const Job& job, Stream stream)
{
    const QByteArray pattern = stream == Stream::Errors && !job.stdErr.isEmpty() ? job.stdErr : job.stdOut;
    // Given no --output, squeue invents this name, which is wrong for an array.
    const QByteArray invented = job.workDir + "/slurm-" + QByteArray::number(job.rawId) + ".out";
    if (!pattern.isEmpty() && pattern != invented)
        return pattern;
    return job.key.isArray() ? "slurm-%A_%a.out" : "slurm-%j.out";
}

QByteArray shortHostOf(const Job& job)
{
    // Accounting does not name the node that ran the script, which is the first one.
    const QString node = job.batchHost.isEmpty() ? expandHostList(job.nodeList).valueOr({}).value(0) : job.batchHost;
    return node.section(u'.', 0, 0).toUtf8();
}

QByteArray withoutWildcards(const QByteArray& text)
{
    QByteArray escaped;
    for (const char character : text) {
        if (std::string_view("\\*?[]()").find(character) != std::string_view::npos)
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

} // namespace

LogName::LogName(const Job& job, Stream stream)
    : m_job(job)
    , m_jobNames{job.name}
{
    QByteArray pattern = patternOf(job, stream);
    const bool isRelative = !pattern.startsWith('/');
    if (!job.isBatch || job.key.kind == JobId::Kind::TaskRange || (isRelative && job.workDir.isEmpty()))
        return;
    // Slurm joins folder and name first, so patterns in the folder's name count too.
    if (isRelative)
        pattern.prepend(job.workDir + '/');
    // A backslash anywhere turns the patterns off.
    if (pattern.contains('\\')) {
        QByteArray& path = m_parts.emplaceBack().text;
        for (qsizetype i = 0; i < pattern.size(); ++i)
            path += pattern.mid(pattern[i] == '\\' ? ++i : i, 1);
        return;
    }
    for (qsizetype start = 0, end = 0; start < pattern.size(); start = end) {
        if (pattern[start] != '%') {
            end = pattern.indexOf('%', start) < 0 ? pattern.size() : pattern.indexOf('%', start);
            m_parts.append({pattern.mid(start, end - start)});
            continue;
        }
        qsizetype letter = start + 1;
        while (letter < pattern.size() && pattern[letter] >= '0' && pattern[letter] <= '9')
            ++letter;
        end = letter + 1;
        m_parts.append({pattern.mid(start, end - start), letter < pattern.size() ? pattern.at(letter) : '\0',
                        std::clamp(pattern.mid(start + 1, letter - start - 1).toInt(), 0, widestPadding)});
    }
}

void LogName::addJobName(const QByteArray& name)
{
    if (!name.isEmpty() && !m_jobNames.contains(name))
        m_jobNames.append(name);
}

bool LogName::uses(char letter) const
{
    return std::ranges::count(m_parts, letter, &Part::letter) > 0;
}

bool LogName::namesJob() const
{
    return uses('j') || uses('J') || uses('A');
}

bool LogName::isCertain() const
{
    return !uses('x') && wildcard().isEmpty() && likelyPaths().size() <= 1;
}

/// Nothing if the value is not known.
std::optional<QByteArray> LogName::valueOf(const Part& part, const QByteArray& jobName, int dialect) const
{
    const auto padded = [&](qint64 number) { return QByteArray::number(number).rightJustified(part.width, '0'); };
    const auto known = [](const QByteArray& value) { return value.isEmpty() ? std::nullopt : std::optional(value); };
    const qint64 task = m_job.key.isArray() ? m_job.key.index : noTask;
    const bool isUnknown = unknownLetters.at(size_t(dialect)).find(part.letter) != std::string_view::npos;
    switch (isUnknown ? '?' : part.letter) {
    case '\0':
        return part.text;
    case 'A':
        return padded(m_job.key.isArray() ? m_job.key.group.number : m_job.rawId);
    case 'a':
        return padded(task);
    case 'b':
        return padded(task % 10);
    case 'J':
    case 'j':
        return known(m_job.rawId > 0 ? padded(m_job.rawId) : QByteArray());
    case 'N':
        return known(shortHostOf(m_job));
    case 'n':
    case 't':
        return padded(0);
    case 'r':
        // A job that waits again has only the log of the attempt before.
        return padded(std::max(m_job.restarts - (m_job.phase() == Phase::Waiting ? 1 : 0), 0));
    case 'S':
        return m_sluid.isEmpty() ? part.text : m_sluid;
    case 's':
        return "batch";
    case 'u':
        return known(m_job.user.toUtf8());
    case 'x':
        return known(jobName);
    case '%':
        return "%";
    default:
        // Older versions lose the "%" and all but the last digit of a width before a letter that they do not know.
        return dialect > 0 ? part.text.right(2) : part.text;
    }
}

QByteArray LogName::pathWith(const QByteArray& jobName, int dialect) const
{
    QByteArray path;
    for (const Part& part : m_parts) {
        const std::optional<QByteArray> value = valueOf(part, jobName, dialect);
        if (!value)
            return {};
        path += *value;
    }
    return path;
}

QByteArrayList LogName::likelyPaths() const
{
    QByteArrayList paths;
    for (const QByteArray& jobName : m_jobNames) {
        for (int dialect = 0; dialect < int(unknownLetters.size()); ++dialect) {
            if (const QByteArray path = pathWith(jobName, dialect); !path.isEmpty() && !paths.contains(path))
                paths.append(path);
        }
    }
    return paths;
}

/// Whether the part can have a value that is not known. Without the job's number, any name for %x would fit every file.
bool LogName::isOpen(const Part& part) const
{
    return part.letter == 'N' || (part.letter == 'x' && namesJob()) || (part.letter == 'S' && m_sluid.isEmpty());
}

QByteArray LogName::wildcard() const
{
    if (std::ranges::none_of(m_parts, [this](const Part& part) { return isOpen(part); }))
        return {};
    QByteArray pattern;
    for (const Part& part : m_parts) {
        const QByteArrayList values = valuesOf(part);
        pattern += isOpen(part) || values.size() != 1 ? "*" : withoutWildcards(values.first());
    }
    return pattern;
}

QByteArrayList LogName::valuesOf(const Part& part) const
{
    QByteArrayList values;
    for (const QByteArray& jobName : m_jobNames) {
        for (int dialect = 0; dialect < int(unknownLetters.size()); ++dialect) {
            if (const auto value = valueOf(part, jobName, dialect); value && !values.contains(*value))
                values.append(*value);
        }
    }
    return values;
}

bool LogName::fits(const QByteArray& path) const
{
    QString expression;
    for (const Part& part : m_parts) {
        QStringList choices;
        for (const QByteArray& value : valuesOf(part))
            choices.append(QRegularExpression::escape(QString::fromLatin1(value)));
        if (isOpen(part))
            choices.append(part.letter == 'S' ? u"s[0-9A-Z]{13}"_s : part.letter == 'N' ? u"[\\w-]+"_s : u"[^/]+"_s);
        if (choices.isEmpty())
            return false;
        expression += "(?:" + choices.join(u'|') + ')';
    }
    return !m_parts.isEmpty()
           && QRegularExpression(QRegularExpression::anchoredPattern(expression))
                  .match(QString::fromLatin1(path))
                  .hasMatch();
}

QByteArray logPath(const Job& job, Stream stream)
{
    return LogName(job, stream).pathWith(job.name, 0);
}

bool hasErrorLog(const Job& job)
{
    return !job.stdErr.isEmpty() && logPath(job, Stream::Errors) != logPath(job, Stream::Output);
}

bool mayHaveLog(const Job& job)
{
    return job.restarts > 0 || job.phase() == Phase::Unknown
           || (job.phase() != Phase::Waiting && !job.nodeList.isEmpty());
}

} // namespace outrigger::slurm
