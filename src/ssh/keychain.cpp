#include "ssh/keychain.h"

#include "core/tr.h"

#include <QDir>
#include <QUrl>

#include <qt6keychain/keychain.h>

namespace outrigger::ssh {
namespace {

/// The job deletes itself when it has finished.
template <typename Job>
Job* keychainJob(const QString& account, std::function<void(Job&)> onFinished)
{
    auto* job = new Job("Outrigger");
    job->setKey(account);
    QObject::connect(job, &Job::finished, job, [job, onFinished] { onFinished(*job); });
    return job;
}

} // namespace

Keychain::Keychain(const QString& configFolder, std::function<void(const Error&)> onFailure)
    : m_folder(configFolder + "/in-keychain")
    , m_onFailure(onFailure ? std::move(onFailure) : [](const Error&) {})
{
}

QString Keychain::markerOf(const QString& account) const
{
    return m_folder + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(account, "@"));
}

QStringList Keychain::accounts() const
{
    QStringList names = QDir(m_folder).entryList(QDir::Files | QDir::Hidden);
    for (QString& name : names)
        name = QUrl::fromPercentEncoding(name.toLatin1());
    return names;
}

Task<std::optional<QString>> Keychain::find(QString account) const
{
    if (!QFile::exists(markerOf(account)))
        co_return std::nullopt;
    const Pending<std::optional<QString>> found;
    const auto read = [account, found] {
        keychainJob<QKeychain::ReadPasswordJob>(account, [found](auto& job) {
            found.resolve(job.error() ? std::nullopt : std::optional(job.textData()));
        })->start();
    };
    if (!m_home->post(read))
        co_return std::nullopt;
    co_return co_await found;
}

void Keychain::save(const QString& account, const QString& password) const
{
    const auto onFinished = [self = *this, account](QKeychain::WritePasswordJob& job) {
        QFile marker(self.markerOf(account));
        if (job.error() || !QDir().mkpath(self.m_folder) || !marker.open(QIODevice::WriteOnly))
            self.m_onFailure(Error(Tr::tr("The password for %1 could not be saved.").arg(account),
                                   Tr::tr("Unlock your keychain, or install one such as GNOME Keyring or KWallet."),
                                   job.error() ? job.errorString() : marker.errorString()));
    };
    m_home->post([account, password, onFinished] {
        auto* job = keychainJob<QKeychain::WritePasswordJob>(account, onFinished);
        job->setTextData(password);
        job->start();
    });
}

void Keychain::forget(const QString& account) const
{
    if (!QFile::remove(markerOf(account)))
        return;
    const auto onFinished = [onFailure = m_onFailure, account](QKeychain::DeletePasswordJob& job) {
        if (job.error() && job.error() != QKeychain::EntryNotFound)
            onFailure(
                Error(Tr::tr("The password for %1 is no longer used, but is still in your keychain.").arg(account),
                      Tr::tr("Remove it there, under the name Outrigger."), job.errorString()));
    };
    m_home->post([account, onFinished] { keychainJob<QKeychain::DeletePasswordJob>(account, onFinished)->start(); });
}

} // namespace outrigger::ssh
