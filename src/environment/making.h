#pragma once

#include "core/result.h"
#include "environment/chore.h"

// New Python environments, and Jupyter kernels for them.

namespace outrigger::environment {

struct Blueprint
{
    enum class Kind { Venv, Conda };

    Kind kind = Kind::Venv;
    Choice choice;                     ///< Its folder must not exist yet. A conda environment takes no image.
    bool seesBasePackages = false;     ///< Those of the modules or the container. For a venv.
    QByteArray pythonVersion = "3.11"; ///< These two are for conda.
    QByteArray channel = "conda-forge";
    QByteArray pytorchIndex; ///< Empty for no PyTorch.
    QByteArray requirements; ///< A file on the cluster, or empty.
    QString kernelName;      ///< Empty for no kernel.
};

Result<Chore> makingEnvironment(const Blueprint& blueprint, const sites::Profile& profile, sites::Vendor vendor);

/// The kernel loads the modules and enters the container by itself. ipykernel is installed if it is missing.
Result<Chore> registeringKernel(const Choice& choice, const QString& name, const sites::Profile& profile,
                                sites::Vendor vendor);

/// In an environment made here, the `Choice` that it was made with.
QByteArray choiceFileOf(const QByteArray& folder);

} // namespace outrigger::environment
