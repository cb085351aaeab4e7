#include "gpuuse/nodesamples.h"

#include "core/size.h"
#include "core/tr.h"

namespace outrigger::gpuuse {
namespace {

constexpr qint64 largestAnswer = 4 * MiB;
constexpr qint64 longestLine = 4 * KiB;

Result<QList<Reading>> gpusOrProblem(const QByteArray& tool, int exitCode, const QByteArray& answer)
{
    const QString name = QString::fromUtf8(tool);
    if (tool.isEmpty())
        return Error(Error::Kind::NotFound, Tr::tr("No GPU tool was found: no nvidia-smi, rocm-smi or amd-smi."),
                     Tr::tr("If a module provides one, edit the cluster and add a set-up command such as "
                            "“module load rocm”."));
    if (exitCode == 124 || exitCode == 137)
        return Error(Error::Kind::TimedOut, Tr::tr("%1 did not answer in time.").arg(name),
                     Tr::tr("A GPU or its driver may be stuck. See whether the job's log still grows."));
    if (answer.size() > largestAnswer)
        return Error(Tr::tr("%1 printed more than %2.").arg(name, formatSize(largestAnswer)));
    return readToolOutput(tool, answer);
}

} // namespace

SampleReader::SampleReader(const QStringList& nodes)
{
    for (const QString& node : nodes)
        m_answers.insert(node, {});
}

QList<NodeSample> SampleReader::add(const QByteArray& bytes)
{
    QByteArrayList lines = (m_partial + bytes).split('\n');
    m_partial = lines.takeLast().left(longestLine);
    QList<NodeSample> reports;
    for (const QByteArray& line : std::as_const(lines)) {
        if (const std::optional<NodeSample> report = readLine(line))
            reports.append(*report);
    }
    return reports;
}

std::optional<NodeSample> SampleReader::readLine(const QByteArray& line)
{
    const QByteArrayList words = line.split(' ');
    const auto answer = m_answers.find(QString::fromUtf8(words.value(1)));
    if (words.size() < 4 || words.first() != "outrigger-gpus" || answer == m_answers.end()) {
        m_remarks = (m_remarks + line + '\n').right(longestLine);
        return {};
    }
    if (words[2] == "+") {
        if (answer->size() <= largestAnswer)
            *answer += QByteArray::fromBase64(words[3]);
        return {};
    }
    const QByteArray text = std::exchange(*answer, {});
    const QByteArray tool = words[3] == "none" ? QByteArray() : words[3];
    return NodeSample{answer.key(), tool, gpusOrProblem(tool, words.value(4).toInt(), text),
                      text.startsWith("Replayed capture")};
}

} // namespace outrigger::gpuuse
