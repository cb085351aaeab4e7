#pragma once

#include "script/assist.h"

// The usual values for a form's fields, up to what the partition allows where that is known.

namespace outrigger::script {

QList<Suggestion> timeChoices(const QString& partition, const Target& target);
QList<Suggestion> gpuCountChoices(const QString& partition, const QString& gpuType, const Target& target);
QList<Suggestion> cpuChoices(const QString& partition, const Target& target);
QList<Suggestion> memoryChoices(const QString& partition, const Target& target);
QList<Suggestion> moduleChoices(const Target& target);
QList<Suggestion> imageChoices(const Target& target);

} // namespace outrigger::script
