#include "ssh/worker/relay.h"

namespace outrigger::ssh {
namespace {
constexpr qint64 uploadStep = 512 * KiB;
constexpr qint64 bulkDownload = 1 * MiB;
constexpr qint64 decryptionStep = 256 * KiB;
constexpr std::chrono::milliseconds tlsHandshakeTime = 60s;
} // namespace

Relay::Relay(const LocalSocket& socket, std::shared_ptr<Channel> channel, const QByteArray& certificate,
             Traffic& traffic, int& spareWideWindows)
    : m_socket(socket)
    , m_channel(std::move(channel))
    , m_traffic(traffic)
    , m_spareWideWindows(spareWideWindows)
    , m_readable(socket.descriptor(), QSocketNotifier::Read)
    , m_writable(socket.descriptor(), QSocketNotifier::Write)
{
    ++m_traffic.connections;
    if (!certificate.isEmpty()) {
        m_tls.emplace(certificate);
        m_readable.setEnabled(false);
        QTimer::singleShot(tlsHandshakeTime, this, [this] {
            if (isSecuring())
                finish(false);
        });
    }
    connect(&m_readable, &QSocketNotifier::activated, this, &Relay::upload);
    connect(&m_writable, &QSocketNotifier::activated, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::readyRead, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::readChannelFinished, this, &Relay::download);
    connect(m_channel.get(), &QIODevice::bytesWritten, this, &Relay::settle);
    connect(m_channel.get(), &Channel::closedByServer, this, &Relay::settle);
    connect(&m_channel->carrier(), &Carrier::failed, this, [this] { finish(false); });
}

Relay::~Relay()
{
    --m_traffic.connections;
    m_spareWideWindows += m_hasWideWindow ? 1 : 0;
}

Task<Result<>> Relay::run(std::stop_token stop)
{
    const std::function<void()> cut = [wasWhole = m_wasWhole] { wasWhole.resolve(false); };
    const std::stop_callback onStop(stop, cut);
    download();
    const bool wasWhole = co_await m_wasWhole;
    if (!wasWhole)
        m_socket.resetOnClose();
    if (isSecuring())
        co_return std::as_const(m_tlsFailure);
    co_return success();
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
        if (m_tls && !m_tls->encrypt(buffer))
            finish(false);
        else
            m_channel->enqueue(m_tls ? m_tls->takeOutput() : buffer);
    } else if (count == 0) {
        m_hasUploadEnded = true;
        if (m_tls) {
            m_tls->closeWriting();
            m_channel->enqueue(m_tls->takeOutput());
        }
        m_channel->closeWriting();
    } else if (count == LocalSocket::broken) {
        finish(false);
    }
    settle();
}

void Relay::download()
{
    if (m_channel->carrier().error())
        finish(false);
    if (m_tls && m_decrypted.isEmpty() && !m_isFinished)
        decrypt();
    if (m_isFinished)
        return;
    if (const QByteArrayView unread = deliverable(); !unread.isEmpty()) {
        const qint64 count = m_socket.send(unread);
        if (count == LocalSocket::broken) {
            finish(false);
        } else if (count > 0) {
            if (m_tls)
                m_decrypted.remove(0, count);
            else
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
    // Jupyter closes a connection without TLS's own notice, so the channel's end counts too.
    const bool isDrained = m_channel->hasEnded() && m_channel->bytesAvailable() == 0;
    if ((isDrained || (m_tls && m_tls->hasEnded())) && m_decrypted.isEmpty()) {
        if (isSecuring() || (m_tls && m_tls->isInMidRecord()))
            finish(false);
        else if (!std::exchange(m_hasDownloadEnded, true))
            m_socket.closeWriting();
    }
    settle();
}

void Relay::decrypt()
{
    const qint64 count = std::min(m_channel->bytesAvailable(), decryptionStep);
    Result<QByteArray> plain = m_tls->decrypt(m_channel->unread().first(count));
    m_channel->discard(count);
    if (!plain) {
        m_tlsFailure = plain.error();
        finish(false);
        settle();
        return;
    }
    m_decrypted = std::move(*plain);
    m_isSecured = m_isSecured || m_tls->isEstablished();
    if (!m_hasUploadEnded)
        m_channel->enqueue(m_tls->takeOutput());
}

QByteArrayView Relay::deliverable() const
{
    return m_tls ? QByteArrayView(m_decrypted) : m_channel->unread();
}

void Relay::settle()
{
    const bool isUploadOver = (m_hasUploadEnded && m_channel->bytesToWrite() == 0) || m_channel->isClosedByServer();
    if (m_hasDownloadEnded && isUploadOver)
        finish(true);
    m_readable.setEnabled(!m_isFinished && !isSecuring() && !m_hasUploadEnded
                          && m_channel->bytesToWrite() < uploadStep);
    m_writable.setEnabled(!m_isFinished && (m_channel->bytesAvailable() > 0 || !m_decrypted.isEmpty()));
}

void Relay::finish(bool isWhole)
{
    m_isFinished = true;
    m_wasWhole.resolve(isWhole);
}

} // namespace outrigger::ssh
