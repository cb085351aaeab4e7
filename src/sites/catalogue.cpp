#include "sites/catalogue.h"

#include "core/tr.h"
#include "core/wholefile.h"
#include "sites/format.h"

#include <QDir>
#include <QRegularExpression>

namespace outrigger::sites {
namespace {

/// Guesses the id that a broken file was meant to have. The file need not be JSON, nor even UTF-8.
QString intendedId(const QFileInfo& info)
{
    static const QRegularExpression field(R"re(\bid["']?\s*:\s*["']?([A-Za-z0-9-]+)["',\r\n])re");
    QFile file(info.filePath());
    const QByteArray start = info.isFile() && file.open(QIODevice::ReadOnly) ? file.read(largestProfile) : QByteArray();
    const QString id = field.match(QString::fromLatin1(start).remove(QChar(0))).captured(1);
    return (id.isEmpty() ? info.completeBaseName() : id).toLower();
}

} // namespace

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
    // QDir::System includes links whose target is gone.
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files | QDir::System, QDir::Name)) {
        if (const Result<Profile> profile = readProfile(file.filePath()))
            add(*profile);
        else
            m_broken.append({intendedId(file), file.filePath(), profile.error()});
    }
}

void Catalogue::add(const Profile& profile)
{
    m_profiles.removeIf([&](const Profile& other) { return other.id == profile.id; });
    m_profiles.append(profile);
    std::ranges::sort(m_profiles, {},
                      [](const Profile& each) { return std::pair(each.id != u"generic", each.name.toCaseFolded()); });
}

QStringList Catalogue::ids() const
{
    QStringList ids;
    for (const Profile& profile : m_profiles)
        ids.append(profile.id);
    for (const BrokenFile& file : m_broken)
        ids.append(file.id);
    return ids;
}

QList<Error> Catalogue::errors() const
{
    QList<Error> errors;
    for (const BrokenFile& file : m_broken)
        errors.append(file.error);
    return errors;
}

Result<Profile> Catalogue::find(const QString& id) const
{
    const auto spoilt = std::ranges::find(m_broken, id.isEmpty() ? u"generic"_s : id, &BrokenFile::id);
    if (spoilt != m_broken.end())
        return spoilt->error;
    QStringList ids;
    for (const Profile& profile : m_profiles) {
        if (profile.id == id || id.isEmpty())
            return profile;
        ids.append(profile.id);
    }
    QStringList broken;
    for (const BrokenFile& file : m_broken)
        broken.append(file.error.cause);
    return Error(Error::Kind::NotFound, Tr::tr("There is no site profile “%1”.").arg(id),
                 Tr::tr("Choose one of: %1.").arg(ids.join(", ")), broken.join(u'\n'));
}

const Profile& Catalogue::forHost(const QString& host) const
{
    const auto found = std::ranges::find_if(
        m_profiles, [&](const Profile& profile) { return profile.hosts.contains(host, Qt::CaseInsensitive); });
    return found == m_profiles.end() ? m_profiles.first() : *found;
}

QString Catalogue::ownFile(const QString& id) const
{
    const auto working = std::ranges::find(m_profiles, id, &Profile::id);
    if (working != m_profiles.end() && !working->file.startsWith(u":/"))
        return working->file;
    const auto broken = std::ranges::find(m_broken, id, &BrokenFile::id);
    return broken == m_broken.end() ? QString() : broken->path;
}

Result<> Catalogue::install(const Profile& profile)
{
    Profile installed = profile;
    installed.file = ownFile(profile.id);
    // A file of the usual name may hold another profile.
    for (int number = 1; installed.file.isEmpty(); ++number) {
        const QFileInfo free(m_userFolder + u'/' + profile.id + (number > 1 ? u"-%1"_s.arg(number) : QString())
                             + ".json");
        if (!free.exists() && !free.isSymLink())
            installed.file = free.filePath();
    }
    QDir().mkpath(m_userFolder);
    if (const Result<> written = writeWholeFile(installed.file, profile.source); !written)
        return written;
    m_broken.removeIf([&](const BrokenFile& broken) { return broken.path == installed.file; });
    add(installed);
    return success();
}

} // namespace outrigger::sites
