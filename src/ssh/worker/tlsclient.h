#pragma once

#include "core/result.h"

#include <openssl/types.h>

#include <memory>

namespace outrigger::ssh {

/// The client's end of a TLS connection that accepts one certificate only. It turns bytes into bytes, and has no
/// socket. QSslSocket cannot be used: it needs one, and closes both ways when one way ends.
class TlsClient
{
public:
    /// `certificate` is in PEM.
    explicit TlsClient(const QByteArray& certificate);
    Q_DISABLE_COPY_MOVE(TlsClient)

    /// True once the server has proved that it holds the certificate's key.
    bool isEstablished() const;
    /// True once the server has said that it sends no more.
    bool hasEnded() const { return m_hasEnded; }
    bool isInMidRecord() const;

    /// Takes what the server sent, which may be nothing, and gives what that says. An error holds only a detail.
    Result<QByteArray> decrypt(QByteArrayView received);
    /// Fails before the connection is established.
    bool encrypt(QByteArrayView plain);
    void closeWriting();
    /// What is to be sent to the server, after any of the three above.
    QByteArray takeOutput();

private:
    std::unique_ptr<X509, void (*)(X509*)> m_certificate;
    std::unique_ptr<SSL, void (*)(SSL*)> m_connection;
    bool m_hasEnded = false;
};

} // namespace outrigger::ssh
