#pragma once

#include "environment/doctor.h"
#include "gui/environment/workbench.h"

// Each opens a `ChoreDialog` with the fields for one kind of chore.

class QWidget;

namespace outrigger::gui {

void offerFix(Workbench& bench, const environment::Finding& finding, QWidget* parent);
/// `base` gives the modules and the container to start with.
void offerNewEnvironment(Workbench& bench, const environment::Choice& base, QWidget* parent);
void offerKernel(Workbench& bench, const environment::Choice& choice, QWidget* parent);
void offerNewImage(Workbench& bench, QWidget* parent);

} // namespace outrigger::gui
