#pragma once

#include "core/task.h"
#include "store/database.h"

namespace outrigger::store {

/// What Outrigger remembers. Work runs in order on one thread, each piece as one transaction.
///
/// A feature adds its tables as a new file in resources/store/. A released file never changes.
class Store
{
public:
    explicit Store(QString folder);
    /// Finishes the work that is queued.
    ~Store();
    Q_DISABLE_COPY_MOVE(Store)

    const QString& folder() const { return m_folder; }

    /// `work(Database&)` runs on the store's thread, so it must capture by value.
    template <typename Work>
    auto read(Work work)
    {
        return transact(false, std::move(work));
    }

    template <typename Work>
    auto write(Work work)
    {
        return transact(true, std::move(work));
    }

private:
    template <typename Work, typename T = std::invoke_result_t<Work, Database&>>
    Task<Result<T>> transact(bool writes, Work work)
    {
        const Pending<Result<T>> result;
        m_thread.start([this, writes, work, result] {
            m_database->begin(writes);
            if constexpr (std::is_void_v<T>) {
                work(*m_database);
                result.resolve(m_database->finish());
            } else {
                T value = work(*m_database);
                const Result<> finished = m_database->finish();
                result.resolve(finished ? Result<T>(std::move(value)) : Result<T>(finished.error()));
            }
        });
        co_return co_await result;
    }

    QString m_folder;
    QThreadPool m_thread;
    std::unique_ptr<Database> m_database;
};

} // namespace outrigger::store
