#include "sites/catalogue.h"

#include "core/tr.h"
#include "sites/format.h"

#include <QDir>
#include <QSaveFile>

namespace outrigger::sites {

Catalogue::Catalogue(const QString& configFolder)
{
    readFolder(":/sites");
    if (!configFolder.isEmpty()) {
        m_userFolder = configFolder + "/sites";
        readFolder(m_userFolder);
    }
}

void Catalogue::readFolder(const QString& folder)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (const Result<Profile> profile = readProfile(file.filePath()))
            add(*profile);
        else
            m_errors.append(profile.error());
    }
}

void Catalogue::add(const Profile& profile)
{
    m_profiles.removeIf([&](const Profile& other) { return other.id == profile.id; });
    m_profiles.append(profile);
    std::ranges::sort(m_profiles, {},
                      [](const Profile& each) { return std::pair(each.id != u"generic", each.name.toCaseFolded()); });
}

Result<Profile> Catalogue::find(const QString& id) const
{
    QStringList ids;
    for (const Profile& profile : m_profiles) {
        if (profile.id == id || id.isEmpty())
            return profile;
        ids.append(profile.id);
    }
    QStringList broken;
    for (const Error& error : m_errors)
        broken.append(error.cause);
    return Error(Error::Kind::NotFound, Tr::tr("There is no site profile “%1”.").arg(id),
                 Tr::tr("Choose one of: %1.").arg(ids.join(", ")), broken.join(u'\n'));
}

const Profile& Catalogue::forHost(const QString& host) const
{
    const auto found = std::ranges::find_if(
        m_profiles, [&](const Profile& profile) { return profile.hosts.contains(host, Qt::CaseInsensitive); });
    return found == m_profiles.end() ? m_profiles.first() : *found;
}

Result<> Catalogue::install(const Profile& profile)
{
    Profile installed = profile;
    const Result<Profile> earlier = find(profile.id);
    const bool replacesOwn = earlier && !earlier->file.startsWith(u":/");
    installed.file = replacesOwn ? earlier->file : m_userFolder + u'/' + profile.id + ".json";
    QSaveFile file(installed.file);
    if (!QDir().mkpath(m_userFolder) || !file.open(QIODevice::WriteOnly) || file.write(profile.source) < 0
        || !file.commit())
        return Error(Tr::tr("Cannot write %1: %2.").arg(installed.file, file.errorString()));
    add(installed);
    return success();
}

} // namespace outrigger::sites
