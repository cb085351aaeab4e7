#include "ssh/worker/relay.h"

namespace outrigger::ssh {
namespace {
constexpr qint64 uploadStep = 512 * KiB;
constexpr qint64 bulkDownload = 1 * MiB;
} // namespace

Relay::Relay(const LocalSocket& socket, std::shared_ptr<Channel> channel, Traffic& traffic, int& spareWideWindows)
    : m_socket(socket)
    , m_channel(std::move(channel))
    , m_traffic(traffic)
    , m_spareWideWindows(spareWideWindows)
    , m_readable(socket.descriptor(), QSocketNotifier::Read)
    , m_writable(socket.descriptor(), QSocketNotifier::Write)
{
    ++m_traffic.connections;
    connect(&m_readable, &QSocketNotifier::activated, this, &Relay::upload);
    connect(&m_writable, &QSocketNotifier::activated, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::readyRead, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::readChannelFinished, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::bytesWritten, this, &Relay::settle);
    connect(m_channel.get(), &Channel::closedByServer, this, &Relay::settle);
    connect(&m_channel->link(), &Link::failed, this, [this] { finish(false); });
}

Relay::~Relay()
{
    --m_traffic.connections;
    m_spareWideWindows += m_hasWideWindow ? 1 : 0;
}

Task<> Relay::run(std::stop_token stop)
{
    const std::function<void()> cut = [wasWhole = m_wasWhole] { wasWhole.resolve(false); };
    const std::stop_callback onStop(stop, cut);
    download();
    const bool wasWhole = co_await m_wasWhole;
    if (!wasWhole)
        m_socket.resetOnClose();
}

void Relay::upload()
{
    QByteArray buffer(uploadStep, Qt::Uninitialized);
    const qint64 count = m_socket.receive(buffer.data(), buffer.size());
    if (count > 0) {
        m_traffic.sent += count;
        buffer.truncate(count);
        // Many small pieces that wait must not each hold a large buffer.
        if (count < uploadStep / 4)
            buffer.squeeze();
        m_channel->enqueue(buffer);
    } else if (count == 0) {
        m_hasUploadEnded = true;
        m_channel->closeWriting();
    } else if (count == LocalSocket::broken) {
        finish(false);
    }
    settle();
}

void Relay::download()
{
    if (m_channel->link().error())
        finish(false);
    if (m_isFinished)
        return;
    if (const QByteArrayView unread = m_channel->unread(); !unread.isEmpty()) {
        const qint64 count = m_socket.send(unread);
        if (count == LocalSocket::broken) {
            finish(false);
        } else if (count > 0) {
            m_channel->discard(count);
            m_traffic.received += count;
            m_downloaded += count;
        }
    }
    if (!m_hasWideWindow && m_downloaded >= bulkDownload && m_spareWideWindows > 0) {
        m_hasWideWindow = true;
        --m_spareWideWindows;
        m_channel->widenWindow();
    }
    if (m_channel->hasEnded() && m_channel->bytesAvailable() == 0 && !std::exchange(m_hasDownloadEnded, true))
        m_socket.closeWriting();
    settle();
}

void Relay::settle()
{
    const bool isUploadOver = (m_hasUploadEnded && m_channel->bytesToWrite() == 0) || m_channel->isClosedByServer();
    if (m_hasDownloadEnded && isUploadOver)
        finish(true);
    m_readable.setEnabled(!m_isFinished && !m_hasUploadEnded && m_channel->bytesToWrite() < uploadStep);
    m_writable.setEnabled(!m_isFinished && m_channel->bytesAvailable() > 0);
}

void Relay::finish(bool isWhole)
{
    m_isFinished = true;
    m_wasWhole.resolve(isWhole);
}

} // namespace outrigger::ssh
