#pragma once

#include "environment/chore.h"
#include "environment/inspection.h"

namespace outrigger::environment {

struct Finding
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

    /// The same for the same problem in a later examination.
    QString key() const { return check + u' ' + QString::fromLatin1(path); }
    Result<Chore> choreFor(const QByteArray& value) const;

    QString check;
    Severity severity = Severity::Warning;
    QByteArray path;
    QString message;
    QString evidence;
    QString fix; ///< In words.
    /// Unset where the fix is the user's to make.
    std::function<Result<Chore>(const QByteArray& value)> makeChore;
    std::optional<Parameter> parameter;
    Offer offer = Offer::None;
};

QString severityName(Finding::Severity severity);

/// The worst first.
QList<Finding> examine(const Inspection& inspection);

/// Whether an examination after a fix got as far as the finding with this key, and found nothing wrong there.
bool isCured(const QString& key, const Inspection& inspection);

} // namespace outrigger::environment
