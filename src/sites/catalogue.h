#pragma once

#include "core/result.h"
#include "sites/profile.h"

namespace outrigger::sites {

/// The built-in profiles and the user's own, which replace built-in ones of the same id.
class Catalogue
{
public:
    /// Reads `configFolder`/sites. With no folder, it has only the built-in profiles.
    explicit Catalogue(const QString& configFolder = {});

    /// The generic profile comes first, and the rest are sorted by name.
    const QList<Profile>& profiles() const { return m_profiles; }
    /// Every id that is in use, also by a broken file.
    QStringList ids() const;
    /// Returns one error for each profile file that could not be used.
    QList<Error> errors() const;

    /// An empty id means the generic profile. If the user's file for the id is broken, this fails even if there is a
    /// built-in profile.
    Result<Profile> find(const QString& id) const;
    /// The first profile that lists this login host, or else the generic one.
    const Profile& forHost(const QString& host) const;

    /// The user's own file for this id, whether it works or not. Empty if there is none.
    QString ownFile(const QString& id) const;
    /// Saves a copy among the user's profiles. Show its `commands()` for approval first.
    Result<> install(const Profile& profile);

private:
    struct BrokenFile
    {
        QString id;
        QString path;
        Error error;
    };

    void readFolder(const QString& folder);
    void add(const Profile& profile);

    QString m_userFolder;
    QList<Profile> m_profiles;
    QList<BrokenFile> m_broken;
};

} // namespace outrigger::sites
