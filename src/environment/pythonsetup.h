#pragma once

#include "cluster/environments.h"
#include "sites/profile.h"

#include <QByteArrayList>

namespace outrigger::environment {

/// Where Python runs. Any part may be empty. Paths are absolute.
struct PythonSetup
{
    bool operator==(const PythonSetup&) const = default;

    QByteArray toJson() const;
    static PythonSetup fromJson(const QByteArray& json);
    /// What a job's script loads, activates and enters, as far as its text tells.
    static PythonSetup ofScript(const script::Script& script, const QByteArray& workDir,
                                const cluster::Environments& known, const sites::Profile& profile);

    QByteArray python() const { return folder.isEmpty() ? "python3" : folder + "/bin/python3"; }
    /// One command for each module, the container runtime's included.
    QByteArrayList loadCommands(const sites::Profile& profile) const;
    /// Returns the words that run a program in the container, if there is one. With a `vendor`, the program sees the
    /// GPUs.
    QByteArrayList containerWords(const sites::Profile& profile, sites::Vendor vendor = sites::Vendor::Unknown) const;
    /// One shell command that starts its Python with the GPUs; arguments may follow.
    QByteArray gpuPythonCommand(const sites::Profile& profile, sites::Vendor vendor) const;

    QByteArray folder; ///< A venv or a conda environment.
    QByteArrayList modules;
    QByteArray image;
};

} // namespace outrigger::environment
