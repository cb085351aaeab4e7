#include "slurm/steps.h"

namespace outrigger::slurm {

bool stepsCanShareGpus(const QVersionNumber& version)
{
    return version.isNull() || version >= QVersionNumber(22, 5);
}

QByteArrayList overlappingStep(const Job& job, bool hasGpus, const QVersionNumber& version)
{
    // A part of a heterogeneous job is reached through its first part.
    const bool isPart = job.key.kind == JobId::Kind::Part;
    QByteArrayList words{"srun", "--jobid=" + QByteArray::number(isPart ? job.key.group.number : job.rawId)};
    if (isPart)
        words.append("--het-group=" + QByteArray::number(job.key.index));
    words += QByteArrayList{"--overlap", "--mem=0"};

    // A step that inherits a --gpus request is refused on some of the job's nodes, and a step that names a count gets
    // only the GPUs of the job's sockets. Slurm ignores a step's --gpus-per-socket count, and gives it all the GPUs.
    if (version >= QVersionNumber(23, 11))
        words.append("--external-launcher");
    else if (!stepsCanShareGpus(version))
        words.append("--gres=none");
    else if (hasGpus)
        words.append("--gpus-per-socket=1");
    return onCluster(job.key.group.cluster, words);
}

} // namespace outrigger::slurm
