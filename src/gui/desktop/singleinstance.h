#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace outrigger::gui {

/// Lets a second instance on the same data folder pass its files to the first, instead of logging in again.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    explicit SingleInstance(const QString& dataFolder);

    /// True if a running app has taken the files. Otherwise this one should open its own window.
    bool handOver(const QStringList& files);

signals:
    void startedAgain(const QStringList& files);

private:
    void receive();

    QString m_socket;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace outrigger::gui
