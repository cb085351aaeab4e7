#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace outrigger::test {

/// Headless Chromium, driven over its DevTools pipe. It can reach nothing but 127.0.0.1.
class Browser
{
public:
    /// Starts it as a desktop does, with the URL on its command line.
    explicit Browser(const QUrl& url);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    QJsonValue evaluate(const QString& expression);
    /// Until a JavaScript expression is true.
    bool waitFor(const QString& expression);
    /// Waits for an element, and clicks its middle.
    bool click(const QString& selector);
    void type(const QString& text);
    void pressShiftEnter();

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_page;
    int m_lastId = 0;
};

} // namespace outrigger::test
