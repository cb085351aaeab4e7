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
    if (const slurm::Job* job = queue->find(whole); job && matches(jobTitle.arg(whole, displayText(job->name))))
        hits.append({Kind::Job, whole, jobTitle.arg(whole, displayText(job->name)), slurm::stateInWords(*job)});
    for (auto group = queue->mine.crbegin(); group != queue->mine.crend() && hits.size() < most; ++group) {
        const QString id = group->id.text();
        const QString title = jobTitle.arg(id, displayText(group->first().name));
        if (id != whole && matches(title))
            hits.append({Kind::Job, id, title, slurm::stateInWords(group->lead())});
    }

    QList<const projects::Run*> runs;
    const QString runTitle = Tr::tr("Run: %1");
    for (const projects::Run& run : services.runs()->all()) {
        if (matches(runTitle.arg(run.title()) + u' ' + run.id + u' ' + displayText(run.project)))
            runs.append(&run);
    }
    std::ranges::sort(runs, std::greater(), &projects::Run::order);
    for (const projects::Run* run : runs.mid(0, most))
        hits.append({Kind::Run, run->id, runTitle.arg(run->title()), displayText(run->project)});

    const qsizetype full = hits.size() + most;
    const QString nodeTitle = Tr::tr("Node: %1");
    for (const slurm::Node& node : services.nodes().nodes()) {
        if (hits.size() < full && matches(nodeTitle.arg(node.name)))
            hits.append({Kind::Node, node.name, nodeTitle.arg(node.name), {}});
    }
    return hits;
}

} // namespace outrigger::services
