#include "cluster/environments.h"

#include "cluster/cluster.h"

namespace outrigger::cluster {

Task<Environments> findEnvironments(std::shared_ptr<Cluster> cluster)
{
    QByteArrayList folders{cluster->connection().facts().stateFolder, cluster->profile().software.path.toUtf8(),
                           cluster->profile().scratch.path.toUtf8()};
    for (const QString& folder : cluster->profile().imageFolders)
        folders.append(folder.toUtf8());
    const auto command = ssh::Command::script("cluster/environments.sh", folders, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);

    Environments found;
    for (const QByteArray& item : output.valueOr({}).out.split('\0')) {
        QByteArrayList& list = item.startsWith('p') ? found.python : found.images;
        if (item.size() > 1 && !list.contains(item.mid(1)))
            list.append(item.mid(1));
    }
    std::ranges::sort(found.python);
    std::ranges::sort(found.images);
    co_return found;
}

} // namespace outrigger::cluster
