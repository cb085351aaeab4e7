#pragma once

#include "cluster/places.h"
#include "environment/facts.h"
#include "environment/gpubuilds.h"
#include "environment/pythonsetup.h"
#include "environment/quota.h"

#include <QJsonObject>

namespace outrigger::environment {

/// A Python, as resources/remote/environment/packages.py describes it.
struct Interpreter
{
    static Interpreter from(const Facts::Values& fact);

    bool runs() const { return !facts.isEmpty(); }
    QString version() const { return facts["version"].toString(); }
    QByteArray path(const QString& name) const { return facts[name].toString().toLatin1(); }
    bool is(const QString& name) const { return facts[name].toBool(); }

    QByteArray command;
    QString complaint; ///< What it printed instead, if it does not run.
    QJsonObject facts;
};

struct Cache
{
    QByteArray path; ///< Relative to the home folder.
    QString name;
    bool mustLast = false; ///< Its contents cannot be downloaded again.
};
const QList<Cache>& knownCaches();

struct Kernel
{
    QByteArray folder;
    QString name;
    QByteArray program;
    bool isLost = false;
};

/// Everything that the doctor looks at. Collecting it changes nothing on the cluster.
struct Inspection
{
    /// Returns the version in pyvenv.cfg, such as "3.10", or an empty string.
    QString versionOfVenv() const;

    PythonSetup choice; ///< With the module or image that was found to belong to it.
    sites::Profile profile;
    QList<Gpu> gpus;
    cluster::Places places;
    QString user;
    QByteArray wantedModule;                    ///< A Python module that a job could not import, or empty.
    QList<std::pair<QByteArray, Quota>> quotas; ///< The quotas of the home folder and of the other places that exist.
    QList<Kernel> kernels;
    Facts home;
    Facts python;
    QString enteringComplaint; ///< What the modules or the container printed.

    Interpreter reference; ///< The python3 of the chosen modules or container.
    Interpreter own;       ///< The environment's own Python.
};

Task<Result<Inspection>> inspect(cluster::ClusterPtr cluster, PythonSetup choice, QByteArray wantedModule = {});

} // namespace outrigger::environment
