#pragma once

#include "cluster/connection.h"
#include "sites/profile.h"
#include "slurm/facts.h"

#include <QJsonObject>

/// Drafts a profile for a site that has none, from what its login shows.
namespace outrigger::cluster {

/// What one of the user's GPU jobs asked for.
struct PastRequest
{
    QString account;
    QString qos;
    QString partition;
    QString constraint;
};

struct Survey
{
    QString name;
    QString host;
    QMap<QString, QString> found; ///< What remote/cluster/survey.sh printed.
    slurm::Facts facts;
    QList<PastRequest> gpuJobs;
};

/// Makes up to eight Slurm queries, and changes nothing. `name` is the profile's.
Task<Result<Survey>> surveySite(Connection* connection, QString name);

/// The id differs from those that are `taken`. What was not found is left out.
Result<sites::Profile> draftProfile(const Survey& survey, const QStringList& taken, QDate today);

/// Pairs of a heading and what the profile says under it.
QList<std::pair<QString, QString>> profileInWords(const sites::Profile& profile);

} // namespace outrigger::cluster
