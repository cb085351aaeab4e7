#include "gui/gpuuse/idlealerts.h"

#include "core/text.h"
#include "core/tr.h"
#include "gpuuse/samplers.h"

namespace outrigger::gui {

void announceIdleGpus(Context& context)
{
    context.forEachCluster(&context, [&context](const cluster::ClusterPtr& cluster) {
        const auto announce = [&context, source = cluster.get()](const QString& id, const gpuuse::Idleness& idleness) {
            const cluster::SnapshotPtr queue = source->jobs().snapshot();
            const slurm::Job* job = queue->find(id);
            if (!job || !context.settings().value("notifications", true).toBool())
                return;
            QString where = Tr::tr("Job %1 on %2").arg(id, source->name());
            if (gpuuse::Samplers::of(*source).forJob(id).summary().isReplayed)
                where = Tr::tr("%1 (replayed)").arg(where);
            emit context.notificationRequested(Tr::tr("%1 has idle GPUs").arg(displayText(job->name)),
                                               where + u'\n' + idleness.inWords());
        };
        const gpuuse::Samplers* samplers = &gpuuse::Samplers::of(*cluster);
        QObject::connect(samplers, &gpuuse::Samplers::wentIdle, &context, announce);
        QObject::connect(samplers, &gpuuse::Samplers::saveFailed, &context, &Context::problemReported);
    });
}

} // namespace outrigger::gui
