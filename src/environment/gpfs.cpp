#include "environment/gpfs.h"

namespace outrigger::environment {
namespace {

using GpfsRow = QHash<QByteArray, QByteArray>;

/// Each block of rows follows a header, whose columns differ between versions.
QList<GpfsRow> gpfsRows(const QByteArray& report)
{
    QList<GpfsRow> rows;
    QByteArrayList header;
    for (const QByteArray& line : report.split('\n')) {
        if (!line.startsWith("mmlsquota:"))
            continue;
        const QByteArrayList cells = line.split(':');
        if (cells.value(2) == "HEADER") {
            header = line.toLower().split(':');
        } else if (cells.size() == header.size()) {
            GpfsRow& row = rows.emplaceBack();
            for (qsizetype column = 0; column < cells.size(); ++column)
                row.insert(header[column], QByteArray::fromPercentEncoding(cells[column]));
        }
    }
    return rows;
}

/// `kind` is "block" or "files". A limit of 0 means no limit.
Allowance gpfsAllowance(const GpfsRow& row, const QByteArray& kind, qint64 unit)
{
    const auto amount = [&](const char* column) {
        bool isNumber = false;
        const qint64 number = row.value(kind + column).toLongLong(&isNumber);
        const bool fits = isNumber && number >= 0 && number <= std::numeric_limits<qint64>::max() / unit;
        return fits ? std::optional(number * unit) : std::nullopt;
    };
    Allowance allowance{amount("usage")};
    for (const char* column : {"limit", "quota"}) {
        if (amount(column) > 0)
            allowance.limit = amount(column);
    }
    return allowance;
}

void keepTighter(Allowance& kept, const Allowance& other)
{
    if (!kept.used || (other.left() && (!kept.left() || other.left() < kept.left())))
        kept = other;
}

} // namespace

std::optional<Quota> parseGpfsQuota(const QByteArray& report, const QByteArray& fileset)
{
    Quota quota;
    for (const GpfsRow& row : gpfsRows(report)) {
        // A user's or group's row names no fileset where its limits cover the whole file system.
        const QByteArray scope = row.value(row.value("quotatype") == "FILESET" ? "name" : "filesetname");
        if (!scope.isEmpty() && scope != fileset)
            continue;
        keepTighter(quota.bytes, gpfsAllowance(row, "block", 1024));
        keepTighter(quota.files, gpfsAllowance(row, "files", 1));
    }
    return quota.bytes.left() || quota.files.left() ? std::optional(quota) : std::nullopt;
}

} // namespace outrigger::environment
