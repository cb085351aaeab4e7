#pragma once

#include "environment/doctor.h"
#include "gui/environment/environmentstate.h"

// Each opens a `ChangeDialog` with the fields for one kind of change.

class QWidget;

namespace outrigger::gui {

void offerFix(EnvironmentState& state, const environment::DoctorFinding& finding, QWidget* parent);
/// `base` gives the modules and the container to start with.
void offerNewEnvironment(EnvironmentState& state, const environment::PythonSetup& base, QWidget* parent);
void offerKernel(EnvironmentState& state, const environment::PythonSetup& choice, QWidget* parent);
void offerNewImage(EnvironmentState& state, QWidget* parent);

} // namespace outrigger::gui
