#pragma once

#include "ssh/config.h"
#include "ssh/worker/asker.h"

namespace outrigger::ssh {

/// What the known_hosts files say about one host.
class HostKeys
{
public:
    /// It understands hashed names, patterns and markers, and needs no OpenSSH.
    static Task<Result<HostKeys>> lookUp(HostConfig config);

    /// Host key algorithms for libssh2, those of known keys first, so that the server shows a key we can check.
    QByteArray preferredAlgorithms() const;

    /// Returns true if the host is known by an authority's certificate alone.
    bool knowsOnlyAuthorities() const;

    enum class Path { Direct, Relayed };
    /// Accepts a known or certified key, asks about an unknown one and records it, and refuses a changed or revoked
    /// one.
    Task<Result<>> verify(QByteArray key, Asker asker, Path path) const;

private:
    struct Entry
    {
        QByteArray marker;
        QByteArray key;
        QString file;
    };

    Task<Result<>> checkRevocationFile(QByteArray key) const;
    /// Fails with `Refused` if the certificate's authority is revoked.
    Task<Result<>> checkCertificate(QByteArray key, Path path) const;
    Result<> trustNew(const QByteArray& key, const Asker& asker, const QString& remark) const;
    void record(const QByteArray& key) const;

    HostConfig m_config;
    QList<Entry> m_entries;
};

} // namespace outrigger::ssh
