#pragma once

#include "diagnosis/scan.h"

#include <functional>

namespace outrigger::diagnosis {

/// What a terminal would show at one moment: a line, or one state of a progress bar.
struct Line
{
    qint64 number = 0;
    qint64 offset = 0;
    QString rank; ///< What a launcher or logger put in front, such as "[rank3]:".
    QString text; ///< The rest, without colours and control characters.
};

Line cleanLine(QByteArrayView bytes);

/// Goes through an excerpt's lines that are not blank. Very long ones come in overlapping pieces.
void forEachLine(const Excerpt& excerpt, const std::function<void(const Line&)>& take);

} // namespace outrigger::diagnosis
