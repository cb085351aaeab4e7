#include "cluster/places.h"

namespace outrigger::cluster {

Task<Result<Places>> findPlaces(ClusterPtr cluster)
{
    const sites::Profile& profile = cluster->profile();
    const QByteArrayList paths{profile.scratch.path.isEmpty() ? "$SCRATCH" : profile.scratch.path.toUtf8(),
                               profile.software.path.toUtf8()};
    const auto command = ssh::Command::script("cluster/places.sh", paths, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    const QByteArrayList found = ScriptReply(output->out).fields;
    co_return Places{cluster->connection().facts().home, found.value(0), found.value(1)};
}

} // namespace outrigger::cluster
