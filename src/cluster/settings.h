#pragma once

#include "ssh/loginoptions.h"

#include <QMap>
#include <QString>

namespace outrigger::cluster {

/// The user's settings for one cluster.
struct Settings
{
    bool operator==(const Settings&) const = default;

    QString name;
    QString host;        ///< An ssh alias, or [user@]host[:port].
    QString setup;       ///< Bash that runs after the login profile and the site's own set-up.
    QString stateFolder; ///< Empty for the site's choice, or else ~/.outrigger.
    QString site;        ///< A profile's id; empty for the generic one.
    QMap<QString, QString> siteValues;
    bool guardsJobs = true; ///< Whether GPU jobs get the guard, unless the user chooses for one of them.
    ssh::Transport transport = ssh::Transport::Automatic;
};

} // namespace outrigger::cluster
