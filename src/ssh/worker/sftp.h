#pragma once

#include "core/filesystem.h"
#include "ssh/worker/channel.h"

namespace outrigger::ssh {

/// SFTP version 3 on a channel. libssh2's own client keeps one request of each kind per session, so it can neither
/// list a folder during a transfer nor hide a long round trip.
class Sftp : public QObject, public FileSystem
{
public:
    /// Fails with `Refused` if the server offers no usable SFTP.
    static Task<Result<std::shared_ptr<Sftp>>> start(std::shared_ptr<Channel> channel);
    ~Sftp() override;

    bool isUsable() const { return !m_failure; }

    Task<Result<FileEntry>> inspect(QByteArray path, Links links) override;
    Task<Result<QList<FileEntry>>> list(QByteArray folder) override;
    Task<Result<>> makeFolder(QByteArray path, uint mode) override;
    Task<Result<>> rename(QByteArray from, QByteArray to) override;
    Task<Result<>> removeFile(QByteArray path) override;
    Task<Result<>> setAttributes(QByteArray path, FileEntry attributes) override;
    Task<Result<Handle>> open(QByteArray path, Access access) override;
    Task<Result<QByteArray>> read(Handle file, qint64 offset, qint64 size) override;
    Task<Result<>> write(Handle file, qint64 offset, QByteArray data) override;
    Task<Result<>> close(Handle file) override;
    qint64 largestPiece() const override { return m_largestPiece; }

private:
    struct Reply
    {
        quint8 type = 0;
        QByteArray body;
    };
    using Answer = Pending<Result<Reply>>;

    explicit Sftp(std::shared_ptr<Channel> channel);

    Task<Result<>> greet();
    /// `payload` follows the fields as it is, which saves copying it.
    Answer send(quint8 type, const QByteArray& fields, const QByteArray& payload = {});
    /// Returns the body of a reply of this type. Empty at the end of a file or folder.
    static Task<Result<QByteArray>> expect(quint8 type, Answer answer);
    static Task<Result<>> expectSuccess(Answer answer);
    static Task<Result<Handle>> expectHandle(Answer answer);
    void takeReplies();
    void fail(const Error& error);

    std::shared_ptr<Channel> m_channel;
    QHash<quint32, Answer> m_unanswered;
    quint32 m_lastId = 0;
    QTimer m_silence;
    std::optional<Error> m_failure;
    QByteArrayList m_extensions;
    qint64 m_largestPiece = 32768;
};

} // namespace outrigger::ssh
