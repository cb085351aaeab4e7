#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace outrigger::sites {

/// Reads the fields of a JSON object, and keeps the first complaint with the path of its field.
class Fields
{
public:
    enum class Text { Any, Line, Word, Path, Variable, Pattern };

    Fields(QJsonObject object, QString path, QString* complaint);
    /// Complains of a field that nothing asked for, which is how a misspelt one shows.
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
    /// The index of the value among `choices`, and 0 without one.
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
