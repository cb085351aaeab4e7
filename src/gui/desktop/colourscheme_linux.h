#pragma once

#include <QDBusVariant>
#include <QObject>

namespace outrigger::gui {

/// Tells the theme whether the desktop prefers dark, now and whenever that changes. Qt 6.4 does not report it.
class ColourScheme : public QObject
{
    Q_OBJECT

public:
    explicit ColourScheme(QObject* parent);

private slots:
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace outrigger::gui
