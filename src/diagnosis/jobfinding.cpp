#include "diagnosis/jobfinding.h"

#include "core/tr.h"

#include <QJsonArray>

namespace outrigger::diagnosis {
namespace {

/// Translates a rule's text, and replaces each {name} or {name|what to say without it}.
QString filledIn(const QString& source, const QMap<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{(\w+)(?:\|([^}]*))?\})");
    const QString text = translateData(source);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + values.value(match.captured(1), match.captured(2));
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace

JobFinding JobFinding::of(const Rule& rule, const QMap<QString, QString>& values)
{
    JobFinding finding;
    finding.rule = rule.id;
    finding.category = rule.category;
    finding.severity = rule.role == Role::Warning ? Severity::Warning : Severity::Error;
    finding.title = filledIn(rule.title, values);
    finding.explanation = filledIn(rule.explanation, values);
    finding.fix = filledIn(rule.fix, values);
    finding.remedy = rule.remedy;
    finding.node = rule.node;
    finding.values = values;
    return finding;
}

bool JobFinding::mayBlameHardware() const
{
    static const QStringList alike{"communication", "gpu-hardware", "gpu-not-visible", "gpu-memory", "numerics"};
    return !isRecognised() || alike.contains(category) || (category == u"program" && !source.exists());
}

QString JobFinding::explained() const
{
    const QString place =
        Tr::tr("In the program's own code, it happened at line %1 of %2.").arg(source.line).arg(source.file);
    return source.exists() ? (place + u' ' + explanation).trimmed() : explanation;
}

QJsonObject JobFinding::toJson() const
{
    QJsonArray folded;
    for (const JobFinding& consequence : consequences)
        folded.append(consequence.toJson());
    const auto ifShown = [&](const QJsonValue& value) { return evidence.exists() ? value : QJsonValue(); };
    return {{"category", category},
            {"line", ifShown(evidence.line)},
            {"cause", title},
            {"fix", fix},
            {"rule", rule},
            {"severity", severity == Severity::Error     ? "error"
                         : severity == Severity::Warning ? "warning"
                                                         : "note"},
            {"explanation", explanation},
            {"file", ifShown(QString::fromUtf8(evidence.path))},
            {"evidence", ifShown(evidence.text)},
            {"source",
             source.exists() ? QJsonValue(QJsonObject{{"file", source.file}, {"line", source.line}}) : QJsonValue()},
            {"notes", QJsonArray::fromStringList(notes)},
            {"consequences", folded}};
}

QJsonObject JobFinding::toStored() const
{
    QJsonObject object = toJson();
    QJsonArray folded;
    for (const JobFinding& consequence : consequences)
        folded.append(consequence.toStored());
    QJsonObject captured;
    for (const auto& [name, value] : values.asKeyValueRange())
        captured.insert(name, value);
    object["consequences"] = folded;
    object["values"] = captured;
    object["file"] = QString::fromLatin1(evidence.path.toPercentEncoding("/"));
    object["offset"] = evidence.offset;
    return object;
}

JobFinding JobFinding::fromStored(const QJsonObject& object, const RuleSet& rules)
{
    JobFinding finding{.rule = object["rule"].toString(),
                       .category = object["category"].toString(),
                       .title = object["cause"].toString(),
                       .explanation = object["explanation"].toString(),
                       .fix = object["fix"].toString()};
    const QJsonObject captured = object["values"].toObject();
    for (const QString& name : captured.keys())
        finding.values.insert(name, captured[name].toString());
    if (const auto rule = std::ranges::find(rules.rules(), finding.rule, &Rule::id); rule != rules.rules().end())
        finding = of(*rule, finding.values);
    finding.severity = object["severity"] == u"error"_s  ? Severity::Error
                       : object["severity"] == u"note"_s ? Severity::Note
                                                         : Severity::Warning;
    finding.source = {object["source"]["file"].toString(), object["source"]["line"].toInt()};
    finding.notes = object["notes"].toVariant().toStringList();
    finding.evidence = {QByteArray::fromPercentEncoding(object["file"].toString().toLatin1()),
                        object["line"].toInteger(), object["offset"].toInteger(), object["evidence"].toString()};
    for (const QJsonValue consequence : object["consequences"].toArray())
        finding.consequences.append(fromStored(consequence.toObject(), rules));
    return finding;
}

} // namespace outrigger::diagnosis
