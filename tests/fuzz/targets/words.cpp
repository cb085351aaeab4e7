#include "core/duration.h"
#include "core/hostlist.h"
#include "core/shellwords.h"
#include "core/size.h"
#include "core/text.h"
#include "fuzz/targets/targets.h"
#include "health/hosts.h"
#include "history/rerun.h"
#include "sites/format.h"
#include "slurm/gres.h"
#include "slurm/jobid.h"

namespace outrigger::fuzz {

/// The small languages: host lists, durations, sizes, job ids, GRES, command lines and site profiles.
void words(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    constexpr qsizetype quickToCompare = 2000;
    if (const Result<QStringList> hosts = expandHostList(text); hosts && hosts->size() < quickToCompare) {
        QStringList expected = *hosts;
        QStringList again = expandHostList(compressHostList(expected)).valueOr({});
        expected.sort();
        again.sort();
        require(again == expected);
    }
    std::ignore = health::readPastedHosts(text);

    if (const std::optional<Seconds> duration = parseSlurmDuration(input)) {
        require(*duration >= 0s && !formatDuration(*duration).isEmpty());
        require(parseSlurmDuration(toSlurmDuration(*duration)).value_or(*duration) == *duration);
    }
    if (const std::optional<qint64> size = parseSlurmSize(input))
        require(*size >= 0 && !formatSize(*size).isEmpty());
    if (const std::optional<slurm::JobId> id = slurm::JobId::parse(text); id && id->count < quickToCompare)
        require(id->isArray() != slurm::tasksOf(text).empty() && !slurm::addressOf(text).isEmpty());
    for (const slurm::GpuCount& gpus : slurm::parseGpus(text))
        require(gpus.count >= 0);
    require(slurm::gpusInTres(text).count >= 0);

    if (const Result<QByteArrayList> split = shellSplit(input))
        require(shellSplit(shellJoin(*split)).valueOr({"?"}) == *split);
    require(!displayText(input).contains(u'\n'));
    history::SubmitLine::parse(input);
    if (const Result<sites::Profile> profile = sites::parseProfile(input, "fuzz.json"))
        std::ignore = sites::fillIn(*profile, {{"project", "p1"}});
}

} // namespace outrigger::fuzz
