#pragma once

#include "core/duration.h"
#include "core/task.h"

#include <QDateTime>
#include <QJsonArray>
#include <QUrl>

class QNetworkAccessManager;

namespace outrigger::notebooks {

/// Asks a Jupyter, at its local address, over its REST API.
class JupyterApi : public QObject
{
public:
    struct Answer
    {
        int status = 0;
        QByteArray body;
        QDateTime date; ///< By the server's clock.
    };

    /// Any HTTP answer is no error. An empty token sends none.
    Task<Result<Answer>> get(QUrl url, QByteArray token);

private:
    QNetworkAccessManager* m_network = nullptr;
};

/// How long no kernel has run and no terminal has printed. An open browser tab alone is no activity.
/// `workers` is what /api/kernels and /api/terminals list. Nothing if the times cannot be read.
std::optional<Seconds> idleTimeOf(const QJsonArray& workers, const QDateTime& started, const QDateTime& now);

} // namespace outrigger::notebooks
