#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace outrigger::sites {

/// Reads the fields of a JSON object, and keeps the first error with the path of its field.
class Fields
{
public:
    enum class Text { Any, Line, Word, Path, Variable, Pattern };

    Fields(QJsonObject object, QString path, QString* complaint);
    /// Reports any field that was never read, which catches misspelt names.
    ~Fields();
    Q_DISABLE_COPY_MOVE(Fields)

    void complain(const QString& key, const QString& problem);
    void require(const QStringList& keys);
    bool has(const QString& key) const { return m_object.contains(key); }
    QStringList keys() const { return m_object.keys(); }

    QString text(const QString& key, Text kind);
    QStringList texts(const QString& key, Text kind);
    bool flag(const QString& key);
    int count(const QString& key);
    /// Returns the index of the value among `choices`, or 0 if the field is absent.
    int choice(const QString& key, const QStringList& choices);
    Fields object(const QString& key);
    void eachObject(const QString& key, const std::function<void(Fields&)>& read);

private:
    QJsonValue take(const QString& key, QJsonValue::Type type);
    QString checked(const QString& key, const QString& text, Text kind);

    QJsonObject m_object;
    QString m_path;
    QString* m_complaint;
    QStringList m_known;
};

} // namespace outrigger::sites
