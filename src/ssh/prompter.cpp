#include "ssh/prompter.h"

namespace outrigger::ssh {

std::optional<QString> RememberedSecrets::find(const QString& key) const
{
    const QMutexLocker lock(&m_mutex);
    return m_secrets.contains(key) ? std::optional(m_secrets[key]) : std::nullopt;
}

void RememberedSecrets::remember(const QString& key, const QString& secret)
{
    const QMutexLocker lock(&m_mutex);
    m_secrets.insert(key, secret);
}

void RememberedSecrets::forget(const QString& key)
{
    const QMutexLocker lock(&m_mutex);
    m_secrets.remove(key);
}

} // namespace outrigger::ssh
