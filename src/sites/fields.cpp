#include "sites/fields.h"

#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace outrigger::sites {
namespace {

QString expectation(QJsonValue::Type type)
{
    switch (type) {
    case QJsonValue::Bool:
        return Tr::tr("must be true or false");
    case QJsonValue::Double:
        return Tr::tr("must be a whole number, 0 or more");
    case QJsonValue::String:
        return Tr::tr("must be text in double quotes");
    case QJsonValue::Array:
        return Tr::tr("must be a list in [ ]");
    default:
        return Tr::tr("must be an object in { }");
    }
}

} // namespace

Fields::Fields(QJsonObject object, QString path, QString* complaint)
    : m_object(std::move(object))
    , m_path(std::move(path))
    , m_complaint(complaint)
{
}

Fields::~Fields()
{
    for (const QString& key : keys()) {
        if (!m_known.contains(key))
            complain(key, Tr::tr("is not a known field. Known here: %1").arg(m_known.join(", ")));
    }
}

void Fields::complain(const QString& key, const QString& problem)
{
    if (m_complaint->isEmpty())
        *m_complaint =
            Tr::tr("“%1” %2", "a field, and what is wrong").arg(displayText((m_path + key).toUtf8()), problem);
}

void Fields::require(const QStringList& keys)
{
    for (const QString& key : keys) {
        if (!has(key) || m_object.value(key) == QJsonValue(QString()))
            complain(key, Tr::tr("is missing"));
    }
}

QJsonValue Fields::take(const QString& key, QJsonValue::Type type)
{
    m_known.append(key);
    const QJsonValue value = m_object.value(key);
    if (!value.isUndefined() && value.type() != type)
        complain(key, expectation(type));
    return value;
}

QString Fields::checked(const QString& key, const QString& text, Text kind)
{
    // Control and formatting characters could hide part of a command from the user who approves it.
    static const QRegularExpression hidden("[\\p{C}\\p{Zl}\\p{Zp}]");
    static const QRegularExpression word("\\A[\\w*][\\w.+:/@-]*\\z");
    static const QRegularExpression path("\\A(?:[\\w./+:@ -]|\\$[A-Za-z_]|\\$\\{\\w+\\}|\\{\\{\\w+\\}\\})*+\\z");
    static const QRegularExpression variable("\\A[A-Za-z_]\\w*\\z");
    if (text.isEmpty() || kind == Text::Any)
        return text;
    if (text.contains(hidden))
        complain(key, Tr::tr("must be one line, with no invisible characters"));
    else if (kind == Text::Word && !text.contains(word))
        complain(key, Tr::tr("must be one word of letters, digits and . + : / @ - _"));
    else if (kind == Text::Path && !text.contains(path))
        complain(key, Tr::tr("must be a path. It may hold $VARIABLES, but no ~, quotes or commands"));
    else if (kind == Text::Variable && !text.contains(variable))
        complain(key, Tr::tr("must be a name of letters, digits and _"));
    else if (kind == Text::Pattern && !QRegularExpression(text).isValid())
        complain(key, Tr::tr("is not a regular expression: %1").arg(QRegularExpression(text).errorString()));
    return text;
}

QString Fields::text(const QString& key, Text kind)
{
    return checked(key, take(key, QJsonValue::String).toString(), kind);
}

QStringList Fields::texts(const QString& key, Text kind)
{
    QStringList texts;
    for (const QJsonValue value : take(key, QJsonValue::Array).toArray()) {
        const QString item = key + u"[%1]"_s.arg(texts.size());
        if (value.toString().isEmpty())
            complain(item, expectation(QJsonValue::String));
        texts.append(checked(item, value.toString(), kind));
    }
    return texts;
}

bool Fields::flag(const QString& key)
{
    return take(key, QJsonValue::Bool).toBool();
}

int Fields::count(const QString& key)
{
    const int count = take(key, QJsonValue::Double).toInt(has(key) ? -1 : 0);
    if (count < 0)
        complain(key, expectation(QJsonValue::Double));
    return count;
}

int Fields::choice(const QString& key, const QStringList& choices)
{
    const int index = int(choices.indexOf(text(key, Text::Any)));
    if (index < 0 && has(key))
        complain(key, Tr::tr("must be one of: %1").arg(choices.join(", ")));
    return std::max(index, 0);
}

Fields Fields::object(const QString& key)
{
    return {take(key, QJsonValue::Object).toObject(), m_path + key + u'.', m_complaint};
}

void Fields::eachObject(const QString& key, const std::function<void(Fields&)>& read)
{
    int index = 0;
    for (const QJsonValue value : take(key, QJsonValue::Array).toArray()) {
        const QString item = key + u"[%1]"_s.arg(index++);
        if (!value.isObject())
            complain(item, expectation(QJsonValue::Object));
        Fields fields(value.toObject(), m_path + item + u'.', m_complaint);
        read(fields);
    }
}

} // namespace outrigger::sites
