#include "gui/jobs/jobrow.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/widgets/phases.h"
#include "gui/widgets/times.h"
#include "slurm/plainwords.h"

namespace outrigger::gui {

using slurm::Phase;

namespace {

QString countText(std::optional<int> count)
{
    return count ? QString::number(*count) : Tr::tr("Unknown");
}

QString nameText(const JobRow& row)
{
    const slurm::JobId& key = row.job().key;
    if (!row.member)
        return displayText(row.group->first().name);
    if (key.kind == slurm::JobId::Kind::Part)
        return Tr::tr("Part %1").arg(key.index);
    return key.count == 1 ? Tr::tr("Task %1").arg(key.index) : Tr::tr("%n tasks", nullptr, key.count);
}

QString gpuText(const JobRow& row)
{
    if (row.isFolded() && !row.group->isArray()) {
        QStringList parts;
        for (const slurm::Job& part : row.group->members)
            parts.append(slurm::gpusInWords(part));
        parts.removeAll(QString());
        return parts.join(" + ");
    }
    const QString words = slurm::gpusInWords(row.job());
    const bool isMany = (row.member ? row.member->key.count : row.group->total()) > 1;
    return isMany && row.job().gpus > 0 ? Tr::tr("%1 each").arg(words) : words;
}

QString timeText(const JobRow& row)
{
    const slurm::Job& job = row.job();
    if (row.isFolded() && row.group->isArray()
        && (row.group->count(Phase::Waiting) < row.group->total() || row.jobThatCannotStart()))
        return cluster::countsInWords(*row.group);
    if (slurm::cannotStart(job))
        return Tr::tr("Will not start");
    if (job.phase() == Phase::Waiting) {
        if (!job.startTime)
            return Tr::tr("Start unknown");
        return *job.startTime > QDateTime::currentSecsSinceEpoch() + 60
                   ? Tr::tr("Starts about %1").arg(formatMoment(*job.startTime))
                   : Tr::tr("Starts soon");
    }
    if (job.phase() == Phase::Cancelled && job.nodeList.isEmpty())
        return Tr::tr("Never started");
    const std::optional<Seconds> used = row.timeUsed();
    if (!used)
        return Tr::tr("Unknown");
    if (job.timeLimit.value_or(unlimitedTime) == unlimitedTime)
        return formatDuration(*used);
    return Tr::tr("%1 of %2").arg(formatDuration(*used), formatDuration(*job.timeLimit));
}

QString nodesInUse(const cluster::JobGroup& group)
{
    constexpr qsizetype mostShown = 64;
    QStringList hosts;
    for (const slurm::Job& job : group.members) {
        if (job.phase() == group.phase() && !hosts.contains(job.nodeList))
            hosts.append(job.nodeList);
        if (hosts.size() > mostShown)
            return compressHostList(expandHostList(hosts.join(u',')).valueOr({})) + u'…';
    }
    return compressHostList(expandHostList(hosts.join(u',')).valueOr({}));
}

QString detailsText(const JobRow& row)
{
    if (row.job().phase() == Phase::Waiting)
        return row.waitingReason();
    const QString note = row.source->noteOn ? row.source->noteOn(row.job()) : QString();
    return note.isEmpty() ? slurm::outcomeInWords(row.job()) : note;
}

} // namespace

QString titleOf(JobColumn column)
{
    return QStringList{Tr::tr("State"), Tr::tr("Name"),      Tr::tr("Cluster"),  Tr::tr("Job"),
                       Tr::tr("User"),  Tr::tr("Partition"), Tr::tr("Account"),  Tr::tr("QOS"),
                       Tr::tr("GPUs"),  Tr::tr("Nodes"),     Tr::tr("CPUs"),     Tr::tr("Submitted"),
                       Tr::tr("Time"),  Tr::tr("Details"),   Tr::tr("Arguments")}[int(column)];
}

QString JobRow::text(JobColumn column) const
{
    switch (column) {
    case JobColumn::State:
        return slurm::stateInWords(job());
    case JobColumn::Name:
        return nameText(*this);
    case JobColumn::Cluster:
        return source->clusterName;
    case JobColumn::Id:
        return id();
    case JobColumn::User:
        return job().user;
    case JobColumn::Partition:
        return job().partition;
    case JobColumn::Account:
        return job().account;
    case JobColumn::Qos:
        return job().qos;
    case JobColumn::Gpus:
        return gpuText(*this);
    case JobColumn::Nodes:
        return job().nodeList.isEmpty() ? countText(job().nodes) : isFolded() ? nodesInUse(*group) : job().nodeList;
    case JobColumn::Cpus:
        return countText(job().cpus);
    case JobColumn::Submitted:
        return job().submitTime ? formatMoment(*job().submitTime) : Tr::tr("Unknown");
    case JobColumn::Time:
        return timeText(*this);
    case JobColumn::Arguments:
        return member ? QString() : arguments().value_or(u"?"_s);
    case JobColumn::Details:
        if (const std::optional<health::FaultMark> mark = faultMark()) {
            const QString usual = detailsText(*this);
            return usual.isEmpty() ? mark->title() : mark->title() + u" · "_s + usual;
        }
        if (const std::optional<health::GuardResult> move = source->faults.lastMoveOf(job())) {
            const QString usual = detailsText(*this);
            // How the job ended, or a warning from its log, matters more than its move.
            if ((job().phase() == Phase::Failed && !usual.isEmpty()) || usual.startsWith(u'⚠'))
                return usual;
            return usual.isEmpty() ? move->inWords() : move->inWords() + u" · "_s + usual;
        }
        return detailsText(*this);
    }
    return {};
}

QString JobRow::toolTip(JobColumn column) const
{
    QStringList lines{text(column)};
    if (column == JobColumn::State && job().state != slurm::forgottenState)
        lines = {Tr::tr("Slurm's state: %1").arg(job().state)};
    if (const std::optional<health::FaultMark> mark = faultMark(); mark && column == JobColumn::State)
        lines.append(mark->title());
    if (column == JobColumn::Arguments && !arguments())
        lines = {Tr::tr("It was submitted elsewhere, and Slurm does not report its arguments.")};
    if (column == JobColumn::State && isStale())
        lines.append(Tr::tr("Out of date: last seen %1.").arg(formatFullMoment(job().seenAt)));
    if ((column == JobColumn::State || column == JobColumn::Details) && slurm::cannotStart(job()))
        lines.append(slurm::stepToMakeItStart(job()));
    if (column == JobColumn::Details && !job().reason.isEmpty())
        lines.append(Tr::tr("Slurm's reason: %1").arg(job().reason));
    return plainToolTip(lines.join(u'\n'));
}

Tone JobRow::tone() const
{
    if (const std::optional<health::FaultMark> mark = faultMark())
        return mark->isCertain || job().phase() == Phase::Failed ? Tone::Bad : Tone::Warning;
    return isStale() ? Tone::Neutral : toneOf(job());
}

QString JobRow::symbol() const
{
    return faultMark() ? u"⚠"_s : symbolOf(job());
}

std::optional<health::FaultMark> JobRow::faultMark() const
{
    if (member)
        return source->faults.markOf(*member);
    return groupMark ? std::optional(*groupMark) : std::nullopt;
}

std::optional<Seconds> JobRow::timeUsed() const
{
    return isStale() ? job().timeUsed : job().timeUsedAt(QDateTime::currentSecsSinceEpoch());
}

std::optional<double> JobRow::progress() const
{
    if (isFolded() && group->isArray()) {
        const int waiting = group->count(Phase::Waiting);
        if (!group->isActive() || waiting == group->total())
            return std::nullopt;
        return 1 - double(waiting + group->count(Phase::Running)) / group->total();
    }
    const Seconds limit = job().timeLimit.value_or(unlimitedTime);
    if (job().phase() != Phase::Running || !timeUsed() || limit == unlimitedTime || limit == 0s)
        return std::nullopt;
    return std::min(double(timeUsed()->count()) / double(limit.count()), 1.0);
}

const slurm::Job* JobRow::jobThatCannotStart() const
{
    if (member)
        return slurm::cannotStart(*member) ? member : nullptr;
    const auto found = std::ranges::find_if(group->members, &slurm::cannotStart);
    return found == group->members.end() ? nullptr : &*found;
}

std::optional<QString> JobRow::arguments() const
{
    return source->argumentsOf ? source->argumentsOf(group->first()) : std::nullopt;
}

QString JobRow::waitingReason() const
{
    return slurm::reasonInWords(job(), [this](qint64 id) {
        const cluster::JobGroup* other = source->queue->group({id, group->id.cluster});
        return other ? displayText(other->first().name) : QString();
    });
}

} // namespace outrigger::gui
