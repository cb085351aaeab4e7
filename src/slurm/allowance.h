#pragma once

#include "slurm/facts.h"

// What is left of an allocation, by Slurm's GrpTRESMins limits.
namespace outrigger::slurm {

struct Allowance
{
    enum class Holder { Account, User, Qos };

    double hoursLeft() const { return std::max(limitHours - usedHours, 0.0); }
    /// Empty if the recent rate is unknown, or 0.
    std::optional<double> daysLeft() const;
    /// Returns text such as "1,200 GPU-hours".
    QString amountInWords(double hours) const;
    /// Whole sentences: whose it is, what is left, and when it will run out.
    QString inWords(const QDate& today) const;

    Holder holder = Holder::Account;
    QString name;         ///< Of the account or the QOS.
    QStringList accounts; ///< That account and those below it. Empty for a QOS.
    QString resource;     ///< Such as "gres/gpu", "cpu" or "billing".
    double limitHours = 0;
    double usedHours = 0;
    std::optional<double> hoursPerDay;
};

inline constexpr int daysOfRecentUse = 7;

QByteArrayList accountAllowancesCommand();
/// Gives the limits of the user's accounts, of those above them, and of the user in them.
QList<Allowance> readAccountAllowances(const QByteArray& output, const Facts& facts);
QByteArrayList qosAllowancesCommand();
/// Gives the limits of the QOSes that the user can use.
QList<Allowance> readQosAllowances(const QByteArray& output, const Facts& facts);
QByteArrayList recentUseCommand(const QList<Allowance>& allowances, const Facts& facts);
void readRecentUse(const QByteArray& output, const Facts& facts, QList<Allowance>& allowances);

} // namespace outrigger::slurm
