#include "core/csv.h"

#include <QLocale>
#include <QRegularExpression>

namespace outrigger {

namespace {

QString csvCell(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    static const QRegularExpression formula("\\A(?!-\\d+(\\.\\d+)?([eE]-?\\d+)?\\z)(?:\\s*[=+@-]|[\\t\\r])");
    static const QRegularExpression special("[\",;\\t\\r\\n]");
    QString text = value.toString();
    if (text.contains(formula))
        text.prepend(u'\'');
    return text.contains(special) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

} // namespace

QByteArray csvLine(const QJsonArray& cells)
{
    QStringList texts;
    for (const QJsonValue cell : cells)
        texts.append(csvCell(cell));
    return texts.join(u',').toUtf8() + "\r\n";
}

} // namespace outrigger
