#include "gui/desktop/singleinstance.h"

#include "core/system.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QThread>

namespace outrigger::gui {
namespace {

constexpr int longestWaitForFirst = 3000;

/// The socket is in a folder that only the user can enter, and its path is hashed to fit the length limit.
QString socketFor(const QString& dataFolder)
{
    const QByteArray hash = QCryptographicHash::hash(dataFolder.toUtf8(), QCryptographicHash::Sha256);
    return native::runtimeFolder() + "/outrigger-" + QString::fromLatin1(hash.toHex().left(16));
}

} // namespace

SingleInstance::SingleInstance(const QString& dataFolder)
    : m_socket(socketFor(dataFolder))
    , m_lock(m_socket + ".lock")
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

bool SingleInstance::handOver(const QStringList& files)
{
    if (native::runtimeFolder().isEmpty())
        return false;
    if (m_lock.tryLock(0)) {
        QLocalServer::removeServer(m_socket);
        m_server.listen(m_socket);
        return false;
    }
    if (m_lock.error() != QLockFile::LockFailedError)
        return false;

    // The first instance may have only just started, so connecting is retried.
    QLocalSocket first;
    for (const QDeadlineTimer deadline(longestWaitForFirst); !deadline.hasExpired(); QThread::msleep(50)) {
        first.connectToServer(m_socket);
        if (first.waitForConnected(longestWaitForFirst)) {
            QDataStream stream(&first);
            stream << files;
            return first.waitForReadyRead(longestWaitForFirst);
        }
    }
    return false;
}

void SingleInstance::receive()
{
    QLocalSocket* second = m_server.nextPendingConnection();
    connect(second, &QLocalSocket::disconnected, second, &QObject::deleteLater);
    connect(second, &QLocalSocket::readyRead, this, [this, second] {
        QDataStream stream(second);
        QStringList files;
        stream.startTransaction();
        stream >> files;
        if (!stream.commitTransaction())
            return;
        second->putChar('\n');
        second->flush();
        emit startedAgain(files);
    });
}

} // namespace outrigger::gui
