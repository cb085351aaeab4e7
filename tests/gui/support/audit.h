#pragma once

#include <QWidget>

// Each gives the faults that it finds among the visible widgets below `root`.
namespace outrigger::test {

/// Controls that a screen reader would have no name for.
QStringList unnamedControls(const QWidget* root);
/// Places where Tab jumps against the order of reading: to what is above, unless that starts a column further right.
QStringList backwardTabStops(QWidget* root);
/// Buttons, labels and choices that are narrower than their text.
QStringList clippedTexts(const QWidget* root);

} // namespace outrigger::test
