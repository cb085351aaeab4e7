#pragma once

#include <QByteArrayList>
#include <QString>

namespace outrigger::script {

/// Returns a warning if an argument for the script or for sbatch looks like a token or a password, and otherwise an
/// empty string. The warning names that word by its position only.
QString warningAboutSecrets(const QByteArrayList& arguments, const QByteArrayList& options = {});

} // namespace outrigger::script
