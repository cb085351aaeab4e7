#pragma once

#include "environment/doctor.h"
#include "environment/environmentstate.h"

// Each opens a `ChangeDialog` with the fields for one kind of change.

class QWidget;

namespace outrigger::gui {

void offerFix(environment::EnvironmentState& state, const environment::DoctorFinding& finding, QWidget* parent);
/// `base` gives the modules and the container to start with.
void offerNewEnvironment(environment::EnvironmentState& state, const environment::PythonSetup& base, QWidget* parent,
                         const QByteArray& packages = {});
void offerKernel(environment::EnvironmentState& state, const environment::PythonSetup& choice, QWidget* parent);
void offerNewImage(environment::EnvironmentState& state, QWidget* parent);

} // namespace outrigger::gui
