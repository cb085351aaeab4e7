#include "environment/checks.h"

#include <QDir>
#include <QRegularExpression>

namespace outrigger::environment {
namespace {

constexpr double nearlyFull = 0.9;
constexpr double largeShareOfQuota = 0.1;
/// These count as a lot when the limit is unknown, far off, or shared by everyone.
constexpr qint64 manyBytes = 5 * GiB;
constexpr qint64 manyFiles = 50'000;

QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

DoctorFindings checkQuota(const QByteArray& folder, const Quota& quota)
{
    DoctorFindings findings;
    for (const bool isBytes : {true, false}) {
        const Allowance& allowance = isBytes ? quota.bytes : quota.files;
        if (allowance.share() < nearlyFull
            || (quota.isOfEveryone && allowance.left() > (isBytes ? manyBytes : manyFiles)))
            continue;
        const auto format = isBytes ? &formatSize : &formatCount;
        const QString percent = QString::number(std::floor(*allowance.share() * 100), 'f', 0);
        DoctorFinding finding{isBytes ? u"quota-bytes"_s : u"quota-files"_s,
                              allowance.left() == 0 ? Severity::Error : Severity::Warning, folder};
        finding.message = (isBytes ? Tr::tr("%1 is %2% full.") : Tr::tr("%1 holds %2% of the files allowed."))
                              .arg(displayText(folder), percent);
        finding.evidence =
            (quota.isOfEveryone ? Tr::tr("%1 of %2, on the whole of %3") : Tr::tr("%1 of your %2, on %3"))
                .arg(format(*allowance.used), format(*allowance.limit), displayText(quota.location));
        finding.fix = Tr::tr("See what uses it, then move or delete that.");
        finding.offer = DoctorFinding::Offer::ShowSpace;
        findings.append(finding);
    }
    return findings;
}

bool isPurged(const QByteArray& path, const Inspection& inspection)
{
    static const QRegularExpression temporary("scratch|\\A/(var/)?tmp/[^/]*/?\\z|\\A/dev/shm",
                                              QRegularExpression::CaseInsensitiveOption);
    if (isWithin(path, inspection.places.software))
        return inspection.profile.software.purgeDays > 0;
    return isWithin(path, inspection.places.scratch) || QString::fromLatin1(path).contains(temporary);
}

Result<EnvironmentChange> moving(const Inspection& inspection, const Cache& cache, QByteArray place)
{
    const QByteArray& home = inspection.places.home;
    place = QDir::cleanPath(QString::fromLatin1(place)).toLatin1();
    if (!place.startsWith('/'))
        return Error(Tr::tr("Give the full path of a folder in your project or scratch space."));
    if (isWithin(place, home))
        return Error(Tr::tr("That folder is in your home folder too."),
                     Tr::tr("Choose one in project or scratch space."));
    if (cache.mustLast && isPurged(place, inspection))
        return Error(Error::Kind::Refused,
                     Tr::tr("Files there are purged, and %1 holds programs and tokens.").arg(cache.name),
                     Tr::tr("Choose a folder in project space."));

    const QByteArray folder = joinPath(home, cache.path);
    // The path has the user's name in it, since others share the project space and have caches too.
    const QByteArray name = QByteArray(cache.path).replace('/', '-').mid(cache.path.startsWith('.'));
    const QByteArray destination = joinPath(place, "home-of-" + inspection.user.toUtf8() + '/' + name);
    return EnvironmentChange{.title = Tr::tr("Move %1 to %2").arg(cache.name, displayText(destination)),
                             .script = ChangeScript()
                                           .set("folder", folder)
                                           .set("destination", destination)
                                           .set("is_purged", isPurged(place, inspection) ? "yes" : "")
                                           .with({"move.sh"}),
                             .undoing = Tr::tr("It moves back into the home folder, just as it is by then."),
                             .finishing =
                                 Tr::tr("The original, %1.before-move. Until then it still counts against your quota.")
                                     .arg(displayText(folder)),
                             .disturbsJobs = true};
}

bool isMuch(const QByteArray& amount, const Allowance& allowance, qint64 many, bool isOfEveryone)
{
    const bool isOwnLimit = allowance.limit && !isOfEveryone;
    return amount.toLongLong()
           >= (isOwnLimit ? std::min(many, qint64(largeShareOfQuota * double(*allowance.limit))) : many);
}

DoctorFindings checkCache(const Inspection& inspection, const Cache& cache, const Facts::Values& fact)
{
    const auto& [path, bytes, files, unused] = fact;
    const Quota quota = inspection.quotas.value(0).second;
    const bool isUnknown = bytes.isEmpty() || files.isEmpty();
    if (!isUnknown && !isMuch(bytes, quota.bytes, manyBytes, quota.isOfEveryone)
        && !isMuch(files, quota.files, manyFiles, quota.isOfEveryone))
        return {};
    DoctorFinding finding{"cache", isUnknown ? Severity::Hint : Severity::Warning, path};
    finding.message = isUnknown ? Tr::tr("The size of %1 is unknown.").arg(cache.name)
                                : Tr::tr("%1 takes up much of your home folder.").arg(cache.name);
    finding.evidence =
        isUnknown ? Tr::tr("Measuring %1 took too long.").arg(displayText(path))
                  : Tr::tr("%1: %2 in %3 files")
                        .arg(displayText(path), formatSize(bytes.toLongLong()), formatCount(files.toLongLong()));
    finding.fix =
        Tr::tr("Copy it elsewhere, compare the copy, and leave a link. The original stays until you delete it.");
    // A half-purged package cache breaks conda without a clear error.
    const bool prefersLasting = cache.mustLast || cache.path.endsWith("pkgs");
    const cluster::Places& places = inspection.places;
    QByteArray place = prefersLasting || places.scratch.isEmpty() ? places.software : places.scratch;
    if (place.isEmpty() && !cache.mustLast)
        place = places.scratch;
    finding.parameter = {Tr::tr("Move it into"), place};
    finding.makeChange = std::bind_front(&moving, inspection, cache);
    return {finding};
}

DoctorFinding lostCacheFinding(const Cache& cache, const Facts::Values& fact)
{
    return {"cache-link",
            Severity::Error,
            fact[0],
            Tr::tr("The link for %1 leads nowhere, so nothing can be saved there.").arg(cache.name),
            u"%1 → %2"_s.arg(displayText(fact[0]), displayText(fact[1])),
            Tr::tr("The folder may have been purged. Make it again, empty."),
            always({.title = Tr::tr("Make %1 again").arg(displayText(fact[1])),
                    .script = ChangeScript().set("folder", fact[1]).with({"folder.sh"}),
                    .undoing = Tr::tr("The folder is removed if it is still empty.")})};
}

} // namespace

DoctorFindings checkStorage(const Inspection& inspection)
{
    DoctorFindings findings;
    QByteArrayList judged;
    for (const auto& [folder, quota] : inspection.quotas) {
        if (!judged.contains(quota.location))
            findings += checkQuota(folder, quota);
        judged.append(quota.location);
    }
    for (const Cache& cache : knownCaches()) {
        const QByteArray path = joinPath(inspection.places.home, cache.path);
        for (const Facts::Values& fact : inspection.home.all("cache"))
            findings += fact[0] == path ? checkCache(inspection, cache, fact) : DoctorFindings();
        for (const Facts::Values& fact : inspection.home.all("lostCache")) {
            if (fact[0] == path)
                findings.append(lostCacheFinding(cache, fact));
        }
    }
    return findings;
}

} // namespace outrigger::environment
