#pragma once

#include <QByteArrayList>
#include <QString>

namespace outrigger::script {

/// Empty unless a word for the script or for sbatch looks like a token or a password. It names that word by its
/// position only.
QString warningAboutSecrets(const QByteArrayList& arguments, const QByteArrayList& options = {});

} // namespace outrigger::script
