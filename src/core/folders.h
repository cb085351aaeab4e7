#pragma once

#include <QString>

namespace outrigger {

/// Where Outrigger keeps things on this computer.
struct Folders
{
    /// The system's standard places, or everything under `dataDir` when one is given (`--data-dir`).
    static Folders from(const QString& dataDir);

    QString settingsFile() const { return config + "/settings.ini"; }

    QString data;   ///< The database.
    QString config; ///< Settings, and the user's own profiles, templates and rules.
};

} // namespace outrigger
