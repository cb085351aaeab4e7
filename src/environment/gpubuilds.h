#pragma once

#include "sites/profile.h"
#include "slurm/facts.h"

// Which builds of PyTorch and other packages suit which GPUs. The facts are in resources/environment/pytorch.json.

namespace outrigger::environment {

struct Gpu
{
    bool operator==(const Gpu&) const = default;

    sites::Vendor vendor = sites::Vendor::Unknown;
    QString model;
    QString architecture; ///< For example "gfx90a" or "sm_80". Empty if unknown.
};

/// Returns the profile's GPU kinds, or else those that Slurm's GPU types name. The usual kind comes first.
QList<Gpu> gpusOf(const sites::Profile& profile, const slurm::Facts* facts);

/// Whether code built for these ("sm_80", "compute_90", "gfx90a") runs on a GPU of that architecture.
bool runsOn(const QStringList& builtFor, const QString& architecture);

/// Returns the package index whose PyTorch suits the first GPU, and as many of the others as possible. Empty if
/// unknown.
QString pytorchIndexFor(const QList<Gpu>& gpus);

bool isCudaOnlyPackage(const QString& name);

} // namespace outrigger::environment
