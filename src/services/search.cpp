#include "services/search.h"

#include "core/text.h"
#include "core/tr.h"
#include "slurm/plainwords.h"

namespace outrigger::services {

QList<SearchHit> search(ClusterServices& services, const QStringList& words, qsizetype most)
{
    using Kind = SearchHit::Kind;
    const QString cluster = services.cluster()->name();
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive) || cluster.contains(word, Qt::CaseInsensitive);
        });
    };
    QList<SearchHit> hits;

    const cluster::SnapshotPtr queue = services.cluster()->jobs().snapshot();
    const QString jobTitle = Tr::tr("Job %1: %2");
    // A whole id comes first, since it is also part of many longer ones.
    const auto number = std::ranges::find_if(words, [&](const QString& word) { return queue->find(word) != nullptr; });
    const QString whole = number == words.end() ? QString() : *number;
    if (const slurm::Job* job = queue->find(whole); job && matches(jobTitle.arg(whole, displayText(job->name)))) {
        // A waiting task shares its row with others, and whatever is done to that row is done to them all.
        const QString shown = job->key.count > 1 ? job->id : whole;
        hits.append({Kind::Job, whole, jobTitle.arg(shown, displayText(job->name)), slurm::stateInWords(*job), true});
    }
    const auto isTyped = [&, typed = words.join(u' ')](const QString& name) {
        return name.compare(typed, Qt::CaseInsensitive) == 0;
    };
    QMap<bool, qsizetype> counts;
    for (auto group = queue->mine.crbegin(); group != queue->mine.crend(); ++group) {
        const QString name = displayText(group->first().name);
        qsizetype& count = counts[isTyped(name)];
        const QString id = count < most ? group->id.text() : whole;
        if (id != whole && matches(jobTitle.arg(id, name))) {
            hits.append({Kind::Job, id, jobTitle.arg(id, name), slurm::stateInWords(group->lead()), isTyped(name)});
            ++count;
        }
    }

    QList<const projects::Run*> runs;
    const QString runTitle = Tr::tr("Run: %1");
    for (const projects::Run& run : services.runs()->all()) {
        if (matches(runTitle.arg(run.title()) + u' ' + run.id + u' '
                    + displayText(run.project + ' ' + run.arguments.join(' '))))
            runs.append(&run);
    }
    std::ranges::sort(runs, std::greater(), &projects::Run::order);
    std::ranges::stable_partition(runs, [&](const projects::Run* run) { return isTyped(run->title()); });
    for (const projects::Run* run : runs.mid(0, most))
        hits.append({Kind::Run, run->id, runTitle.arg(run->title()), displayText(run->project), isTyped(run->title())});

    const qsizetype full = hits.size() + most;
    const QString nodeTitle = Tr::tr("Node: %1");
    for (const slurm::Node& node : services.nodes().nodes()) {
        if (node.gpuCount() > 0 && (hits.size() < full || isTyped(node.name)) && matches(nodeTitle.arg(node.name)))
            hits.append({Kind::Node, node.name, nodeTitle.arg(node.name), {}, isTyped(node.name)});
    }
    return hits;
}

} // namespace outrigger::services
