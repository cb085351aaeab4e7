#pragma once

#include <QRegularExpression>

namespace outrigger {

/// Matches the start of a token that can be recognised by its form alone, without a name.
const QRegularExpression& tokenShape();

/// Masks a line from the first variable, option or header that is named like a secret, or the first token or private
/// key. It also masks passwords in URLs, and long hexadecimal words, which is what Jupyter's tokens are.
QString withoutSecrets(QString line);

} // namespace outrigger
