#include "ssh/worker/tlsclient.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

namespace outrigger::ssh {
namespace {

X509* readPemCertificate(const QByteArray& pem)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> input(BIO_new_mem_buf(pem.constData(), int(pem.size())), BIO_free);
    return PEM_read_bio_X509(input.get(), nullptr, nullptr, nullptr);
}

int isPinnedCertificate(X509_STORE_CTX* offered, void* pinned)
{
    return pinned && X509_cmp(X509_STORE_CTX_get0_cert(offered), static_cast<X509*>(pinned)) == 0;
}

SSL* newPinnedConnection(X509* certificate)
{
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    if (!context)
        return nullptr;
    SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
    SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION);
    // With an anonymous cipher, the server would show no certificate to be checked.
    SSL_CTX_set_cipher_list(context.get(), "ECDHE+AESGCM:ECDHE+CHACHA20:!aNULL");
    SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_cert_verify_callback(context.get(), isPinnedCertificate, certificate);
    SSL* connection = SSL_new(context.get());
    if (connection) {
        SSL_set_bio(connection, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
        SSL_set_connect_state(connection);
    }
    return connection;
}

Error latestTlsError()
{
    return Error(QString(), QString(), QString::fromLatin1(ERR_reason_error_string(ERR_peek_last_error())));
}

} // namespace

TlsClient::TlsClient(const QByteArray& certificate)
    : m_certificate(readPemCertificate(certificate), X509_free)
    , m_connection(newPinnedConnection(m_certificate.get()), SSL_free)
{
}

bool TlsClient::isEstablished() const
{
    return m_connection && SSL_is_init_finished(m_connection.get()) == 1;
}

bool TlsClient::isInMidRecord() const
{
    const bool awaitsBody = qstrcmp(SSL_rstate_string(m_connection.get()), "RB") == 0;
    return !m_hasEnded && (awaitsBody || SSL_has_pending(m_connection.get()) == 1);
}

Result<QByteArray> TlsClient::decrypt(QByteArrayView received)
{
    if (!m_connection)
        return latestTlsError();
    // libssh2 leaves errors of its own in this thread's list.
    ERR_clear_error();
    if (!m_hasEnded)
        BIO_write(SSL_get_rbio(m_connection.get()), received.data(), int(received.size()));
    QByteArray plain;
    int count = 0;
    do {
        const qsizetype size = plain.size();
        plain.resize(size + SSL3_RT_MAX_PLAIN_LENGTH);
        count = SSL_read(m_connection.get(), plain.data() + size, SSL3_RT_MAX_PLAIN_LENGTH);
        plain.resize(size + std::max(count, 0));
    } while (count > 0);

    const int reason = SSL_get_error(m_connection.get(), count);
    m_hasEnded = reason == SSL_ERROR_ZERO_RETURN;
    if (!m_hasEnded && reason != SSL_ERROR_WANT_READ)
        return latestTlsError();
    return plain;
}

bool TlsClient::encrypt(QByteArrayView plain)
{
    return isEstablished() && SSL_write(m_connection.get(), plain.data(), int(plain.size())) == plain.size();
}

void TlsClient::closeWriting()
{
    SSL_shutdown(m_connection.get());
}

QByteArray TlsClient::takeOutput()
{
    BIO* output = SSL_get_wbio(m_connection.get());
    QByteArray bytes(qsizetype(BIO_ctrl_pending(output)), Qt::Uninitialized);
    BIO_read(output, bytes.data(), int(bytes.size()));
    return bytes;
}

} // namespace outrigger::ssh
