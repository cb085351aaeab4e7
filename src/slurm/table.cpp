#include "slurm/table.h"

#include "core/text.h"
#include "core/tr.h"

#include <QByteArrayMatcher>

namespace outrigger::slurm {

QByteArray Table::Row::bytes(int column) const
{
    QByteArray& value = m_bytes[view(column)];
    if (value.isNull())
        value = view(column).toByteArray();
    return value;
}

QString Table::Row::text(int column) const
{
    const QByteArrayView value = view(column);
    if (value.isEmpty() || value == "(null)" || value == "N/A" || value == "n/a" || value == "None"
        || value == "None assigned")
        return {};
    QString& text = m_texts[value];
    if (text.isNull())
        text = QString::fromUtf8(value);
    return text;
}

std::optional<qint64> Table::Row::number(int column) const
{
    bool isNumber = false;
    const qint64 value = view(column).toLongLong(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

std::optional<qint64> Table::Row::time(int column) const
{
    const std::optional<qint64> seconds = number(column);
    return seconds > 0 ? seconds : std::nullopt;
}

Table::Table(QByteArrayList columns, QByteArray marker)
    : m_columns(std::move(columns))
    , m_marker(marker.isEmpty() ? '^' + randomWord(7) : std::move(marker))
{
}

QByteArrayList Table::formatOptions() const
{
    return {"--noheader", "--Format=" + m_columns.join(":0" + m_marker + ',') + ":0" + m_marker};
}

QByteArrayList Table::delimiterOptions() const
{
    return {"--noheader", "--parsable", "--delimiter=" + m_marker};
}

Result<> Table::read(QByteArrayView output, const std::function<void(const Row&)>& take) const
{
    const QByteArrayMatcher matcher(m_marker);
    Row row;
    for (qsizetype start = 0, end = 0; (end = matcher.indexIn(output, start)) >= 0; start = end + m_marker.size()) {
        QByteArrayView field = output.sliced(start, end - start);
        // A row's first field is preceded by the previous row's line break, and by whatever a site's wrapper printed.
        if (row.m_fields.empty())
            field = field.sliced(field.lastIndexOf('\n') + 1);
        row.m_fields.push_back(field);
        if (std::ssize(row.m_fields) == m_columns.size()) {
            take(row);
            row.m_fields.clear();
        }
    }
    if (!row.m_fields.empty())
        return Error(Tr::tr("Slurm's answer ended in the middle of a row."), Tr::tr("Try again."));
    return success();
}

Result<> Table::readJobs(const QString& program, QByteArrayView output,
                         const std::function<void(const Row&)>& take) const
{
    bool isTable = false;
    Result<> whole = read(output, [&](const Row& row) {
        if (std::exchange(isTable, true) || row.view(0).compare("JobID", Qt::CaseInsensitive) != 0)
            take(row);
    });
    if (!whole || isTable)
        return whole;
    return Error(Tr::tr("%1 did not answer with a list of jobs.").arg(program),
                 Tr::tr("Try again. If it goes on, see what %1 prints in a terminal.").arg(program),
                 QString::fromUtf8(output.first(std::min<qsizetype>(output.size(), 400))).trimmed());
}

QByteArrayList withHeading(QByteArrayList options)
{
    options.removeAll("--noheader");
    return options;
}

} // namespace outrigger::slurm
