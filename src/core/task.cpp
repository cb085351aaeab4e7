#include "core/task.h"

#include <QCoroTimer>
#include <QThreadStorage>

namespace outrigger {

std::shared_ptr<Mailbox> Mailbox::ofThisThread()
{
    struct Holder
    {
        Holder() { mailbox->m_receiver = &receiver; }
        ~Holder()
        {
            const QMutexLocker lock(&mailbox->m_mutex);
            mailbox->m_receiver = nullptr;
        }
        QObject receiver;
        std::shared_ptr<Mailbox> mailbox = std::make_shared<Mailbox>();
    };
    static QThreadStorage<Holder*> holders;
    if (!holders.hasLocalData())
        holders.setLocalData(new Holder);
    return holders.localData()->mailbox;
}

bool Mailbox::post(std::function<void()> work)
{
    const QMutexLocker lock(&m_mutex);
    return m_receiver && QMetaObject::invokeMethod(m_receiver, std::move(work), Qt::QueuedConnection);
}

Task<> delay(std::chrono::milliseconds duration)
{
    return QCoro::sleepFor(duration);
}

} // namespace outrigger
