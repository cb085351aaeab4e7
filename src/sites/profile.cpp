#include "sites/profile.h"

#include "core/tr.h"

#include <QRegularExpression>

namespace outrigger::sites {

const GpuKind* Profile::gpuKindFor(const QString& partition, const QString& gpuType) const
{
    for (const GpuKind& kind : gpus) {
        if (kind.types.contains(gpuType, Qt::CaseInsensitive))
            return &kind;
    }
    for (const GpuKind& kind : gpus) {
        if (kind.partitions.contains(partition))
            return &kind;
    }
    return gpus.size() == 1 ? &gpus.first() : nullptr;
}

Vendor Profile::vendorFor(const QString& partition, const QString& gpuType) const
{
    if (const GpuKind* kind = gpuKindFor(partition, gpuType))
        return kind->vendor;
    if (!gpus.isEmpty()
        && std::ranges::all_of(gpus, [&](const GpuKind& kind) { return kind.vendor == gpus[0].vendor; }))
        return gpus[0].vendor;
    return vendorOfGpuType(gpuType);
}

QString Profile::containerCommand(Vendor vendor) const
{
    if (!containerWrapper.isEmpty() && !containerWrapperIsSrun && containerImageVariable.isEmpty())
        return containerWrapper;
    return containerRuntime + (vendor == Vendor::Amd ? u" exec --rocm"_s : u" exec --nv"_s);
}

bool Profile::billsWholeNodes(const QString& partition) const
{
    return wholeNodePartitions.contains(partition) || wholeNodePartitions.contains(u"*");
}

QStringList Profile::commands() const
{
    QStringList all = setup + QStringList{wrapper, containerWrapper, quotaCommand, allocationCommand};
    for (const Requirement& requirement : requiredGroups + requiredVariables)
        all.append(requirement.fix);

    // Modules and images are listed too, since they also run code.
    QStringList modules = containerModules + internetModules + modulePrerequisites.values();
    for (const GpuKind& kind : gpus) {
        for (const Software& each : {kind.toolchain, kind.pytorch, kind.tensorflow}) {
            modules += each.modules;
            if (!each.image.isEmpty())
                all.append(containerRuntime + " exec " + each.image);
        }
    }
    for (const QString& module : std::as_const(modules))
        all.append((moduleSystem == ModuleSystem::Valet ? u"vpkg_require "_s : u"module load "_s) + module);
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

Vendor vendorOfGpuType(const QString& type)
{
    static const QRegularExpression amd("amd|radeon|instinct|gfx\\d|(?<![a-z])mi[-_]?\\d{2,3}",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression nvidia(
        "nvidia|tesla|geforce|quadro|titan|[rg]tx|volta|ampere|\\d+g\\.\\d+gb|"
        "(?<![a-z0-9])(g?[hb][1-3]00|[av]100|p100|a[1-6]0|a[2-6]000|l40?s?|t4|k[248]0)(?![0-9])",
        QRegularExpression::CaseInsensitiveOption);
    if (type.contains(amd))
        return Vendor::Amd;
    return type.contains(nvidia) ? Vendor::Nvidia : Vendor::Unknown;
}

QString vendorName(Vendor vendor)
{
    if (vendor == Vendor::Unknown)
        return Tr::tr("unknown");
    return vendor == Vendor::Amd ? u"AMD"_s : u"NVIDIA"_s;
}

} // namespace outrigger::sites
