#include "core/result.h"

#include <QStringList>

namespace outrigger {

QString Error::text() const
{
    QStringList lines{cause, detail, advice};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace outrigger
