#pragma once

#include <QByteArrayList>
#include <QMap>

namespace outrigger::script {

/// The variables that a job can get, from resources/sbatch/variables.txt. With each come the options of which it needs
/// one. "task" means that only what srun or mpirun starts has it, and none that every job does.
const QMap<QByteArray, QByteArrayList>& slurmVariables();

} // namespace outrigger::script
