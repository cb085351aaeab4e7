#pragma once

#include "core/duration.h"
#include "core/result.h"

#include <QByteArrayList>
#include <QHash>

#include <functional>

namespace outrigger::slurm {

/// A table that Slurm prints. Slurm escapes nothing, so each field ends with a new random marker that no name can hold.
class Table
{
public:
    /// One row. Values that Slurm prints for "nothing", such as (null) and N/A, read as empty or unknown.
    class Row
    {
    public:
        QByteArrayView view(int column) const { return m_fields[column]; }
        /// The value exactly as it is, for names and paths.
        QByteArray bytes(int column) const;
        QString text(int column) const;
        std::optional<qint64> number(int column) const;
        /// Seconds since 1970.
        std::optional<qint64> time(int column) const;
        std::optional<Seconds> duration(int column) const { return parseSlurmDuration(view(column)); }

    private:
        friend class Table;
        std::vector<QByteArrayView> m_fields;
        /// Most values repeat from row to row, and are stored once.
        mutable QHash<QByteArrayView, QString> m_texts;
        mutable QHash<QByteArrayView, QByteArray> m_bytes;
    };

    /// The first column must not be free text.
    explicit Table(QByteArrayList columns, QByteArray marker = {});

    /// Returns the options that make squeue or sinfo print this table.
    QByteArrayList formatOptions() const;
    /// Returns the options that make sacct, sacctmgr or sshare print this table, except the one that names the columns.
    QByteArrayList delimiterOptions() const;
    QByteArray columnList() const { return m_columns.join(','); }

    /// Fails if the output ends in the middle of a row.
    Result<> read(QByteArrayView output, const std::function<void(const Row&)>& take) const;
    /// Reads a list of jobs that was requested with its heading. It fails if there is neither a heading nor a row,
    /// since only the heading distinguishes "no jobs" from a program that printed nothing or something else.
    Result<> readJobs(const QString& program, QByteArrayView output, const std::function<void(const Row&)>& take) const;

private:
    QByteArrayList m_columns;
    QByteArray m_marker;
};

/// Removes the option that suppresses the heading from a table's options.
QByteArrayList withHeading(QByteArrayList options);

} // namespace outrigger::slurm
