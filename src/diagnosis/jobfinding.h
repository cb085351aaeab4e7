#pragma once

#include "diagnosis/rules.h"
#include "diagnosis/sourceline.h"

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
    enum class Severity { Error, Warning, Note };

    /// The `rule` of an exception that no rule knows.
    static constexpr QStringView exceptionRule = u"exception";

    /// Fills in and translates a rule's texts.
    static JobFinding of(const Rule& rule, const QMap<QString, QString>& values = {});

    /// False when all that is known is the exit code.
    bool isRecognised() const { return !rule.isEmpty(); }
    /// Returns true if a user could take this failure for that of a GPU.
    bool mayBlameHardware() const;
    /// The explanation, after the place in the program's own code if that is known.
    QString explained() const;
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
    SourceLine source;
    QStringList notes; ///< What else is known about the job that bears on this.
    QList<JobFinding> consequences;
};

/// The root cause first, then what else is worth knowing. Empty if all is well.
using JobFindings = QList<JobFinding>;

} // namespace outrigger::diagnosis
