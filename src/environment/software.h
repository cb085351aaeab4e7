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

/// Lists the images within three levels of the site's image folders and of the user's places.
Task<Result<QList<Image>>> listImages(cluster::ClusterPtr cluster, cluster::Places places);

struct ImageOrder
{
    /// Suggests a file name, such as "pytorch_latest.sif" for "docker://rocm/pytorch:latest".
    QByteArray usualName() const;
    /// Estimates the image's size generously.
    qint64 likelySize() const;

    QByteArray source;      ///< A URI, or the path of a definition file, archive or sandbox folder.
    QByteArray file;        ///< The image to make.
    QByteArray workFolder;  ///< Holds the cache and temporary files meanwhile.
    QByteArrayList modules; ///< Modules that provide the container runtime, besides the profile's.
};

Result<EnvironmentChange> makingImage(const ImageOrder& order, const sites::Profile& profile);

/// Explains what space is lacking for an image of this size, plus three times that for its layers during the build.
/// Empty if it fits.
Task<Result<QString>> spaceProblem(cluster::ClusterPtr cluster, ImageOrder order, qint64 size);

} // namespace outrigger::environment
