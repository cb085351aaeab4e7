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
        QDateTime date; ///< The time of the answer, by the server's clock.
    };

    /// Any HTTP status counts as success. If `token` is empty, no token is sent.
    Task<Result<Answer>> get(QUrl url, QByteArray token);

private:
    QNetworkAccessManager* m_network = nullptr;
};

/// Returns how long no kernel has run and no terminal has printed. An open browser tab alone is not activity. `workers`
/// is what /api/kernels and /api/terminals list. Returns nothing if the times cannot be read.
std::optional<Seconds> idleTimeOf(const QJsonArray& workers, const QDateTime& started, const QDateTime& now);

} // namespace outrigger::notebooks
