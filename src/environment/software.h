#pragma once

#include "cluster/places.h"
#include "environment/environmentchange.h"

// A cluster's modules and container images.

namespace outrigger::environment {

/// What `module show`, or VALET's `vpkg_info`, prints.
Task<Result<QString>> describeModule(cluster::ClusterPtr cluster, QByteArray name);

struct Image
{
    QByteArray path;
    bool isOfSite = false;
    std::optional<qint64> size; ///< Unknown for a sandbox folder.
    qint64 modified = 0;
};

/// Those within three levels of the site's image folders and of the user's places.
Task<Result<QList<Image>>> listImages(cluster::ClusterPtr cluster, cluster::Places places);

struct ImageOrder
{
    /// A file name for it: "pytorch_latest.sif" for "docker://rocm/pytorch:latest".
    QByteArray usualName() const;
    /// A guess, on the large side.
    qint64 likelySize() const;

    QByteArray source;      ///< A URI, or the path of a definition file, archive or sandbox folder.
    QByteArray file;        ///< The image to make.
    QByteArray workFolder;  ///< Holds the cache and temporary files meanwhile.
    QByteArrayList modules; ///< Any that provide the runtime, besides the profile's.
};

Result<EnvironmentChange> makingImage(const ImageOrder& order, const sites::Profile& profile);

/// Empty if an image of this size fits, with three times that for its layers meanwhile. Otherwise what is lacking.
Task<Result<QString>> spaceProblem(cluster::ClusterPtr cluster, ImageOrder order, qint64 size);

} // namespace outrigger::environment
