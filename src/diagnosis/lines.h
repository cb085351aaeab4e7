#pragma once

#include "diagnosis/scan.h"

#include <functional>

namespace outrigger::diagnosis {

/// One line as a terminal would show it, or one state of a progress bar.
struct Line
{
    qint64 number = 0;
    qint64 offset = 0;
    QString rank; ///< What a launcher or logger put in front, such as "[rank3]:".
    QString text; ///< The rest, without colours and control characters.
};

Line cleanLine(QByteArrayView bytes);

/// Calls `take` for each line of the excerpt that is not blank. Very long lines come in overlapping pieces.
void forEachLine(const Excerpt& excerpt, const std::function<void(const Line&)>& take);

} // namespace outrigger::diagnosis
