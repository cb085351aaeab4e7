#include "slurm/allowance.h"

#include "core/tr.h"
#include "slurm/gres.h"

#include <QLocale>
#include <QRegularExpression>

namespace outrigger::slurm {

namespace {

constexpr double minutesInHour = 60;

/// Memory and energy have other units, and no site hands them out as an allocation.
bool isCountedInHours(const QString& resource)
{
    return resource == u"cpu" || resource == u"node" || resource == u"billing" || resource.startsWith(u"gres/");
}

} // namespace

std::optional<double> Allowance::daysLeft() const
{
    return hoursPerDay > 0.0 ? std::optional(hoursLeft() / *hoursPerDay) : std::nullopt;
}

QString Allowance::amountInWords(double hours) const
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    const QString amount = locale.toString(hours, 'f', hours >= 100 || hours == std::floor(hours) ? 0 : 1);
    if (resource == u"gres/gpu")
        return hours == 1 ? Tr::tr("1 GPU-hour") : Tr::tr("%1 GPU-hours").arg(amount);
    if (resource == u"cpu")
        return hours == 1 ? Tr::tr("1 CPU-hour") : Tr::tr("%1 CPU-hours").arg(amount);
    if (resource == u"node")
        return hours == 1 ? Tr::tr("1 node-hour") : Tr::tr("%1 node-hours").arg(amount);
    return resource == u"billing" ? Tr::tr("%1 billing hours").arg(amount)
                                  : Tr::tr("%1 hours of %2").arg(amount, resource.section(u'/', 1));
}

QString Allowance::inWords(const QDate& today) const
{
    constexpr double mostDaysNamed = 3650;
    const QStringList openings{Tr::tr("The account %1 has %2 left, of %3."),
                               Tr::tr("In the account %1 you have %2 left, of %3."),
                               Tr::tr("The QOS %1 has %2 left, of %3.")};
    const QString left = openings[int(holder)].arg(name, amountInWords(hoursLeft()), amountInWords(limitHours)) + u' ';
    const std::optional<double> days = daysLeft();
    if (hoursLeft() <= 0)
        return left + Tr::tr("Jobs that need more will not start.");
    if (!hoursPerDay)
        return left + Tr::tr("The recent rate of use is unknown.");
    if (!days || *days > mostDaysNamed)
        return left + Tr::tr("Little or none was used in the last week.");
    return left
           + Tr::tr("At last week's rate, %1 a day, it runs out about %2.")
                 .arg(amountInWords(hoursPerDay.value_or(0)), today.addDays(qint64(*days)).toString(Qt::ISODate));
}

QByteArrayList accountAllowancesCommand()
{
    return {"sshare", "--noheader", "--parsable2", "--format=Account,User,GrpTRESMins,GrpTRESRaw"};
}

QList<Allowance> readAccountAllowances(const QByteArray& output, const Facts& facts)
{
    QList<Allowance> allowances;
    // sshare indents each account below its parent. These are the allowances of the accounts above the present row.
    QList<std::pair<qsizetype, qsizetype>> above;
    for (const QString& line : QString::fromUtf8(output).split(u'\n')) {
        const QStringList fields = line.split(u'|');
        if (fields.size() != 4 || (!fields[1].isEmpty() && fields[1] != QString::fromUtf8(facts.user)))
            continue;
        const QString account = fields[0].trimmed();
        const qsizetype depth = fields[0].indexOf(account);
        above.removeIf([depth](const std::pair<qsizetype, qsizetype>& each) { return each.first >= depth; });
        for (const auto& [ignored, index] : std::as_const(above)) {
            if (fields[1].isEmpty())
                allowances[index].accounts.append(account);
        }
        for (const QString& limit : fields[2].split(u',', Qt::SkipEmptyParts)) {
            const QString resource = limit.section(u'=', 0, 0);
            bool isUseKnown = false;
            const double used = tresValue(fields[3], resource).toDouble(&isUseKnown);
            if (!isCountedInHours(resource) || !isUseKnown)
                continue;
            above.append({depth, allowances.size()});
            allowances.append({fields[1].isEmpty() ? Allowance::Holder::Account : Allowance::Holder::User,
                               account,
                               {account},
                               resource,
                               limit.section(u'=', 1).toDouble() / minutesInHour,
                               used / minutesInHour});
        }
    }
    const QStringList own = facts.accounts();
    allowances.removeIf([&](const Allowance& each) {
        return std::ranges::none_of(own, [&](const QString& account) { return each.accounts.contains(account); });
    });
    return allowances;
}

QByteArrayList qosAllowancesCommand()
{
    return {"scontrol", "--oneliner", "show", "assoc_mgr", "flags=qos"};
}

QList<Allowance> readQosAllowances(const QByteArray& output, const Facts& facts)
{
    static const QRegularExpression record(R"(^QOS=(\S+)\(\d+\) .*? GrpTRESMins=(\S+))",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression limit(R"(([^,=]+)=(\d+)\((\d+)\))");
    QSet<QString> usable;
    for (const Association& association : facts.associations)
        usable.unite({association.qos.begin(), association.qos.end()});
    for (const Partition& partition : facts.partitions)
        usable.insert(partition.qos);
    QList<Allowance> allowances;
    for (const QRegularExpressionMatch& qos : record.globalMatch(QString::fromUtf8(output))) {
        for (const QRegularExpressionMatch& each : limit.globalMatch(qos.captured(2))) {
            if (usable.contains(qos.captured(1)) && isCountedInHours(each.captured(1)))
                allowances.append({Allowance::Holder::Qos,
                                   qos.captured(1),
                                   {},
                                   each.captured(1),
                                   each.captured(2).toDouble() / minutesInHour,
                                   each.captured(3).toDouble() / minutesInHour});
        }
    }
    return allowances;
}

QByteArrayList recentUseCommand(const QList<Allowance>& allowances, const Facts& facts)
{
    QStringList accounts = facts.accounts();
    for (const Allowance& allowance : allowances)
        accounts += allowance.accounts;
    accounts.removeDuplicates();
    return {"sacct",
            "--noheader",
            "--parsable2",
            "--allocations",
            "--allusers",
            "--duplicates",
            "--truncate",
            "--accounts=" + accounts.join(u',').toUtf8(),
            "--starttime=now-" + QByteArray::number(daysOfRecentUse) + "days",
            "--endtime=now",
            "--format=Account,User,QOS,Partition,ElapsedRaw,AllocTRES"};
}

void readRecentUse(const QByteArray& output, const Facts& facts, QList<Allowance>& allowances)
{
    for (Allowance& allowance : allowances)
        allowance.hoursPerDay = 0;
    for (const QString& line : QString::fromUtf8(output).split(u'\n')) {
        const QStringList fields = line.split(u'|');
        if (fields.size() != 6)
            continue;
        const Partition* partition = facts.partition(fields[3]);
        for (Allowance& each : allowances) {
            const bool counts =
                each.holder == Allowance::Holder::Qos
                    ? fields[2] == each.name || (partition && partition->qos == each.name)
                    : each.accounts.contains(fields[0])
                          && (each.holder == Allowance::Holder::Account || fields[1] == QString::fromUtf8(facts.user));
            if (counts)
                each.hoursPerDay =
                    each.hoursPerDay.value_or(0)
                    + fields[4].toDouble() / 3600 * tresValue(fields[5], each.resource).toDouble() / daysOfRecentUse;
        }
    }
}

} // namespace outrigger::slurm
