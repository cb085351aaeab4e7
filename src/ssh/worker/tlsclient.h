#pragma once

#include "core/result.h"

#include <openssl/types.h>

#include <memory>

namespace outrigger::ssh {

/// The client's end of a TLS connection that accepts one certificate only. It only transforms bytes, and has no socket.
/// QSslSocket cannot be used: it needs a socket, and closes both directions when one ends.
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

    /// Takes what the server sent, which may be nothing, and returns the plain text. An error holds only a detail.
    Result<QByteArray> decrypt(QByteArrayView received);
    /// Fails before the connection is established.
    bool encrypt(QByteArrayView plain);
    void closeWriting();
    /// Returns the bytes to send to the server, which decrypting, encrypting or closing may have produced.
    QByteArray takeOutput();

private:
    std::unique_ptr<X509, void (*)(X509*)> m_certificate;
    std::unique_ptr<SSL, void (*)(SSL*)> m_connection;
    bool m_hasEnded = false;
};

} // namespace outrigger::ssh
