#pragma once

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonObject>

// Names and scripts need not be UTF-8. Those that are stay readable in JSON, and others become {"base64": …}.

namespace outrigger::projects {

inline QJsonValue toJson(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    return text.toUtf8() == bytes ? QJsonValue(text) : QJsonObject{{"base64", QString::fromLatin1(bytes.toBase64())}};
}

inline QJsonArray toJson(const QByteArrayList& list)
{
    QJsonArray array;
    for (const QByteArray& bytes : list)
        array.append(toJson(bytes));
    return array;
}

inline QByteArray bytesOf(const QJsonValue& value)
{
    return value.isObject() ? QByteArray::fromBase64(value[u"base64"].toString().toLatin1())
                            : value.toString().toUtf8();
}

inline QByteArrayList listOf(const QJsonValue& array)
{
    QByteArrayList list;
    for (const QJsonValue value : array.toArray())
        list.append(bytesOf(value));
    return list;
}

} // namespace outrigger::projects
