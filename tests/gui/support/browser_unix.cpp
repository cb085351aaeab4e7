#include "gui/support/browser.h"

#include "core/tr.h"
#include "support/await.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <unistd.h>

namespace outrigger::test {

Browser::Browser(const QUrl& url)
{
    // The pipe is descriptors 3 and 4.
    QStringList words{"-c",
                      "exec chromium-headless-shell \"$@\" 3<&0 4>&1 </dev/null >&2",
                      "sh",
                      "--remote-debugging-pipe",
                      "--user-data-dir=" + m_profile.path(),
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                      "--no-proxy-server",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-gpu",
                      "--window-size=1280,900",
                      url.toString()};
    if (geteuid() == 0)
        words.append("--no-sandbox");
    m_process.start("sh", words);

    QString target;
    for (const QDeadlineTimer deadline(patience); target.isEmpty() && !deadline.hasExpired(); QTest::qWait(100)) {
        for (const QJsonValue each : call("Target.getTargets")["targetInfos"].toArray()) {
            if (each["type"] == "page")
                target = each["targetId"].toString();
        }
    }
    m_page = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
}

Browser::~Browser()
{
    // It quits when its pipe closes.
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_page.isEmpty())
        request["sessionId"] = m_page;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    const auto hasMessage = [this] {
        m_received += m_process.readAllStandardOutput();
        return m_received.contains('\0') || m_process.state() == QProcess::NotRunning;
    };
    while (QTest::qWaitFor(hasMessage, patience) && m_received.contains('\0')) {
        const qsizetype end = m_received.indexOf('\0');
        const QJsonDocument message = QJsonDocument::fromJson(m_received.first(end));
        m_received.remove(0, end + 1);
        if (message["id"] == m_lastId)
            return message["result"].toObject();
    }
    qFatal("Chromium did not answer %s: %s", qPrintable(method), m_process.readAllStandardError().constData());
}

QJsonValue Browser::evaluate(const QString& expression)
{
    return call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}}).value("result")["value"];
}

bool Browser::waitFor(const QString& expression)
{
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QTest::qWait(200)) {
        if (evaluate(u"Boolean(%1)"_s.arg(expression)).toBool())
            return true;
    }
    qWarning("The page shows: %s", qPrintable(evaluate("document.body.innerText").toString()));
    return false;
}

bool Browser::click(const QString& selector)
{
    const QString element = u"document.querySelector(`%1`)"_s.arg(selector);
    const QString middle =
        u"(box => [box.x + box.width / 2, box.y + box.height / 2])(%1.getBoundingClientRect())"_s.arg(element);
    if (!waitFor(u"%1?.contains(document.elementFromPoint(...%2))"_s.arg(element, middle)))
        return false;
    const QJsonValue point = evaluate(middle);
    for (const QString& type : {u"mousePressed"_s, u"mouseReleased"_s})
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", point[0]}, {"y", point[1]}, {"button", "left"}, {"clickCount", 1}});
    return true;
}

void Browser::type(const QString& text)
{
    call("Input.insertText", {{"text", text}});
}

void Browser::pressShiftEnter()
{
    constexpr int shift = 8;
    constexpr int enter = 13;
    for (const QString& type : {u"rawKeyDown"_s, u"keyUp"_s})
        call("Input.dispatchKeyEvent", {{"type", type},
                                        {"modifiers", shift},
                                        {"key", "Enter"},
                                        {"code", "Enter"},
                                        {"windowsVirtualKeyCode", enter}});
}

} // namespace outrigger::test
