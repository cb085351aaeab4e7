#include "gpuuse/allocation.h"

#include "core/hostlist.h"
#include "core/shellwords.h"
#include "core/tr.h"
#include "slurm/gres.h"
#include "slurm/jobdetails.h"
#include "slurm/steps.h"

namespace outrigger::gpuuse {

QList<Grant> readGrants(const QByteArray& description, const slurm::Job& job)
{
    const QStringList nodes = expandHostList(job.nodeList).valueOr({});
    const QSet<QString> ownNodes(nodes.begin(), nodes.end());
    QMap<QString, Grant> grants;
    for (const auto& [nodeList, gres] : slurm::parseJobDetails(description).value(job.rawId).shares) {
        Grant grant;
        for (const slurm::GpuCount& gpus : slurm::parseGpus(gres)) {
            grant.count += gpus.indices.isEmpty() ? gpus.count : int(gpus.indices.size());
            grant.indices += gpus.indices;
        }
        std::ranges::sort(grant.indices);
        if (grant.indices.size() != grant.count)
            grant.indices.clear();
        for (const QString& node : expandHostList(nodeList).valueOr({})) {
            grant.node = node;
            if (grant.count > 0 && ownNodes.contains(node))
                grants.insert(node, grant);
        }
    }
    return grants.values();
}

QByteArray stepCommand(const slurm::Job& job, const QStringList& nodes, const QVersionNumber& version)
{
    const QByteArray tasks = QByteArray::number(nodes.size());
    return shellJoin(slurm::overlappingStep(job, true, version)) + " --job-name=" + stepName.toByteArray()
           + " --nodelist=" + shellQuote(compressHostList(nodes).toUtf8()) + " --nodes=" + tasks + " --ntasks=" + tasks
           + " --ntasks-per-node=1 --cpu-bind=none --mpi=none --export=ALL --chdir=/ --immediate=30 --wait=0"
             " --kill-on-bad-exit=0 bash -c "
           + shellQuote(R"(read -r -d "" script; eval "$script")");
}

Result<QList<Reading>> ownGpus(QList<Reading> listed, const Grant& grant)
{
    // Where Slurm confines a job to its devices, the tool sees no others, and numbers them afresh.
    if (listed.size() <= grant.count) {
        const bool isRenumbered = !listed.isEmpty() && listed.last().index < grant.count;
        for (int position = 0; position < listed.size(); ++position) {
            int& index = listed[position].index;
            if (listed.size() == grant.count)
                index = grant.indices.value(position, index);
            else if (isRenumbered)
                index = grant.indices.value(index, index);
        }
        return listed;
    }

    const bool hasSlices = std::ranges::any_of(listed, &Reading::isSlice);
    const qsizetype listedCount = listed.size();
    listed.removeIf([&](const Reading& gpu) { return !grant.indices.contains(gpu.index); });
    if (hasSlices || listed.isEmpty())
        return Error(Tr::tr("The job's GPUs cannot be told from the others on the node."),
                     Tr::tr("The tool lists %1, the job holds %2, and Slurm's numbers for them do not fit the tool's.")
                         .arg(listedCount)
                         .arg(grant.count));
    return listed;
}

} // namespace outrigger::gpuuse
