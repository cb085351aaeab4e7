#include "ssh/worker/certificate.h"

#include "core/process.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace outrigger::ssh {

Task<std::optional<Certificate>> Certificate::read(QByteArray blob)
{
    if (!typeOf(blob).contains("-cert-"))
        co_return std::nullopt;
    const QStringList arguments{"-L", "-f", "-"};
    const Result<Output> output = co_await runLocal("ssh-keygen", arguments, typeOf(blob) + ' ' + blob.toBase64());

    // The key and its authority come before any text that the signer chose.
    static const QRegularExpression listing(
        R"(\A.*\n\s*Type: \S+ (?<kind>host|user) certificate\n\s*Public key: \S+ (?<key>\S+)\n)"
        R"(\s*Signing CA: \S+ (?<authority>\S+).*\n\s*Key ID: .*\n\s*Serial: \d+\n)"
        R"(\s*Valid: (?:forever|(?:from|after) (?<from>\S+))? ?(?:(?:to|before) (?<until>\S+))?\n)"
        R"(\s*Principals: (?:\(none\)|(?<principals>(?s).*?))\n\s*Critical Options: (?<none>\(none\))?)");
    const QRegularExpressionMatch match = listing.match(QString::fromUtf8(output.valueOr({}).out));
    if (!match.hasMatch())
        co_return std::nullopt;
    Certificate certificate{match.captured("kind") == "host", match.captured("key"), match.captured("authority"),
                            QDateTime::fromString(match.captured("from"), Qt::ISODate),
                            QDateTime::fromString(match.captured("until"), Qt::ISODate)};
    for (const QString& line : match.captured("principals").split(u'\n', Qt::SkipEmptyParts))
        certificate.principals.append(line.trimmed());
    certificate.hasConditions = !match.hasCaptured("none");
    co_return certificate;
}

QByteArray typeOf(const QByteArray& key)
{
    return key.size() < 4 ? QByteArray() : key.mid(4, qFromBigEndian<quint32>(key.constData()));
}

QString hashOf(const QByteArray& key)
{
    const QByteArray hash = QCryptographicHash::hash(key, QCryptographicHash::Sha256);
    return QString::fromLatin1("SHA256:" + hash.toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace outrigger::ssh
