#include "slurm/logpath.h"

#include <QRegularExpression>

namespace outrigger::slurm {
namespace {

/// What Slurm puts for %a in a job that is no array.
constexpr qint64 noTask = 4294967294;
constexpr int widestPadding = 10;

QByteArray patternOf(const Job& job, Stream stream)
{
    const QByteArray pattern = stream == Stream::Errors && !job.stdErr.isEmpty() ? job.stdErr : job.stdOut;
    // Given no --output, squeue invents this name, which is wrong for an array.
    const QByteArray invented = job.workDir + "/slurm-" + QByteArray::number(job.rawId) + ".out";
    if (!pattern.isEmpty() && pattern != invented)
        return pattern;
    return job.key.isArray() ? "slurm-%A_%a.out" : "slurm-%j.out";
}

std::optional<QByteArray> valueOf(char letter, int width, const Job& job)
{
    const auto padded = [width](qint64 number) { return QByteArray::number(number).rightJustified(width, '0'); };
    const qint64 task = job.key.isArray() ? job.key.index : noTask;
    switch (letter) {
    case 'A':
        return padded(job.key.isArray() ? job.key.group.number : job.rawId);
    case 'a':
        return padded(task);
    case 'b':
        return padded(task % 10);
    case 'J':
    case 'j':
        return job.rawId > 0 ? padded(job.rawId) : QByteArray();
    case 'N':
        return job.batchHost.section(u'.', 0, 0).toUtf8();
    case 'n':
    case 't':
        return padded(0);
    case 's':
        return "batch";
    case 'u':
        return job.user.toUtf8();
    case 'x':
        return job.name;
    case '%':
        return "%";
    default:
        return std::nullopt;
    }
}

QByteArray expandPattern(const QByteArray& pattern, const Job& job)
{
    QByteArray path;
    // A backslash anywhere turns the patterns off.
    if (pattern.contains('\\')) {
        for (qsizetype i = 0; i < pattern.size(); ++i)
            path += pattern.mid(pattern[i] == '\\' ? ++i : i, 1);
        return path;
    }
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        qsizetype letter = i + 1;
        while (pattern[i] == '%' && letter < pattern.size() && pattern[letter] >= '0' && pattern[letter] <= '9')
            ++letter;
        const int width = std::min(pattern.mid(i + 1, letter - i - 1).toInt(), widestPadding);
        const auto value =
            pattern[i] == '%' && letter < pattern.size() ? valueOf(pattern[letter], width, job) : std::nullopt;
        if (value && value->isEmpty())
            return {};
        path += value.value_or(pattern.mid(i, 1));
        if (value)
            i = letter;
    }
    return path;
}

} // namespace

bool logNamesJob(const Job& job, Stream stream)
{
    static const QRegularExpression number("%\\d*[jJA]");
    const QByteArray pattern = patternOf(job, stream);
    return !pattern.contains('\\') && QString::fromLatin1(pattern).remove("%%").contains(number);
}

QByteArray logPath(const Job& job, Stream stream)
{
    if (!job.isBatch || job.key.kind == JobId::Kind::TaskRange)
        return {};
    // Slurm joins folder and name first, so patterns in the folder's name count too.
    const QByteArray pattern = patternOf(job, stream);
    if (pattern.startsWith('/'))
        return expandPattern(pattern, job);
    return job.workDir.isEmpty() ? QByteArray() : expandPattern(job.workDir + '/' + pattern, job);
}

} // namespace outrigger::slurm
