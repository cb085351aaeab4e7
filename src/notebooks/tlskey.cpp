#include "notebooks/tlskey.h"

#include "core/tr.h"

#include <openssl/err.h>
#include <openssl/pem.h>

#include <memory>

namespace outrigger::notebooks {
namespace {

bool certify(X509* certificate, EVP_PKEY* key)
{
    // The tunnel compares the whole certificate, and reads neither its name nor its dates.
    constexpr int daysValid = 365;
    const auto* title = reinterpret_cast<const unsigned char*>("Outrigger notebook");
    X509_NAME* name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3) && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1)
           && X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr)
           && X509_time_adj_ex(X509_getm_notAfter(certificate), daysValid, 0, nullptr)
           && X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, title, -1, -1, 0)
           && X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key)
           && X509_sign(certificate, key, EVP_sha256()) > 0;
}

} // namespace

Result<QByteArray> makeTlsKey()
{
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                                  EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
    const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new(BIO_s_mem()), BIO_free);
    if (!key || !certificate || !pem || !certify(certificate.get(), key.get())
        || !PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr)
        || !PEM_write_bio_X509(pem.get(), certificate.get()))
        return Error(Tr::tr("The notebook was not started: no key could be made to encrypt its connection."),
                     Tr::tr("Check this computer's OpenSSL settings."),
                     QString::fromLatin1(ERR_reason_error_string(ERR_get_error())));
    QByteArray text(qsizetype(BIO_ctrl_pending(pem.get())), Qt::Uninitialized);
    BIO_read(pem.get(), text.data(), int(text.size()));
    return text;
}

} // namespace outrigger::notebooks
