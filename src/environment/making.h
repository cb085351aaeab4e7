#pragma once

#include "core/result.h"
#include "environment/environmentchange.h"

// New Python environments, and Jupyter kernels for them.

namespace outrigger::environment {

struct EnvironmentRequest
{
    enum class Kind { Venv, Conda };

    Kind kind = Kind::Venv;
    PythonSetup choice;                ///< Its folder must not exist yet. A conda environment takes no image.
    bool seesBasePackages = false;     ///< A venv sees the packages of the modules or the container.
    QByteArray pythonVersion = "3.11"; ///< This and the next field apply only to conda.
    QByteArray channel = "conda-forge";
    QByteArray pytorchIndex; ///< Empty for no PyTorch.
    QByteArray requirements; ///< A file on the cluster, or empty.
    QString kernelName;      ///< Empty for no kernel.
    QByteArray packages;     ///< As the user typed them.
};

/// Splits a list of packages for pip, as a user types it.
Result<QByteArrayList> packagesIn(const QByteArray& typed);

/// Says whether one of these modules is, by its name, PyTorch, TensorFlow or JAX.
bool providesFramework(const QByteArrayList& modules);

Result<EnvironmentChange> makingEnvironment(const EnvironmentRequest& request, const sites::Profile& profile,
                                            sites::Vendor vendor);

/// Builds `choice.folder` from uv.lock, environment.yml or requirements.txt in a project's snapshot.
Result<EnvironmentChange> buildingProjectEnvironment(const PythonSetup& choice, const QByteArray& recipe,
                                                     const QByteArray& snapshot, const sites::Profile& profile);

/// The kernel loads the modules and enters the container by itself. ipykernel is installed if it is missing.
Result<EnvironmentChange> registeringKernel(const PythonSetup& choice, const QString& name,
                                            const sites::Profile& profile, sites::Vendor vendor);

/// Returns the file in which an environment made by Outrigger records its `PythonSetup`.
QByteArray choiceFileOf(const QByteArray& folder);

} // namespace outrigger::environment
