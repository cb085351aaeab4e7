#pragma once

#include "environment/environmentchange.h"
#include "environment/inspection.h"

namespace outrigger::environment {

struct DoctorFinding
{
    enum class Severity { Error, Warning, Hint };
    /// Something else that the app can do about it.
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
    QString fix; ///< In words.
    /// Unset where the fix is the user's to make.
    std::function<Result<EnvironmentChange>(const QByteArray& value)> makeChange;
    std::optional<Parameter> parameter;
    Offer offer = Offer::None;
};

QString severityName(DoctorFinding::Severity severity);

/// The worst first.
QList<DoctorFinding> examine(const Inspection& inspection);

/// Whether an examination after a fix got as far as the finding with this key, and found nothing wrong there.
bool isCured(const QString& key, const Inspection& inspection);

} // namespace outrigger::environment
