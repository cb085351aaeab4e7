#include "environment/software.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "core/tr.h"
#include "environment/facts.h"
#include "environment/quota.h"

#include <QRegularExpression>

namespace outrigger::environment {

Task<Result<QString>> describeModule(cluster::ClusterPtr cluster, QByteArray name)
{
    const auto command = ssh::Command::script("environment/module.sh", {name}, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    co_return QString::fromUtf8(output->out).trimmed();
}

Task<Result<QList<Image>>> listImages(cluster::ClusterPtr cluster, cluster::Places places)
{
    QByteArrayList arguments;
    for (const QString& folder : cluster->profile().imageFolders)
        arguments << "site" << folder.toUtf8();
    arguments << "user" << places.home << "user" << places.software << "user" << places.scratch;
    const Result<Facts> facts = co_await askForFacts(cluster, "images.sh", arguments);
    if (!facts)
        co_return facts.error();
    QList<Image> images;
    for (const auto& [path, owner, size, modified] : facts->all("image")) {
        if (std::ranges::find(images, path, &Image::path) == images.end())
            images.append({path, owner == "site", size.isEmpty() ? std::nullopt : std::optional(size.toLongLong()),
                           modified.toLongLong()});
    }
    std::ranges::sort(images, {}, &Image::path);
    co_return images;
}

QByteArray ImageOrder::usualName() const
{
    static const QRegularExpression ending(R"(\.(def|tar|sif)\z)");
    static const QRegularExpression others(R"([^\w.+-]+)");
    const QString name = QString::fromUtf8(baseName(source)).remove(ending).replace(others, "_");
    return (name.isEmpty() ? u"image"_s : name).toUtf8() + ".sif";
}

qint64 ImageOrder::likelySize() const
{
    static const QRegularExpression forGpus("rocm|cuda|nvidia|nvcr|torch|tensorflow",
                                            QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(source).contains(forGpus) ? 17 * GiB : 2 * GiB;
}

Result<EnvironmentChange> makingImage(const ImageOrder& order, const sites::Profile& profile)
{
    static const QRegularExpression uri("\\A[a-z-]+:\\S");
    if (!order.source.startsWith('/') && !QString::fromLatin1(order.source).contains(uri))
        return Error(
            Tr::tr("Name what the image is made from."),
            Tr::tr("That is a URI such as docker://rocm/pytorch:latest, or the full path of a definition file."));
    if (!order.file.startsWith('/') || order.file.endsWith('/') || !order.workFolder.startsWith('/'))
        return Error(Tr::tr("Name the image's file, and a folder to work in."));
    const PythonSetup runtime{.modules = order.modules, .image = order.file};
    return EnvironmentChange{
        .title = Tr::tr("Make the image %1").arg(displayText(order.file)),
        .script = ChangeScript()
                      .set("runtime", profile.containerRuntime.toUtf8())
                      .set("source", order.source)
                      .set("image_file", order.file)
                      .set("work_folder", order.workFolder)
                      .loadModules(runtime, profile)
                      .with({"image.sh"}),
        .undoing = Tr::tr("%1 is deleted, unless you have changed or replaced it.").arg(displayText(order.file)),
        .weight = EnvironmentChange::Weight::Downloads};
}

Task<Result<QString>> spaceProblem(cluster::ClusterPtr cluster, ImageOrder order, qint64 size)
{
    const QByteArrayList folders{parentFolder(order.file), order.workFolder};
    const Result<QList<Quota>> quotas = co_await readQuotas(cluster, folders);
    if (!quotas)
        co_return quotas.error();
    const bool isOneQuota = quotas->first().location == quotas->last().location;
    const QList<qint64> needs{isOneQuota ? 4 * size : size, 3 * size};
    for (qsizetype at = 0; at < folders.size(); ++at) {
        const std::optional<qint64> left = quotas->at(at).bytes.left();
        if (!left)
            co_return Tr::tr("The free space in %1 is unknown.").arg(displayText(folders[at]));
        if (*left < needs[at])
            co_return Tr::tr("%1 has %2 free, and about %3 is needed.")
                .arg(displayText(folders[at]), formatSize(*left), formatSize(needs[at]));
    }
    co_return QString();
}

} // namespace outrigger::environment
