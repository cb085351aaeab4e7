#include "diagnosis/finding.h"

#include "core/tr.h"

#include <QJsonArray>

namespace outrigger::diagnosis {
namespace {

/// Translates a rule's text, and replaces each {name} or {name|what to say without it}.
QString filledIn(const QString& source, const QMap<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{(\w+)(?:\|([^}]*))?\})");
    const QString text = QCoreApplication::translate("rules", source.toUtf8().constData());
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + values.value(match.captured(1), match.captured(2));
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace

Finding Finding::of(const Rule& rule, const QMap<QString, QString>& values)
{
    Finding finding;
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

QJsonObject Finding::toJson() const
{
    QJsonArray folded;
    for (const Finding& consequence : consequences)
        folded.append(consequence.toJson());
    const auto ifShown = [&](const QJsonValue& value) { return evidence.exists() ? value : QJsonValue(); };
    return {{"category", category},
            {"line", ifShown(evidence.line)},
            {"cause", title},
            {"fix", fix},
            {"rule", rule},
            {"severity", severity == Severity::Error ? "error" : "warning"},
            {"explanation", explanation},
            {"file", ifShown(QString::fromUtf8(evidence.path))},
            {"evidence", ifShown(evidence.text)},
            {"consequences", folded}};
}

} // namespace outrigger::diagnosis
