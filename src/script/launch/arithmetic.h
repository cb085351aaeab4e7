#pragma once

#include <QByteArray>

#include <functional>

namespace outrigger::script {

/// Works out what is inside `$(( ))`, as far as it is whole numbers, names, parentheses and + - * / %. Anything else
/// gives a value that is not known. See marks.h.
QByteArray evaluateArithmetic(const QByteArray& text, const std::function<QByteArray(const QByteArray&)>& valueOf);

} // namespace outrigger::script
