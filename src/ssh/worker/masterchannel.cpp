#include "ssh/worker/masterchannel.h"

#include "ssh/worker/sftpwire.h"

#include <QtEndian>

namespace outrigger::ssh {

std::shared_ptr<MasterChannel> MasterChannel::make(const std::shared_ptr<MasterLink>& link, quint32 id)
{
    const auto dispose = [](MasterChannel* self) {
        // The last reference may go inside one of this channel's own signals.
        self->disconnect();
        self->m_link.closeChannel(self->m_id);
        self->deleteLater();
    };
    return {new MasterChannel(link, id), dispose};
}

MasterChannel::MasterChannel(const std::shared_ptr<MasterLink>& link, quint32 id)
    : Channel(link)
    , m_link(*link)
    , m_id(id)
{
}

Task<Result<>> MasterChannel::request(QByteArray kind, QByteArray argument)
{
    const Pending<bool> reply = m_link.ask(m_id, kind, argument.isNull() ? QByteArray() : fxp::pack(argument));
    const bool isGranted = co_await reply;
    co_return isGranted ? success() : Error();
}

Task<Result<>> MasterChannel::requestTerminal(QSize size)
{
    const QByteArray noModes(1, '\0');
    const Pending<bool> reply =
        m_link.ask(m_id, "pty-req", fxp::pack(terminalType.toByteArray(), size.width(), size.height(), 0, 0, noModes));
    const bool isGranted = co_await reply;
    co_return isGranted ? success() : Error();
}

Task<> MasterChannel::resizeTerminal(QSize size)
{
    m_link.send(m_id, Request, fxp::pack(QByteArray("window-change"), false, size.width(), size.height(), 0, 0));
    co_return;
}

void MasterChannel::take(quint8 type, QByteArrayView rest)
{
    const auto number = [&](qsizetype at) {
        return rest.size() >= at + 4 ? qFromBigEndian<quint32>(rest.data() + at) : 0;
    };
    if (type == Opened) {
        m_remoteWindow = number(4);
        m_remotePacket = std::min(number(8), largestPacket);
    } else if (type == WindowAdjust) {
        m_remoteWindow += number(0);
    } else if (type == Data && rest.size() > 4) {
        m_incoming.remove(0, std::exchange(m_readOffset, 0));
        m_incoming.append(rest.sliced(4));
        m_ownWindow -= rest.size() - 4;
        announceData();
    } else if (type == ExtendedData && rest.size() > 8) {
        addErrors(rest.sliced(8));
        m_ownWindow -= rest.size() - 8;
        announceData();
    } else if (type == EndOfFile) {
        end();
    } else if (type == Close) {
        m_isClosedByServer = true;
        dropUnsent();
        end();
        emit closedByServer();
    }
}

void MasterChannel::topUpWindow()
{
    const qint64 window = std::max<qint64>(m_window, firstWindow);
    const qint64 missing = window - m_ownWindow;
    if (missing > window / 16 && bytesAvailable() < mostUnread) {
        m_link.send(m_id, WindowAdjust, fxp::pack(quint32(missing)));
        m_ownWindow = window;
    }
}

bool MasterChannel::pump()
{
    topUpWindow();
    const qint64 count =
        bytesToWrite() > 0 ? std::min({qint64(nextToSend().size()), m_remoteWindow, m_remotePacket}) : 0;
    if (count > 0) {
        m_link.send(m_id, Data, fxp::pack(quint32(count)), nextToSend().first(count));
        m_remoteWindow -= count;
        markSent(count);
    }
    if (bytesToWrite() == 0 && std::exchange(m_owesEndOfFile, false))
        m_link.send(m_id, EndOfFile);
    if (count > 0)
        emit bytesWritten(count);
    return count > 0;
}

} // namespace outrigger::ssh
