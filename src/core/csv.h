#pragma once

#include <QJsonArray>

namespace outrigger {

/// One line of RFC 4180 CSV in UTF-8. Null is an empty cell, and no text can be taken for a formula.
QByteArray csvLine(const QJsonArray& cells);

} // namespace outrigger
