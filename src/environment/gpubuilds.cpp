#include "environment/gpubuilds.h"

#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace outrigger::environment {
namespace {

const QJsonObject& buildFacts()
{
    static const QJsonObject facts = QJsonDocument::fromJson(resource("environment/pytorch.json")).object();
    return facts;
}

QString architectureOf(const QString& gpuType)
{
    const QJsonObject patterns = buildFacts()["architectures"].toObject();
    for (auto each = patterns.begin(); each != patterns.end(); ++each) {
        if (gpuType.contains(QRegularExpression(each->toString(), QRegularExpression::CaseInsensitiveOption)))
            return each.key();
    }
    return {};
}

int capabilityOf(const QString& architecture)
{
    static const QRegularExpression number("_(\\d+)");
    return number.match(architecture).captured(1).toInt();
}

} // namespace

QList<Gpu> gpusOf(const sites::Profile& profile, const slurm::Facts* facts)
{
    QList<Gpu> gpus;
    for (const sites::GpuKind& kind : profile.gpus)
        gpus.append(
            {kind.vendor, kind.model.isEmpty() ? sites::vendorName(kind.vendor) : kind.model, kind.architecture});
    if (!gpus.isEmpty() || !facts)
        return gpus;
    for (const slurm::Partition& partition : facts->partitions) {
        for (const QString& type : partition.gpus.keys()) {
            const Gpu gpu{sites::vendorOfGpuType(type), type, architectureOf(type)};
            if (gpu.vendor != sites::Vendor::Unknown && !gpus.contains(gpu))
                gpus.append(gpu);
        }
    }
    std::ranges::stable_partition(gpus, [](const Gpu& gpu) { return !gpu.architecture.isEmpty(); });
    return gpus;
}

bool runsOn(const QStringList& builtFor, const QString& architecture)
{
    const int capability = capabilityOf(architecture);
    return std::ranges::any_of(builtFor, [&](const QString& built) {
        if (capability == 0)
            return built.section(u':', 0, 0) == architecture;
        // PTX compiles for any later GPU. Machine code runs within its generation.
        const int least = capabilityOf(built);
        return least > 0 && least <= capability && (built.startsWith("compute_") || least / 10 == capability / 10);
    });
}

QString pytorchIndexFor(const QList<Gpu>& gpus)
{
    QString best;
    qsizetype mostSuited = -1;
    for (const auto& index : buildFacts()["indexes"].toArray()) {
        const QStringList builtFor = index.toObject().value("architectures").toVariant().toStringList();
        const auto vendor = builtFor.value(0).startsWith("gfx") ? sites::Vendor::Amd : sites::Vendor::Nvidia;
        const auto suits = [&](const Gpu& gpu) {
            return gpu.vendor == vendor && (gpu.architecture.isEmpty() || runsOn(builtFor, gpu.architecture));
        };
        const qsizetype suited = std::ranges::count_if(gpus, suits);
        if (suited > mostSuited && !gpus.isEmpty() && suits(gpus.first())) {
            best = index.toObject().value("url").toString();
            mostSuited = suited;
        }
    }
    return best;
}

bool isCudaOnlyPackage(const QString& name)
{
    static const QRegularExpression names(
        QRegularExpression::anchoredPattern(buildFacts()["cudaOnlyPackages"].toString()));
    return name.contains(names);
}

} // namespace outrigger::environment
