#pragma once

#include "diagnosis/rules.h"

#include <QJsonObject>
#include <QMap>

namespace outrigger::diagnosis {

/// The line of a log on which a finding is based.
struct Evidence
{
    bool exists() const { return line > 0; }

    QByteArray path;
    qint64 line = 0;
    qint64 offset = 0;
    QString text;
};

struct JobFinding
{
    enum class Severity { Error, Warning };

    /// Fills in and translates a rule's texts.
    static JobFinding of(const Rule& rule, const QMap<QString, QString>& values = {});

    /// False when all that is known is the last exception or the exit code.
    bool isRecognised() const { return !rule.isEmpty(); }
    QJsonObject toJson() const;
    /// Returns the JSON that `fromStored` reads. The remedy is not stored, but taken from the current rule.
    QJsonObject toStored() const;
    static JobFinding fromStored(const QJsonObject& object, const RuleSet& rules);

    QString rule;
    QString category;
    Severity severity = Severity::Error;
    QString title;
    QString explanation;
    QString fix;
    Remedy remedy;
    NodeBlame node = NodeBlame::Never;
    QMap<QString, QString> values; ///< What the rule's pattern captured, such as "module" and "node".

    Evidence evidence;
    QList<JobFinding> consequences;
};

/// The root cause first, then what else is worth knowing. Empty if all is well.
using JobFindings = QList<JobFinding>;

} // namespace outrigger::diagnosis
