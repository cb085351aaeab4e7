#pragma once

#include "environment/environmentchange.h"
#include "environment/inspection.h"

namespace outrigger::environment {

struct DoctorFinding
{
    enum class Severity { Error, Warning, Hint };
    /// An action other than a fix that the app can offer for a finding.
    enum class Offer { None, ShowSpace, NewEnvironment };

    /// One value that the user may change before fixing.
    struct Parameter
    {
        QString label;
        QByteArray usual;
    };

    /// Identifies the problem, so that a later examination can tell whether it is still there.
    QString key() const { return check + u' ' + QString::fromLatin1(path); }
    Result<EnvironmentChange> changeFor(const QByteArray& value) const;

    QString check;
    Severity severity = Severity::Warning;
    QByteArray path;
    QString message;
    QString evidence;
    QString fix; ///< Describes the fix to the user.
    /// Unset if the user has to make the fix by hand.
    std::function<Result<EnvironmentChange>(const QByteArray& value)> makeChange;
    std::optional<Parameter> parameter;
    Offer offer = Offer::None;
};

QString severityName(DoctorFinding::Severity severity);

/// Returns the findings, the most severe first.
QList<DoctorFinding> examine(const Inspection& inspection);

/// The offer to install packages of the user's choice. It has no change if the Python is not the user's own.
DoctorFinding installingPackages(const Inspection& inspection);

/// Returns true if an inspection after a fix reached the check with this key, and the problem was gone.
bool isFixed(const QString& key, const Inspection& inspection);

} // namespace outrigger::environment
