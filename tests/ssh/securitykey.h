#pragma once

#include <QCryptographicHash>
#include <QDataStream>
#include <QLocalServer>
#include <QLocalSocket>

#include <openssl/evp.h>

#include <array>

namespace outrigger::test {

/// An ssh-agent with one FIDO key, whose device is software and is always touched.
class SecurityKeyAgent : public QLocalServer
{
public:
    explicit SecurityKeyAgent(const QString& path)
    {
        listen(path);
        connect(this, &QLocalServer::newConnection, this, [this] {
            QLocalSocket* client = nextPendingConnection();
            connect(client, &QLocalSocket::readyRead, this, [this, client] {
                QDataStream stream(client);
                QByteArray request;
                stream.startTransaction();
                stream >> request;
                if (stream.commitTransaction())
                    stream << answer(request);
            });
        });
    }

    QByteArray authorizedKeysLine() const { return m_type + ' ' + publicKey().toBase64() + '\n'; }

    int signatures = 0;

private:
    /// QDataStream writes byte arrays and numbers as SSH does.
    template <typename... Fields>
    static QByteArray wire(const Fields&... fields)
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        (stream << ... << fields);
        return bytes;
    }
    static unsigned char* raw(QByteArray& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

    QByteArray publicKey() const
    {
        QByteArray point(32, 0);
        size_t size = point.size();
        EVP_PKEY_get_raw_public_key(m_key.get(), raw(point), &size);
        return wire(m_type, point, m_application);
    }

    QByteArray answer(const QByteArray& request)
    {
        enum : quint8 { Failure = 5, ListKeys = 11, Keys, Sign, Signature };
        QDataStream fields(request);
        quint8 kind = 0;
        QByteArray key;
        QByteArray challenge;
        fields >> kind >> key >> challenge;
        if (kind == ListKeys)
            return wire(quint8(Keys), quint32(1), publicKey(), QByteArray("test"));
        if (kind != Sign)
            return wire(quint8(Failure));

        const QByteArray presence = wire(quint8(1), quint32(++signatures));
        QByteArray message = QCryptographicHash::hash(m_application, QCryptographicHash::Sha256) + presence
                             + QCryptographicHash::hash(challenge, QCryptographicHash::Sha256);
        QByteArray signature(64, 0);
        size_t size = signature.size();
        const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> signer(EVP_MD_CTX_new(), &EVP_MD_CTX_free);
        EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, m_key.get());
        EVP_DigestSign(signer.get(), raw(signature), &size, raw(message), message.size());
        return wire(quint8(Signature), QByteArray(wire(m_type, signature) + presence));
    }

    QByteArray m_type = "sk-ssh-ed25519@openssh.com";
    QByteArray m_application = "ssh:";
    std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> m_key{EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"),
                                                         &EVP_PKEY_free};
};

} // namespace outrigger::test
