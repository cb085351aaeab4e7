#include "cluster/avoidance.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "script/edits.h"
#include "script/request.h"

#include <QRegularExpression>

namespace outrigger::cluster {
namespace {

/// The script as sbatch understands it, with the command line's options as the last directives.
script::Script withOptionsAsDirectives(const Submission& submission)
{
    script::Script plain(submission.script);
    if (submission.options.isEmpty())
        return plain;
    QByteArray line = "#SBATCH";
    for (const QByteArray& option : submission.options)
        line += ' ' + script::quoteValue(option);
    return script::Script(script::applyEdits(submission.script, {script::addHeaderLine(plain, line)}));
}

/// Only `a&b` and `a|b` are judged. Counts and brackets are left to Slurm.
bool hasFeatures(const slurm::Node& node, const QString& constraint)
{
    static const QRegularExpression both("[&,]");
    static const QRegularExpression elaborate("[][()*]|[&,].*\\||\\|.*[&,]");
    const auto has = [&](const QString& feature) { return node.features.contains(feature); };
    if (constraint.isEmpty() || constraint.contains(elaborate))
        return true;
    return constraint.contains(u'|') ? std::ranges::any_of(constraint.split(u'|'), has)
                                     : std::ranges::all_of(constraint.split(both), has);
}

bool suits(const slurm::Node& node, const script::Request& request, const QStringList& partitions)
{
    const auto isWanted = [&](const QString& partition) { return partitions.contains(partition); };
    if (!partitions.isEmpty() && std::ranges::none_of(node.partitions, isWanted))
        return false;
    int gpus = 0;
    for (const slurm::GpuCount& some : node.gpus) {
        if (request.gpus.type.isEmpty() || some.type.toUtf8() == request.gpus.type)
            gpus += some.count;
    }
    const bool isPerNode = request.gpus.per == script::GpuRequest::Per::Node;
    return gpus >= (isPerNode ? request.gpus.count : std::min(request.gpus.count, 1));
}

bool tooFewRemain(const script::Script& script, int part, const QList<slurm::Node>& nodes,
                  const QString& defaultPartition, const QSet<QString>& ownExcluded, const QSet<QString>& allExcluded)
{
    const script::Request request = script::Request::of(script, part);
    const QString constraint = QString::fromUtf8(script.value("constraint", part));
    const QString named =
        request.partitions.isEmpty() ? defaultPartition : QString::fromUtf8(request.partitions.join(','));
    const QStringList partitions = named.split(u',', Qt::SkipEmptyParts);
    const auto enough = [&](const QSet<QString>& excluded, bool inService) {
        return request.leastNodes() <= std::ranges::count_if(nodes, [&](const slurm::Node& node) {
                   return !excluded.contains(node.name) && (!inService || node.acceptsJobs())
                          && suits(node, request, partitions) && hasFeatures(node, constraint);
               });
    };
    return (enough(ownExcluded, false) && !enough(allExcluded, false))
           || (enough(ownExcluded, true) && !enough(allExcluded, true));
}

/// sbatch treats an `--exclude` value with a slash as the name of a file on the cluster.
bool namesFile(const QByteArray& exclude)
{
    return exclude.contains('/');
}

Result<QStringList> ownExclusions(const QByteArray& exclude, const NodeFiles& files)
{
    static const QRegularExpression commentOrCount(R"(#.*|\*\d+)");
    if (!namesFile(exclude))
        return expandHostList(QString::fromUtf8(exclude));
    if (!files.contains(exclude))
        return Error();
    return expandHostList(QString::fromUtf8(files[exclude]).remove(commentOrCount));
}

} // namespace

QByteArrayList nodeFilesOf(const Submission& submission)
{
    const script::Script script = withOptionsAsDirectives(submission);
    QByteArrayList names;
    for (int part = 0; part < script.partCount(); ++part) {
        if (const QByteArray exclude = script.value("exclude", part); namesFile(exclude))
            names.append(exclude);
    }
    return names;
}

QString Avoidance::text() const
{
    QStringList lines;
    if (!excluded.isEmpty())
        lines << Tr::tr("Keeps off your avoided nodes: --exclude=%1").arg(excluded);
    if (!requested.isEmpty())
        lines
            << Tr::tr("Warning: you avoid %1, but --nodelist asks for it, and wins.").arg(compressHostList(requested));
    if (!unreadable.isEmpty())
        lines << Tr::tr("Your avoided nodes will be added to those in %1, if that is a file on the cluster.")
                     .arg(unreadable);
    if (!unknown.isEmpty())
        lines << Tr::tr("Left out, as the cluster has no such node: %1").arg(compressHostList(unknown));
    return lines.join(u'\n');
}

Avoidance avoidanceFor(const Submission& submission, const QStringList& avoided, const QList<slurm::Node>& nodes,
                       const QString& defaultPartition, const NodeFiles& files)
{
    Avoidance result{submission};
    if (avoided.isEmpty() || submission.ignoresAvoided)
        return result;
    result.nodes = nodes;
    QSet<QString> known;
    for (const slurm::Node& node : nodes)
        known.insert(node.name);

    const script::Script script = withOptionsAsDirectives(submission);
    for (int part = 0; part < script.partCount(); ++part) {
        const QString ownText = QString::fromUtf8(script.value("exclude", part));
        const Result<QStringList> own = ownExclusions(script.value("exclude", part), files);
        if (!ownText.isEmpty() && !own) {
            result.unreadable = ownText;
            continue;
        }
        const QStringList ownNames = own.valueOr({});
        const QStringList wantedNames = expandHostList(QString::fromUtf8(script.value("nodelist", part))).valueOr({});
        const QSet<QString> wanted(wantedNames.begin(), wantedNames.end());
        const QSet<QString> ownExcluded(ownNames.begin(), ownNames.end());
        QSet<QString> all = ownExcluded;
        for (const QString& name : avoided) {
            if (wanted.contains(name))
                result.requested << name;
            else
                all.insert(name);
        }
        if (!known.isEmpty()) {
            result.unknown += (all - known).values();
            all &= known;
        }
        if (all.isEmpty() && ownExcluded.isEmpty())
            continue;

        const QString list = compressHostList(all.values());
        result.leavesTooFew |= tooFewRemain(script, part, nodes, defaultPartition, ownExcluded, all);
        if (result.excluded.isEmpty())
            result.excluded = list;
        // The command line reaches only the first part of a heterogeneous job.
        if (part == 0)
            result.sent.options << "--exclude=" + list.toUtf8();
        else
            result.sent.script = script::withOption(result.sent.script, "exclude", list.toUtf8(), part);
    }
    return result;
}

} // namespace outrigger::cluster
