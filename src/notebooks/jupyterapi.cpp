#include "notebooks/jupyterapi.h"

#include "core/size.h"
#include "core/tr.h"

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace outrigger::notebooks {
namespace {
constexpr std::chrono::milliseconds answerTime = 30s;
constexpr qint64 largestAnswer = 4 * MiB;
} // namespace

Task<Result<JupyterApi::Answer>> JupyterApi::get(QUrl url, QByteArray token)
{
    if (!m_network) {
        m_network = new QNetworkAccessManager(this);
        m_network->setProxy(QNetworkProxy::NoProxy);
    }
    QNetworkRequest request(url);
    request.setTransferTimeout(int(answerTime.count()));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    if (!token.isEmpty())
        request.setRawHeader("Authorization", "token " + token);

    QNetworkReply* reply = m_network->get(request);
    reply->setReadBufferSize(largestAnswer);
    const Pending<Result<Answer>> answer;
    const Error silence(Tr::tr("Jupyter does not answer."), Tr::tr("It may be busy or still starting."));
    connect(reply, &QObject::destroyed, [answer, silence] { answer.resolve(silence); });
    connect(reply, &QNetworkReply::finished, this, [answer, reply] {
        reply->deleteLater();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QString date = QString::fromLatin1(reply->rawHeader("Date")).replace("GMT", "+0000");
        if (status != 0)
            answer.resolve(Answer{status, reply->readAll(), QDateTime::fromString(date, Qt::RFC2822Date)});
    });
    co_return co_await answer;
}

std::optional<Seconds> idleTimeOf(const QJsonArray& workers, const QDateTime& started, const QDateTime& now)
{
    QDateTime latest = started;
    for (const QJsonValue worker : workers) {
        if (worker["execution_state"].toString() == "busy")
            return 0s;
        latest = std::max(latest, QDateTime::fromString(worker["last_activity"].toString(), Qt::ISODateWithMs));
    }
    if (!latest.isValid() || !now.isValid())
        return std::nullopt;
    return Seconds(std::max<qint64>(latest.secsTo(now), 0));
}

} // namespace outrigger::notebooks
