#pragma once

#include "support/lab.h"

#include <QVersionNumber>

namespace outrigger::test {

/// The version of a cluster's Slurm, which `./dev slurm-versions` changes.
inline QVersionNumber slurmVersionOf(const Lab& lab, const QString& host = "lab-amd")
{
    return QVersionNumber::fromString(QString::fromLatin1(lab.run(host, "sinfo --version").out.split(' ').last()));
}

} // namespace outrigger::test
