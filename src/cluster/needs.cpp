#include "cluster/needs.h"

#include "core/filesystem.h"
#include "script/lint.h"
#include "slurm/dependency.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace outrigger::cluster {

QByteArrayList failedDependencies(const script::Script& script, const QueueSnapshot& queue)
{
    using Condition = slurm::Dependency::Condition;
    const slurm::Dependency dependency = slurm::Dependency::parse(script.value("dependency"));
    QByteArrayList failed;
    for (const Condition& condition : dependency.conditions) {
        const std::optional<slurm::JobId> id = slurm::JobId::parse(condition.id);
        const JobGroup* group = id ? queue.group(id->group) : nullptr;
        if (group && group->first().phase() != slurm::Phase::Unknown
            && condition.statusIn(group->members) == Condition::Status::Failed)
            failed.append(condition.text);
    }
    return dependency.needsOnlyOne && failed.size() < dependency.conditions.size() ? QByteArrayList() : failed;
}

QByteArrayList missingInProject(const script::Script& script, const QByteArray& folder)
{
    static const QRegularExpression ownCode(R"(\A(?![/~]|\.\./).*\.(?:py|R|jl|sh)\z)");
    QByteArrayList files = script::neededFiles(script);
    files.removeIf([&](const QByteArray& file) {
        const QFileInfo local(QFile::decodeName(joinPath(folder, file)));
        return !QString::fromLatin1(file).contains(ownCode) || local.exists() || !QFileInfo::exists(local.path());
    });
    return files;
}

} // namespace outrigger::cluster
