#include "core/size.h"
#include "core/tr.h"

#include <QLocale>

#include <cmath>

namespace outrigger {

std::optional<qint64> parseSlurmSize(QByteArrayView text, qint64 defaultUnit)
{
    if (text.isEmpty() || text.front() < '0' || text.front() > '9')
        return std::nullopt;
    const qsizetype power = QByteArrayView("KMGTP").indexOf(text.back()) + 1;
    bool isNumber = false;
    const double count = text.chopped(power ? 1 : 0).toDouble(&isNumber);
    const double bytes = count * (power ? std::pow(1024.0, power) : double(defaultUnit));
    constexpr double largest = 1e18;
    if (!isNumber || bytes > largest)
        return std::nullopt;
    return std::llround(bytes);
}

QString formatSize(qint64 bytes)
{
    if (bytes == 1)
        return Tr::tr("1 byte");
    const QLocale locale;
    return locale.formattedDataSize(bytes, 1).replace(locale.decimalPoint() + "0 ", " ");
}

} // namespace outrigger
