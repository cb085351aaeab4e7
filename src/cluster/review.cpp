#include "cluster/review.h"

#include "core/settingskeys.h"

#include <QSettings>

namespace outrigger::cluster {

int costThreshold(const QSettings& settings)
{
    constexpr int usual = 1000;
    bool isNumber = false;
    const int hours = settings.value(setting::costThreshold).toInt(&isNumber);
    return isNumber && hours >= 0 ? hours : usual;
}

} // namespace outrigger::cluster
