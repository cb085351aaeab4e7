#include "diagnosis/silence.h"

#include "core/duration.h"
#include "core/size.h"
#include "core/tr.h"

namespace outrigger::diagnosis {

void Silence::look(qint64 now, qint64 written, qint64 size)
{
    if (m_written > 0 && written > m_written) {
        m_longestPause = std::max(m_longestPause, written - m_written);
        ++m_writesSeen;
    }
    m_now = now;
    m_written = written;
    m_size = size;
}

std::optional<JobFinding> Silence::finding(qint64 started, const GpuActivity& gpus) const
{
    constexpr qint64 shortestSilence = 30 * 60;
    constexpr qint64 shortestWriting = 10 * 60;
    constexpr qint64 timesUsual = 5;
    constexpr int enoughWrites = 3;
    // Python and C hold output back until they have this much, so a log may only ever have grown in such steps.
    constexpr qint64 buffer = 8 * KiB;
    const qint64 silent = m_now - m_written;
    const qint64 writing = m_written - started;
    const qint64 usual = m_writesSeen >= enoughWrites
                             ? m_longestPause
                             : std::max(m_longestPause, writing / std::max<qint64>(m_size / buffer, 1));
    const bool isUnusual = writing >= shortestWriting && silent >= timesUsual * usual;
    if (m_written == 0 || silent < shortestSilence || !(isUnusual || gpus.areAllIdle))
        return std::nullopt;
    const QString log =
        isUnusual ? Tr::tr("It has written nothing for at least %1, though until then it wrote every %2 or more often.")
                        .arg(formatDuration(Seconds(silent / 60 * 60)),
                             formatDuration(Seconds(std::max<qint64>(usual / 60 + 1, 1) * 60)))
                  : Tr::tr("It has written nothing for at least %1.").arg(formatDuration(Seconds(silent / 60 * 60)));
    const QString use = gpus.areAllIdle ? Tr::tr("All of its GPUs are idle.")
                        : gpus.utilisation > 95
                            ? Tr::tr("Its GPUs are fully busy, as they also are while ranks wait for each other.")
                        : gpus.utilisation ? Tr::tr("Its GPUs are still working.")
                                           : Tr::tr("Its GPUs are not being sampled.");
    return JobFinding{.rule = rule.toString(),
                      .category = u"program"_s,
                      .severity = JobFinding::Severity::Warning,
                      .title = Tr::tr("The job may have hung"),
                      .explanation = log + u' ' + use,
                      .fix = Tr::tr("Look at its GPUs, or open a shell in the job. If it is stuck, cancel it, since it "
                                    "goes on using your allocation.")};
}

} // namespace outrigger::diagnosis
