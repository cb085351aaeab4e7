#include "ssh/worker/sftp.h"

#include "core/size.h"
#include "core/tr.h"
#include "ssh/worker/sftpwire.h"

#include <QDateTime>
#include <QtEndian>

namespace outrigger::ssh {
namespace {

using fxp::pack;
using fxp::take;

constexpr qint64 largestSftpPacket = 256 * KiB;
constexpr qsizetype mostFolderEntries = 1'000'000;
constexpr size_t mostFolderRequests = 64;
constexpr auto longestSftpSilence = 2min;

Error garbledSftp()
{
    return Error(Error::Kind::Refused, Tr::tr("The server's answer is not valid SFTP."),
                 Tr::tr("Check whether the sftp command works with this cluster."));
}

Error errorOfStatus(quint32 code, const QByteArray& message)
{
    if (code == fxp::NoSuchFile)
        return Error(Error::Kind::NotFound, Tr::tr("There is no such file or folder."));
    if (code == fxp::PermissionDenied)
        return Error(Error::Kind::Refused, Tr::tr("You do not have permission."));
    // SFTP version 3 has a single code for all other failures.
    return Error(Tr::tr("The cluster refused, and SFTP does not say why."),
                 Tr::tr("The usual causes are a full quota and a name that is taken."), QString::fromUtf8(message));
}

} // namespace

Sftp::Sftp(std::shared_ptr<Channel> channel)
    : m_channel(std::move(channel))
{
    m_channel->widenWindow();
    m_silence.setInterval(longestSftpSilence);
    m_silence.callOnTimeout(this, [this] {
        fail(Error(Error::Kind::TimedOut, Tr::tr("The cluster's file system does not answer."),
                   Tr::tr("Check the site's status page, and try again.")));
    });
}

Sftp::~Sftp()
{
    fail(Error(Error::Kind::Cancelled, Tr::tr("Cancelled.")));
}

Task<Result<std::shared_ptr<Sftp>>> Sftp::start(std::shared_ptr<Channel> channel)
{
    const Result<> started = co_await channel->startSubsystem("sftp");
    if (!started)
        co_return channel->carrier().errorOr(Error(Error::Kind::Refused, Tr::tr("The server does not offer SFTP."),
                                                   Tr::tr("Ask the site's help desk which host is meant for files.")));
    const std::shared_ptr<Sftp> sftp(new Sftp(channel));
    const Result<> greeted = co_await sftp->greet();
    if (!greeted)
        co_return greeted.error();
    if (sftp->m_extensions.contains("limits@openssh.com")) {
        const Answer answer = sftp->send(fxp::Extended, pack("limits@openssh.com"_ba));
        QDataStream limits((co_await expect(fxp::ExtendedReply, answer)).valueOr({}));
        limits.skipRawData(8);
        const auto reading = take<qint64>(limits);
        const auto writing = take<qint64>(limits);
        sftp->m_largestPiece = std::clamp(std::min(reading, writing), sftp->m_largestPiece, largestSftpPacket - KiB);
    }
    co_return sftp;
}

Task<Result<>> Sftp::greet()
{
    m_channel->write(pack(quint32(5), quint8(fxp::Init), quint32(3)));
    const QDeadlineTimer deadline(longestSftpSilence);
    const auto packetSize = [this] { return 4 + qint64(qFromBigEndian<quint32>(m_channel->unread().data())); };
    const auto isChatter = [&] { return packetSize() > largestSftpPacket || m_channel->unread()[4] != fxp::Version; };
    while (m_channel->bytesAvailable() < 5 || (!isChatter() && m_channel->bytesAvailable() < packetSize())) {
        if (m_channel->hasEnded() || deadline.hasExpired())
            co_return m_channel->carrier().errorOr(
                Error(Error::Kind::Refused, Tr::tr("The SFTP server did not answer.")));
        co_await m_channel->activity().wait(deadline);
    }
    if (isChatter())
        co_return Error(Error::Kind::Refused, Tr::tr("Your shell's start-up files print text, which breaks SFTP."),
                        Tr::tr("Make ~/.bashrc print only in interactive shells."),
                        QString::fromUtf8(m_channel->read(200)));

    QDataStream stream(m_channel->read(packetSize()).mid(9));
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        m_extensions.append(take<QByteArray>(stream));
        take<QByteArray>(stream);
    }
    connect(m_channel.get(), &QIODevice::readyRead, this, &Sftp::takeReplies);
    connect(m_channel.get(), &QIODevice::readChannelFinished, this, &Sftp::takeReplies);
    takeReplies();
    co_return success();
}

Sftp::Answer Sftp::send(quint8 type, const QByteArray& fields, const QByteArray& payload)
{
    const Answer answer;
    if (m_failure) {
        answer.resolve(*m_failure);
        return answer;
    }
    m_channel->write(pack(quint32(5 + fields.size() + payload.size()), type, ++m_lastId) + fields);
    m_channel->enqueue(payload);
    m_unanswered.insert(m_lastId, answer);
    if (!m_silence.isActive())
        m_silence.start();
    return answer;
}

void Sftp::takeReplies()
{
    for (QByteArrayView unread; !m_failure && (unread = m_channel->unread()).size() >= 9;) {
        const qint64 size = 4 + qint64(qFromBigEndian<quint32>(unread.data()));
        const auto waiting = m_unanswered.constFind(qFromBigEndian<quint32>(unread.data() + 5));
        if (size < 9 || size > largestSftpPacket + 4 || waiting == m_unanswered.cend())
            return fail(garbledSftp());
        if (unread.size() < size)
            break;
        waiting->resolve(Reply{quint8(unread[4]), unread.sliced(9, size - 9).toByteArray()});
        m_unanswered.erase(waiting);
        m_channel->discard(size);
    }
    if (m_channel->hasEnded())
        fail(m_channel->carrier().errorOr(Error(Tr::tr("The cluster's SFTP server has ended."), Tr::tr("Try again."))));
    if (m_unanswered.isEmpty())
        m_silence.stop();
    else
        m_silence.start();
}

void Sftp::fail(const Error& error)
{
    m_failure = m_failure.value_or(error);
    m_silence.stop();
    for (const Answer& answer : std::exchange(m_unanswered, {}))
        answer.resolve(error);
}

Task<Result<QByteArray>> Sftp::expect(quint8 type, Answer answer)
{
    Result<Reply> reply = co_await answer;
    if (!reply)
        co_return reply.error();
    if (reply->type != fxp::Status)
        co_return reply->type == type ? Result<QByteArray>(std::move(reply->body)) : garbledSftp();
    QDataStream stream(reply->body);
    const auto code = take<quint32>(stream);
    const bool isAtEnd = code == fxp::End && (type == fxp::Data || type == fxp::Name);
    if (stream.status() == QDataStream::Ok && (isAtEnd || (code == fxp::Ok && type == fxp::Status)))
        co_return QByteArray();
    co_return errorOfStatus(code, take<QByteArray>(stream));
}

Task<Result<>> Sftp::expectSuccess(Answer answer)
{
    const Result<QByteArray> body = co_await expect(fxp::Status, answer);
    co_return body ? success() : body.error();
}

Task<Result<FileSystem::Handle>> Sftp::expectHandle(Answer answer)
{
    const Result<QByteArray> body = co_await expect(fxp::Handle, answer);
    co_return body ? Result<Handle>(body->mid(4)) : body.error();
}

Task<Result<FileEntry>> Sftp::inspect(QByteArray path, Links links)
{
    const Answer answer = send(links == Links::Follow ? fxp::Stat : fxp::LinkStat, pack(path));
    const Result<QByteArray> body = co_await expect(fxp::Attributes, answer);
    if (!body)
        co_return body.error();
    QDataStream stream(*body);
    FileEntry entry = fxp::takeAttributes(stream);
    entry.name = baseName(path);
    co_return stream.status() == QDataStream::Ok ? Result<FileEntry>(entry) : garbledSftp();
}

Task<Result<QList<FileEntry>>> Sftp::list(QByteArray folder)
{
    const Result<Handle> handle = co_await expectHandle(send(fxp::OpenFolder, pack(folder)));
    if (!handle)
        co_return handle.error();
    QList<FileEntry> entries;
    std::optional<Error> failure;
    std::deque<Answer> asked;
    // Each answer holds about 100 names, so a large folder needs many requests under way.
    for (size_t ahead = 2; !failure; ahead = std::min(ahead + 1, mostFolderRequests)) {
        while (asked.size() < ahead)
            asked.push_back(send(fxp::ReadFolder, pack(*handle)));
        const Result<QByteArray> body = co_await expect(fxp::Name, asked.front());
        asked.pop_front();
        if (!body)
            failure = body.error();
        else if (body->isEmpty())
            break;
        else if (!fxp::takeNames(*body, entries))
            failure = garbledSftp();
        else if (entries.size() > mostFolderEntries)
            failure = Error(Error::Kind::Refused, Tr::tr("It has more than %L1 entries.").arg(mostFolderEntries),
                            Tr::tr("Use the terminal for a folder this large."));
    }
    send(fxp::Close, pack(*handle));
    if (failure)
        co_return *failure;
    co_return entries;
}

Task<Result<>> Sftp::makeFolder(QByteArray path, uint mode)
{
    return expectSuccess(send(fxp::MakeFolder, pack(path, quint32(fxp::HasMode), quint32(mode))));
}

Task<Result<>> Sftp::rename(QByteArray from, QByteArray to)
{
    return expectSuccess(send(fxp::Rename, pack(from, to)));
}

Task<Result<>> Sftp::removeFile(QByteArray path)
{
    return expectSuccess(send(fxp::Remove, pack(path)));
}

Task<Result<>> Sftp::setAttributes(QByteArray path, FileEntry attributes)
{
    const quint32 flags = (attributes.mode ? quint32(fxp::HasMode) : 0) | (attributes.modified ? fxp::HasTimes : 0U);
    QByteArray fields = pack(path, flags);
    if (attributes.mode)
        fields += pack(quint32(*attributes.mode));
    // Sites purge files by their last access, so the access time is set to now.
    if (attributes.modified)
        fields += pack(quint32(QDateTime::currentSecsSinceEpoch()), quint32(*attributes.modified));
    return expectSuccess(send(fxp::SetStat, fields));
}

Task<Result<FileSystem::Handle>> Sftp::open(QByteArray path, Access access)
{
    const quint32 flags = access == Access::Read ? quint32(fxp::ForReading) : fxp::ForWriting | fxp::Creating;
    return expectHandle(send(fxp::Open, pack(path, flags, quint32(fxp::HasMode), quint32(0600))));
}

Task<Result<QByteArray>> Sftp::read(Handle file, qint64 offset, qint64 size)
{
    Result<QByteArray> body = co_await expect(fxp::Data, send(fxp::Read, pack(file, offset, quint32(size))));
    if (body)
        body->remove(0, 4);
    co_return body && body->size() > size ? garbledSftp() : std::move(body);
}

Task<Result<>> Sftp::write(Handle file, qint64 offset, QByteArray data)
{
    return expectSuccess(send(fxp::Write, pack(file, offset, quint32(data.size())), data));
}

Task<Result<>> Sftp::close(Handle file)
{
    return expectSuccess(send(fxp::Close, pack(file)));
}

} // namespace outrigger::ssh
