#pragma once

#include "core/process.h"

#include <QDateTime>
#include <QObject>

namespace outrigger::cluster {

/// The latest commands run on one cluster. It lives in memory, and holds neither their input nor their output.
class Activity : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype mostEntries = 1000;

    struct Entry
    {
        /// Returns "Running", "Done", "Exit code 1", or what kept the command from finishing.
        QString outcome() const;

        QDateTime startedAt;
        QString command;
        std::optional<qint64> milliseconds; ///< Empty until the command has ended.
        Result<int> exitCode = 0;
    };

    /// Records the start of a command, and returns the number to pass to `end`.
    qint64 begin(const QByteArray& command);
    void end(qint64 number, const Result<Output>& output);

    /// The oldest entry comes first.
    const QList<Entry>& entries() const { return m_entries; }
    /// Counts all commands, including those that were dropped from `entries()`.
    qint64 count() const { return m_dropped + m_entries.size(); }

signals:
    void changed();

private:
    QList<Entry> m_entries;
    qint64 m_dropped = 0;
};

} // namespace outrigger::cluster
