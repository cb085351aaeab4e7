#include "environment/quota.h"

#include "core/filesystem.h"
#include "core/text.h"
#include "environment/facts.h"
#include "environment/gpfs.h"

#include <QRegularExpression>

namespace outrigger::environment {
namespace {

/// Parses amounts such as "1536*", "1.5G", "1,7G" and "17.18 GB". `step` is the value of K, unless the text says KiB or
/// kB.
std::optional<qint64> amountOf(const QString& text, double bareUnit, double step)
{
    static const QRegularExpression form(R"(\A\[?(\d*[.,]?\d+) ?([kKMGTPmgt]?)(i?B?)\]?\*?\z)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const QString prefix = match.captured(2).toUpper();
    const QString suffix = match.captured(3);
    if (!suffix.isEmpty())
        step = suffix.startsWith(u'i') ? 1024 : 1000;
    double unit = suffix.isEmpty() ? bareUnit : 1;
    if (!prefix.isEmpty())
        unit = std::pow(step, QStringView(u"KMGTP").indexOf(prefix) + 1);
    const double amount = match.captured(1).replace(u',', u'.').toDouble() * unit;
    return amount < 9e18 ? std::optional(std::llround(amount)) : std::nullopt;
}

/// `cells` holds the amount used, then the limits.
Allowance allowanceOf(const QStringList& cells, double bareUnit, double step)
{
    Allowance allowance{amountOf(cells.value(0), bareUnit, step)};
    for (const QString& cell : cells.mid(1)) {
        if (const auto limit = amountOf(cell, bareUnit, step); limit > 0 && !allowance.limit)
            allowance.limit = limit;
    }
    return allowance;
}

/// Reads a row such as "| /cluster/home/me | space | 8.85 GB | 17.18 GB | 21.47 GB |", or the same for files.
void addTableRow(QList<Quota>& quotas, const QString& line)
{
    const QStringList cells = line.split(u'|');
    const QByteArray location = cells.value(1).trimmed().toLatin1();
    const QString kind = cells.value(2).trimmed();
    if (!location.startsWith('/') || (kind != "space" && kind != "files"))
        return;
    if (quotas.isEmpty() || quotas.last().location != location)
        quotas.append({location});
    (kind == "space" ? quotas.last().bytes : quotas.last().files) = allowanceOf(cells.mid(3, 3), 1, 1000);
}

std::optional<Quota> quotaOfWords(QStringList words)
{
    Quota quota{words.takeFirst().toLatin1()};
    if (words.size() >= 2 && words[0].contains(u'/')) {
        quota.bytes = allowanceOf(words[0].split(u'/'), 1, 1000);
        quota.files = allowanceOf(words[1].split(u'/'), 1, 1000);
    } else if (words.size() >= 6) {
        // `quota` leaves the grace period out while there is none.
        const bool hasGrace = words.size() >= 8 || !amountOf(words[3], 1, 1000);
        quota.bytes = allowanceOf(words.first(3), 1024, 1024);
        quota.files = allowanceOf(words.mid(hasGrace ? 4 : 3, 3), 1, 1000);
    }
    return quota.bytes.used && quota.files.used ? std::optional(quota) : std::nullopt;
}

Quota quotaOfFolder(const Facts::Values& folder, const QList<Quota>& quotas)
{
    const auto& [given, real, totals, mountPoint] = folder;
    const Quota* best = nullptr;
    for (const Quota& quota : quotas) {
        // The quota of / is not that of a file system mounted below it.
        const bool covers = (isWithin(real, quota.location) && isWithin(quota.location, mountPoint))
                            || (isWithin(given, quota.location) && quota.location != "/");
        if (covers && (quota.bytes.limit || quota.files.limit)
            && (!best || quota.location.size() > best->location.size()))
            best = &quota;
    }
    if (best)
        return *best;
    const QStringList numbers = QString::fromLatin1(totals).split(u' ', Qt::SkipEmptyParts);
    const auto total = [&](qsizetype at) {
        const auto used = amountOf(numbers.value(at), 1, 1);
        const auto free = amountOf(numbers.value(at + 1), 1, 1);
        return used && free && (*used > 0 || *free > 0) ? Allowance{used, *used + *free} : Allowance();
    };
    return {mountPoint, total(0), total(2), true};
}

QHash<QByteArray, Quota> gpfsQuotasByFolder(const Facts& facts)
{
    QHash<QByteArray, Quota> quotas;
    // Users cannot ask where a fileset starts, so the first folder found in it is used as its location.
    QHash<QByteArray, QByteArray> locations;
    for (const auto& [real, device, fileset, report] : facts.all("gpfs")) {
        std::optional<Quota> quota = parseGpfsQuota(report, fileset);
        if (!quota)
            continue;
        quota->location = locations.value(device + ':' + fileset, real);
        locations.insert(device + ':' + fileset, quota->location);
        quotas.insert(real, *quota);
    }
    return quotas;
}

} // namespace

std::optional<double> Allowance::share() const
{
    return used && limit ? std::optional(double(*used) / double(*limit)) : std::nullopt;
}

std::optional<qint64> Allowance::left() const
{
    return used && limit ? std::optional(std::max<qint64>(*limit - *used, 0)) : std::nullopt;
}

QList<Quota> parseQuotas(const QByteArray& report)
{
    QList<Quota> quotas;
    QStringList carried;
    for (const QString& line : withoutEscapes(QString::fromLatin1(report)).split(u'\n')) {
        const QStringList words = std::exchange(carried, {}) + line.simplified().split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith(u'|'))
            addTableRow(quotas, line);
        else if (words.isEmpty() || !words.first().contains(u'/'))
            continue;
        else if (words.size() == 1) // A long name gets a line to itself.
            carried = words;
        else if (const auto quota = quotaOfWords(words))
            quotas.append(*quota);
    }
    return quotas;
}

Task<Result<QList<Quota>>> readQuotas(cluster::ClusterPtr cluster, QByteArrayList folders)
{
    const QByteArrayList arguments = QByteArrayList{cluster->profile().quotaCommand.toUtf8()} + folders;
    const Result<Facts> facts = co_await askForFacts(cluster, "quota.sh", arguments);
    if (!facts)
        co_return facts.error();
    QList<Quota> reported;
    for (const Facts::Values& report : facts->all("report"))
        reported += parseQuotas(report[0]);
    const QHash<QByteArray, Quota> gpfs = gpfsQuotasByFolder(*facts);
    QList<Quota> quotas;
    for (const Facts::Values& folder : facts->all("folder"))
        quotas.append(gpfs.contains(folder[1]) ? gpfs.value(folder[1]) : quotaOfFolder(folder, reported));
    quotas.resize(folders.size());
    co_return quotas;
}

} // namespace outrigger::environment
