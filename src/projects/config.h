#pragma once

#include "core/result.h"
#include "projects/steps.h"

#include <QByteArrayList>
#include <QMap>

namespace outrigger::projects {

inline constexpr char configFileName[] = "outrigger.toml";

/// What a project's outrigger.toml says for one cluster. Paths there may hold `~` and `$VARIABLES`.
struct ClusterConfig
{
    QByteArray runsFolder;              ///< Empty for the site's scratch folder.
    QMap<QByteArray, QByteArray> links; ///< From a path in the run's folder to one on the cluster.
};

/// A project's outrigger.toml. See docs/projects.md.
struct Config
{
    /// Empty text stands for a project without the file.
    static Result<Config> parse(const QByteArray& text);

    /// `names` are the ways in which the file may name the cluster. Later ones win.
    ClusterConfig forCluster(const QStringList& names) const;

    QByteArrayList excluded;
    QByteArrayList fetched;
    std::optional<QByteArrayList> importPaths;
    QMap<QString, ClusterConfig> clusters;
    QList<Step> steps; ///< In running order.
};

/// Writes the steps as outrigger.toml has them.
QByteArray stepsAsToml(const QList<Step>& steps);

/// The folders that a pyproject.toml names as holding its packages. One that cannot be read names none.
QByteArrayList packageFoldersIn(const QByteArray& pyproject);

/// Returns true for a relative path that cannot lead out of the folder that it starts in.
bool isInnerPath(const QByteArray& path);

} // namespace outrigger::projects
