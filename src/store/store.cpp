#include "store/store.h"

namespace outrigger::store {

Store::Store(QString folder)
    : m_folder(std::move(folder))
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    m_thread.start([this] { m_database = std::make_unique<Database>(m_folder); });
}

Store::~Store()
{
    m_thread.start([this] { m_database.reset(); });
    m_thread.waitForDone();
}

} // namespace outrigger::store
